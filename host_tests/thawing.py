"""Reading frozen modules back out of a made-up MicroPython's flash, by the steps that MicroPython itself takes."""

import struct

from host_tests.made_up import START, djb2

FUN_TABLE = object()


class Thawed:
    def __init__(self, made_up, flash):
        self._flash, self._known = flash, {START + at: name for name, at in made_up.at.items()}
        self._pools, address = [], self._word(START + made_up.at["pool_word"])
        while address:
            address, earlier, room, count, hashes, lengths, *starts = self._pool_words(address)
            assert room <= count, "MicroPython would write to this pool"
            texts = [self._text(*each) for each in zip(starts, self._bytes(lengths, count), strict=True)]
            self._pools.append((earlier & 0x7FFFFFFF, earlier >> 31, texts, self._bytes(hashes, count)))
        self.qstrs = []
        for earlier, _, texts, _ in reversed(self._pools):
            assert earlier == len(self.qstrs)
            self.qstrs += texts
        names = flash[self._word(START + made_up.at["names_word"]) - START :].split(b"\0\0")[0].decode().split("\0")
        modules = self._words(self._word(START + made_up.at["content_word"]), len(names))
        self.modules = {name: self._words(module, 3) for name, module in zip(names, modules, strict=True)}

    def find_qstr(self, text):
        """As qstr_find_strn does: by halving a sorted pool with strncmp, and then by hash."""
        for earlier, is_sorted, texts, hashes in self._pools:
            low, high = 0, len(texts) - 1
            while is_sorted and high - low > 1:
                middle = (low + high) // 2
                is_before = text.split(b"\0")[0] <= texts[middle][: len(text)].split(b"\0")[0]
                low, high = (low, middle) if is_before else (middle, high)
            for index in range(low, high + 1):
                if (hashes[index], texts[index]) == (djb2(text), text):
                    return earlier + index
        return None

    def file_name(self, path):
        return self.qstrs[self._halfword(self.modules[path][0])].decode()

    def constants(self, path, count):
        return [self._value(word) for word in self._words(self.modules[path][1], count)] if count else []

    def listing(self, path, shape):
        """As `listed` gives it. Flash holds no counts or sizes, so `shape`, the listing expected, supplies those."""
        qstr_table, obj_table, proto_fun = self.modules[path]

        def qstr(index):
            return self.qstrs[self._halfword(qstr_table + 2 * index)]

        def constant(index):
            return self._value(self._word(obj_table + 4 * index))

        def function(address, shape):
            kind, is_generator, children = 2, None, ()
            if self._bytes(address, 2) == b"\0\0":
                kind, is_generator = self._bytes(address + 2, 2)
                address, table = self._words(address + 4, 2)
                children = self._words(table, len(shape["children"])) if table else ()
            code = memoryview(self._flash)[address - START :]
            assert is_generator in (None, kind == 2 and code[0] >> 7 & code[1] >> 6 & 1)
            if kind == 4:
                assert address % 4 == 0, "machine code reads words from itself"
                names, constants = map(qstr, range(len(shape["names"]))), map(constant, range(len(shape["constants"])))
                found = _viper(code[: len(shape["code"])], names, constants)
            else:
                found = _bytecode(code, qstr, constant, len(shape["code"]))
            return found | {"children": [function(*each) for each in zip(children, shape["children"], strict=True)]}

        return function(proto_fun, shape)

    def listed(self, module):
        """What a .mpy file's functions do, in terms that no index or offset enters."""
        names = [self.qstrs[each] if isinstance(each, int) else each for each in module.qstr_table]
        constants = list(map(_loaded, module.obj_table))

        def function(kind, code, children):
            if kind == 4:
                found = _viper(code, names, constants)
            else:
                found = _bytecode(code, names.__getitem__, constants.__getitem__)
            return found | {"children": [function(*child) for child in children]}

        return function(*module.function)

    def _value(self, word):
        if word & 1:
            return (word >> 1) - (word >> 31 << 31)
        if word & 3 == 2:
            return {6: None, 14: False, 30: True}[word] if word & 4 else self.qstrs[word >> 3].decode()
        if self._known.get(word) in ("Ellipsis", "fun_table"):
            return ... if self._known[word] == "Ellipsis" else FUN_TABLE
        kind = self._known[self._word(word)]
        if kind == "tuple":
            return tuple(map(self._value, self._words(word + 8, self._word(word + 4))))
        if kind == "float":
            return struct.unpack("<f", self._bytes(word + 4, 4))[0]
        head, length, data = self._words(word + 4, 3)
        if kind == "int":
            assert (head >> 1, data % 2) == (2 * length + 1, 0), "its digits are fixed, aligned and all in use"
            assert self._halfword(data + 2 * length - 2)
            return int.from_bytes(self._bytes(data, 2 * length), "little") * (-1 if head & 1 else 1)
        text = self._text(data, length)
        assert head == djb2(text)
        return {"bytes": bytes, "str": bytes.decode}[kind](text)

    def _pool_words(self, address):
        return self._words(address, 6 + self._word(address + 12))

    def _bytes(self, address, size):
        assert START <= address <= START + len(self._flash) - size
        return bytes(self._flash[address - START : address - START + size])

    def _text(self, address, size):
        assert self._bytes(address + size, 1) == b"\0"
        return self._bytes(address, size)

    def _halfword(self, address):
        assert address % 2 == 0, "a Cortex-M0+ would fault"
        return int.from_bytes(self._bytes(address, 2), "little")

    def _words(self, address, count):
        assert address % 4 == 0, "a Cortex-M0+ would fault"
        return struct.unpack(f"<{count}I", self._bytes(address, 4 * count))

    def _word(self, address):
        return self._words(address, 1)[0]


