"""What a function's bytecode refers to, decoded as py/bc.h and py/bc0.h describe it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

_QSTR_OPCODES = range(0x10, 0x1D)
_UINT_OPCODES = range(0x20, 0x38)
_JUMP_OPCODES = range(0x40, 0x4C)
_PLAIN_OPCODES = (*range(0x50, 0x60), *range(0x62, 0x6A), *range(0x70, 0xFA))
_LOAD_CONST_OBJ = 0x23
_MAKE_FUNCTION_OR_CLOSURE = (0x20, 0x21, 0x32, 0x33)
_WITH_EXTRA_BYTE = (0x20, 0x21, 0x40)
_LAST_SIGNED_JUMP = 0x44
_NEVER_FALL_THROUGH = (0x40, 0x42, 0x63, 0x64, 0x65, 0x66)  # Jumps, return and raises.


@dataclass
class Uses:
    """Indexes into the module's two tables, and into the function's own children."""

    qstrs: set[int] = field(default_factory=set)
    objects: set[int] = field(default_factory=set)
    children: set[int] = field(default_factory=set)


def is_generator(code: bytes, start: int = 0) -> bool:
    """The lowest of the scope's flags, which is in the second byte of a signature that has one."""
    return bool(code[start] & 0x80 and code[start + 1] & 0x40)


def uses(code: bytes, start: int = 0) -> Uses:
    """Raises ValueError or IndexError if it is not bytecode.

    Frozen bytecode has no length, so it ends at the first return, raise or jump that nothing jumps past.
    """
    found, at = Uses(), start
    _, at = _uint(code, at)  # The signature.
    sizes = list(_continued(code, at))
    at += len(sizes)
    found.qstrs.add(_uint(code, at)[0])  # The function's name.
    at += sum(((byte >> 1 & 0x3F) << 6 * place) + ((byte & 1) << place) for place, byte in enumerate(sizes))
    furthest = at
    while True:
        opcode, at = code[at], at + 1
        if opcode in _QSTR_OPCODES or opcode in _UINT_OPCODES:
            argument, at = _uint(code, at)
            if opcode in _QSTR_OPCODES:
                found.qstrs.add(argument)
            elif opcode == _LOAD_CONST_OBJ:
                found.objects.add(argument)
            elif opcode in _MAKE_FUNCTION_OR_CLOSURE:
                found.children.add(argument)
        elif opcode in _JUMP_OPCODES:
            offset, at = _offset(code, at, opcode <= _LAST_SIGNED_JUMP)
            furthest = max(furthest, at + offset)
        elif opcode not in _PLAIN_OPCODES:
            raise ValueError(f"unknown opcode {opcode:#x}")
        at += opcode in _WITH_EXTRA_BYTE
        if opcode in _NEVER_FALL_THROUGH and at > furthest:
            return found


def _continued(code: bytes, at: int) -> Iterator[int]:
    """A byte with its top bit set has another after it."""
    while code[at] & 0x80:
        yield code[at]
        at += 1
    yield code[at]


def _uint(code: bytes, at: int) -> tuple[int, int]:
    value = 0
    for byte in _continued(code, at):
        value, at = value << 7 | byte & 0x7F, at + 1
    return value, at


def _offset(code: bytes, at: int, is_signed: bool) -> tuple[int, int]:
    if code[at] & 0x80:
        return (code[at] & 0x7F | code[at + 1] << 7) - 0x4000 * is_signed, at + 2
    return code[at] - 0x40 * is_signed, at + 1
