"""Finding, in MicroPython as it was downloaded, what frozen modules must point to and be pointed to by.

It has no symbols, so each thing is found by its shape, and must be found exactly once. Frozen code gets none of the
checks that a .mpy file does, so every structure that the freezer writes is first read here from one of the build's own.
"""

import contextlib
import functools
import math
import struct
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from . import bytecode
from . import structures as mp
from .memory import Memory
from .mpy import Kind
from .structures import Unsuitable

_T = TypeVar("_T")

_RISC_V_IMAGE = rb"\xd3\xde\xff\xff\x42\x01.[\x01\x11]"  # The IMAGE_DEF that an RP2350's boot ROM reads.
_ARCHS_THAT_RUN_ARMV6M = range(4, 9)
_STATIC_POOL_ALLOC = 10
_TYPE_NAME = 6  # The offset in `mp_obj_type_t`.
_FUN_TABLE_TYPES = 73  # Where `mp_fun_table` lists `type` and `str`. Any other place means other entries before it.
_LITERAL_POOL_WORDS = 4  # How far apart the two addresses that `mp_find_frozen_module` loads may be.
_TYPES = {Kind.STR: b"str", Kind.BYTES: b"bytes", Kind.INT: b"int", Kind.FLOAT: b"float", Kind.TUPLE: b"tuple"}
_IMMEDIATES = {Kind.NONE: mp.CONST_NONE, Kind.FALSE: mp.CONST_FALSE, Kind.TRUE: mp.CONST_TRUE}


@dataclass(frozen=True)
class Stock:
    """`objects` has the type of each kind of constant, or the object itself if there is only one.

    Each field that ends in `_at` is where the build keeps a pointer to the field of that name.
    """

    qstrs: tuple[bytes, ...]
    objects: Mapping[Kind, int]
    last_pool: int
    last_pool_at: tuple[int, ...]
    frozen_names: tuple[bytes, ...]
    frozen_names_at: int
    frozen_mpy_content: tuple[int, ...]
    frozen_mpy_content_at: int


@functools.lru_cache(maxsize=4)
def examine(flash: bytes) -> Stock:
    """`flash` is MicroPython, from its first byte to its last."""
    if Memory(flash[: mp.SECTOR]).matching(_RISC_V_IMAGE):
        raise Unsuitable("is a RISC-V build")
    try:
        return _Examination(Memory(flash)).stock()
    except (IndexError, ValueError, RecursionError) as error:
        raise Unsuitable(f"is not laid out as expected ({error})") from None


