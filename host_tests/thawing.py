"""Reading frozen modules back out of a made-up MicroPython's flash, by the steps that MicroPython itself takes."""

import struct

from host_tests.made_up import START, STATIC_QSTRS, djb2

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

    def as_mpy(self, path, shape):
        """The module as a .mpy file, less its header. Flash holds no counts or sizes, so `shape` supplies those."""
        qstr_table, _, proto_fun = self.modules[path]
        mpy = _uint(len(shape.qstr_table)) + _uint(len(shape.obj_table))
        for index in range(len(shape.qstr_table)):
            qstr = self._halfword(qstr_table + 2 * index)
            text = self.qstrs[qstr]
            mpy += _uint(2 * qstr + 1) if qstr < STATIC_QSTRS else _uint(2 * len(text)) + text + b"\0"
        constants = zip(self.constants(path, len(shape.obj_table)), shape.obj_table, strict=True)
        return mpy + b"".join(_saved(*each) for each in constants) + self._function(proto_fun, shape.function)

    def _function(self, address, shape):
        kind, is_generator, children = 2, None, ()
        if self._bytes(address, 2) == b"\0\0":
            kind, is_generator = self._bytes(address + 2, 2)
            address, table = self._words(address + 4, 2)
            children = self._words(table, len(shape.children)) if table else ()
        code = self._bytes(address, len(shape.fun_data))
        mpy = _uint(8 * len(code) + 4 * bool(children) + kind - 2) + code
        if kind == 4:
            assert address % 4 == 0, "machine code reads words from itself"
            mpy += b"\0"
        assert is_generator in (None, kind == 2 and code[0] >> 7 & code[1] >> 6 & 1)
        if children:
            mpy += _uint(len(children))
        return mpy + b"".join(self._function(*each) for each in zip(children, shape.children, strict=True))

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


def _uint(value, more=0):
    return (_uint(value >> 7, 0x80) if value > 0x7F else b"") + bytes([value & 0x7F | more])


def _saved(value, shape):
    for kind, singleton in enumerate((FUN_TABLE, None, False, True, ...)):
        if value is singleton:
            return bytes([kind])
    if isinstance(value, tuple):
        return b"\x0a" + _uint(len(value)) + b"".join(_saved(*each) for each in zip(value, shape.items, strict=True))
    if isinstance(value, float):
        assert struct.pack("<f", value) == struct.pack("<f", float(shape.data))
        return b"\x08" + _uint(len(shape.data)) + shape.data
    if isinstance(value, int):
        return b"\x07" + _uint(len(str(value))) + b"%d" % value
    kind, data = (b"\x05", value.encode()) if isinstance(value, str) else (b"\x06", value)
    return kind + _uint(len(data)) + data + b"\0"