def as_mpy(module):
    """A file that the unix port can import, of a module that is all bytecode and has no constants."""

    def uint(value, more=0):
        return (uint(value >> 7, 0x80) if value > 0x7F else b"") + bytes([value & 0x7F | more])

    def function(_, code, children):
        head = uint(8 * len(code) + 4 * bool(children)) + code
        return head + uint(len(children)) + b"".join(function(*child) for child in children) if children else head

    assert not module.obj_table
    names = [uint(2 * q + 1) if isinstance(q, int) else uint(2 * len(q)) + q + b"\0" for q in module.qstr_table]
    return b"M\x06\0\x1f" + uint(len(names)) + b"\0" + b"".join(names) + function(*module.function)


def _loaded(constant):
    kind, data, items = constant
    if kind == 10:
        return tuple(map(_loaded, items))
    if kind == 8:
        return struct.unpack("<f", struct.pack("<f", float(data)))[0]
    return (FUN_TABLE, None, False, True, ...)[kind] if kind < 5 else {5: bytes.decode, 6: bytes, 7: int}[kind](data)


def _viper(code, names, constants):
    """Its indexes are in its instructions, so both tables must be just as they were."""
    return {"code": bytes(code), "names": list(names), "constants": list(map(repr, constants))}


def _bytecode(code, qstr, constant, count=None):
    """Each step is (line, opcode, operand, extra byte). A jump's operand is the number of the step that it leads to."""
    at = 0

    def take():
        nonlocal at
        at += 1
        return code[at - 1]

    def run():
        found = [take()]
        while found[-1] & 0x80:
            found.append(take())
        return found

    def uint():
        return sum((byte & 0x7F) << 7 * place for place, byte in enumerate(reversed(run())))

    signature, sizes = run(), run()
    parameters = signature[0] % 4 + sum((z & 4) * 2**n + (z & 8) * 2**n // 8 for n, z in enumerate(signature[1:]))
    info_end = at + sum(z % 128 // 2 * 64**n for n, z in enumerate(sizes))
    names = [qstr(uint()) for _ in range(1 + parameters)]
    line_at, line = [], 1
    while at < info_end:
        c = take()
        size, lines = (c & 0x0F, (c << 4) & 0x700 | take()) if c & 0x80 else (c & 0x1F, c >> 5)
        line_at += [line] * size
        line += lines
    cells = [take() for _ in range(sum(z % 2 * 2**n for n, z in enumerate(sizes)))]
    first, steps = at, []
    while len(steps) < count if count else at < len(code):
        start, opcode, operand = at, take(), None
        if opcode in (0x10, 0x23):
            opcode, operand = "constant", repr(qstr(uint()).decode() if opcode == 0x10 else constant(uint()))
        elif opcode < 0x40:
            operand = qstr(uint()) if opcode < 0x20 else run()
        elif opcode < 0x50:
            low, is_signed = take(), opcode <= 0x44
            operand = low - 0x40 * is_signed if low < 0x80 else low - 0x80 + (take() << 7) - 0x4000 * is_signed
            operand += at
        if opcode == 0x1B and steps[-1][2] == 0x2A:
            # To import, a tuple of names means the same as True.
            (listed,) = steps.pop()[3]
            assert {step[2] for step in steps[-listed:]} == {"constant"}
            steps[-listed:] = [(*steps[-listed][:2], 0x52, None, None)]
        extra = take() if opcode in (0x20, 0x21, 0x40) else None
        steps.append((start, line_at[start - first] if start - first < len(line_at) else line, opcode, operand, extra))
    numbers = {step[0]: number for number, step in enumerate(steps)}
    steps = [(line, op, numbers[arg] if op in range(0x40, 0x50) else arg, extra) for _, line, op, arg, extra in steps]
    return {"signature": signature, "names": names, "cells": cells, "code": steps}