def _expect(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(what)


def _only(what: str, candidates: Iterable[_T], is_it: Callable[[_T], bool] = lambda _: True) -> _T:
    found = set()
    for candidate in candidates:
        with contextlib.suppress(IndexError):  # What only looked like a pointer led nowhere.
            if is_it(candidate):
                found.add(candidate)
    _expect(len(found) == 1, f"{what} was found {len(found)} times")
    return found.pop()


class _Examination:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._qstrs: list[bytes] = []
        self._objects = dict(_IMMEDIATES)

    def stock(self) -> Stock:
        last_pool = self._read_pools()
        self._find_objects()
        self._check_mpy_version()
        self._find_fun_table()
        self._check_numbers()
        names_at, content_at = self._find_loader()
        names = self._names(self._memory.word(names_at))
        content = self._memory.words(self._memory.word(content_at), len(names))
        for address in content:
            module = self._module(address)
            self._check_function(module, module.proto_fun)
        pool_at = tuple(self._memory.holding(last_pool))
        _expect(1 <= len(pool_at) <= 3, f"{len(pool_at)} words point to the last qstr pool")
        return Stock(tuple(self._qstrs), self._objects, last_pool, pool_at, names, names_at, content, content_at)

    def _read_pools(self) -> int:
        """Each pool starts with a pointer to the one before. Returns the last."""
        memory = self._memory
        pools = [_only("the first qstr pool", memory.holding(0, 0, _STATIC_POOL_ALLOC), self._is_static_pool)]
        while pools:
            address = _only("the next qstr pool", pools)
            self._read_pool(address)
            pools = [at for at in memory.holding(address) if memory.word(at + 4) & ~mp.IS_SORTED == len(self._qstrs)]
        return address

    def _is_static_pool(self, address: int) -> bool:
        pool = mp.QstrPool(*self._memory.words(address, 6))
        return pool.len > _STATIC_POOL_ALLOC and self._memory.read(pool.lengths, 2) == b"\0\0"

    def _read_pool(self, address: int) -> None:
        memory = self._memory
        pool = mp.QstrPool(*memory.words(address, 6))
        starts, lengths = memory.words(address + 24, pool.len), memory.read(pool.lengths, pool.len)
        texts = [memory.read(start, length) for start, length in zip(starts, lengths, strict=True)]
        hashes = zip(texts, memory.read(pool.hashes, pool.len), strict=True)
        _expect(all(mp.qstr_compute_hash(text) == found for text, found in hashes if text), "a qstr's hash")
        _expect(not pool.total_prev_len & mp.IS_SORTED or texts == sorted(texts), "a sorted qstr pool's order")
        _expect(pool.alloc <= pool.len, "a qstr pool's room")
        self._qstrs += texts

    def _qstr(self, text: bytes) -> int:
        _expect(text in self._qstrs, f"there is no qstr {text.decode()}")
        return self._qstrs.index(text)

    def _values_of(self, name: bytes) -> list[int]:
        """What follows this qstr, wherever it stands: in a table of globals, that is its value."""
        return [self._memory.word(at + 4) for at in self._memory.holding(mp.qstr_obj(self._qstr(name)))]

    def _check_mpy_version(self) -> None:
        """`sys.implementation` holds its name, two pointers and `_mpy`."""
        memory = self._memory

        def is_implementation(at: int) -> bool:
            _, version, machine, mpy = memory.words(at, 4)
            return memory.word(machine) == self._objects[Kind.STR] and version in memory and mpy & 1 == 1

        name = mp.qstr_obj(self._qstr(b"micropython"))
        mpy = memory.word(_only("sys.implementation", memory.holding(name), is_implementation) + 12) >> 1
        version, sub_version, arch = mpy & 0xFF, mpy >> 8 & 3, mpy >> 10 & 0xF
        if (version, sub_version) != (mp.MPY_VERSION, mp.MPY_SUB_VERSION):
            raise Unsuitable(f"runs .mpy {version}.{sub_version}, not {mp.MPY_VERSION}.{mp.MPY_SUB_VERSION}")
        if arch not in _ARCHS_THAT_RUN_ARMV6M:
            raise Unsuitable("does not run Arm machine code")

    def _find_objects(self) -> None:
        """Through the table of builtins, since a second type is also named `tuple`."""
        memory, ellipsis = self._memory, self._qstr(b"Ellipsis")
        type_type = self._builtin_type(b"type", lambda at: at)
        for kind, name in _TYPES.items():
            self._objects[kind] = self._builtin_type(name, lambda _: type_type)
        self._objects[Kind.ELLIPSIS] = _only(
            "Ellipsis", self._values_of(b"Ellipsis"), lambda at: memory.word(at + 4) == ellipsis
        )

    def _find_fun_table(self) -> None:
        """What machine code calls MicroPython through."""
        memory, str_type = self._memory, self._objects[Kind.STR]
        self._objects[Kind.FUN_TABLE] = _only(
            "mp_fun_table",
            memory.holding(*_IMMEDIATES.values()),
            lambda at: memory.words(at + 4 * _FUN_TABLE_TYPES, 2) == (memory.word(str_type), str_type),
        )

    def _builtin_type(self, name: bytes, its_type: Callable[[int], int]) -> int:
        memory, qstr = self._memory, self._qstr(name)
        return _only(
            f"the type {name.decode()}",
            self._values_of(name),
            lambda at: memory.word(at) == its_type(at) and memory.halfword(at + _TYPE_NAME) == qstr,
        )

    def _check_numbers(self) -> None:
        """The stock modules need not have a float or a long integer, but `math` and `sys` do."""
        memory = self._memory
        pi = struct.pack("<If", self._objects[Kind.FLOAT], math.pi)
        _only("math.pi", self._values_of(b"pi"), lambda at: memory.read(at, len(pi)) == pi)

        def is_maxsize(at: int) -> bool:
            found = mp.ObjInt(*memory.words(at, 4))
            expected = mp.ObjInt(self._objects[Kind.INT], mp.mpz_head(False, 2), 2, found.dig)
            return found == expected and memory.read(found.dig, 4) == b"\xff\xff\xff\x7f"

        _only("sys.maxsize", self._values_of(b"maxsize"), is_maxsize)

    def _find_loader(self) -> tuple[int, int]:
        """Other words may point to the names too. The loader's is beside the one for their modules."""
        memory = self._memory
        starts = [
            start
            for boot in memory.matching(rb"_boot\.py\0")
            for start in self._possible_starts_of_names(boot.start)
            if memory.holding(start)
        ]
        pairs = [
            (at, at + 4 * apart)
            for start in starts
            for at in memory.holding(start)
            for apart in range(-_LITERAL_POOL_WORDS, _LITERAL_POOL_WORDS + 1)
        ]

        def is_loader(pair: tuple[int, int]) -> bool:
            names = self._names(memory.word(pair[0]))
            modules = map(self._module, memory.words(memory.word(pair[1]), len(names)))
            return b"_boot.py" in names and names == tuple(self._qstr_in(module, 0) for module in modules)

        return _only("the loader of frozen modules", pairs, is_loader)

    def _possible_starts_of_names(self, address: int) -> range:
        """Back from one of them, over whatever could be more."""
        first = address
        while first - 1 in self._memory:
            byte, following = self._memory.read(first - 1, 2)
            if not (0x20 < byte < 0x7F or (byte == 0 and following and self._memory.read(first - 4, 3) == b".py")):
                break
            first -= 1
        return range(first, address + 1)

    def _names(self, address: int) -> tuple[bytes, ...]:
        """`mp_frozen_names`: a zero follows each, and another the last."""
        return tuple(self._memory.flash[address - mp.FLASH_START :].partition(b"\0\0")[0].split(b"\0"))

    def _module(self, address: int) -> mp.FrozenModule:
        return mp.FrozenModule(*self._memory.words(address, 3))

    def _qstr_in(self, module: mp.FrozenModule, index: int) -> bytes:
        """The first is the module's file name."""
        return self._qstrs[self._memory.halfword(module.qstr_table + 2 * index)]

    def _check_function(self, module: mp.FrozenModule, proto_fun: int) -> None:
        memory, fun_data, children = self._memory, proto_fun, 0
        if not memory.halfword(proto_fun):
            head, fun_data, children = mp.RawCode(*memory.words(proto_fun, 3))
            if head == mp.raw_code_head(mp.CODE_NATIVE_VIPER, False):
                return
            is_generator = bytecode.is_generator(memory.read(fun_data, 2))
            _expect(head == mp.raw_code_head(mp.CODE_BYTECODE, is_generator), "a frozen function's record")
        used = bytecode.uses(memory.flash, fun_data - mp.FLASH_START)
        for index in used.qstrs:
            self._qstr_in(module, index)
        for index in used.objects:
            self._check_constant(memory.word(module.obj_table + 4 * index))
        for index in used.children:
            self._check_function(module, memory.word(children + 4 * index))

    def _check_constant(self, obj: int) -> None:
        memory, objects = self._memory, self._objects
        if obj & 7 == mp.qstr_obj(0):
            _expect(obj >> 3 < len(self._qstrs), "a frozen qstr")
        elif obj & 1 or obj in objects.values():
            pass
        elif memory.word(obj) in (objects[Kind.STR], objects[Kind.BYTES]):
            text = mp.ObjStr(*memory.words(obj, 4))
            data = memory.read(text.data, text.len + 1)
            _expect(data[-1] == 0 and text.hash in (0, mp.qstr_compute_hash(data[:-1])), "a frozen text")
        elif memory.word(obj) == objects[Kind.TUPLE]:
            for item in memory.words(obj + 8, memory.word(obj + 4)):
                self._check_constant(item)
        else:
            _expect(memory.word(obj) in (objects[Kind.INT], objects[Kind.FLOAT]), "a frozen constant's type")
