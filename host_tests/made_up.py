"""A small made-up MicroPython: the structures of an official build, and no code. It shares nothing with the freezer."""

import functools
import math
import struct

START = 0x10000000
STATIC_QSTRS = 170
ARMV6M = 0x1306  # As in sys.implementation._mpy.
FILESYSTEMS = {
    "pico": (0xA0000, 1408),
    "pico_w": (0x12C000, 848),
    "pico2": (0x100000, 3072),
    "pico2_w": (0x180000, 2560),
}
_TYPES = (b"type", b"str", b"bytes", b"int", b"float", b"tuple")
_SORTED = sorted([*_TYPES, b"Ellipsis", b"maxsize", b"micropython", b"pi", b"sleep_ms"])
_FILES = [b"_boot.py", b"asyncio/core.py", b"rp2.py"]
# With no names or line numbers: load constant 0, make function 0, store name 1, and return None.
_MODULE_CODE = b"\x08\x02\x00" + b"\x23\x00\x32\x00\x16\x01\x51\x63"
_FUNCTION_CODE = b"\x00\x02\x01" + b"\x51\x63"


def djb2(text):
    return functools.reduce(lambda value, byte: value * 33 ^ byte, text, 5381) % 256 or 1


class MadeUp:
    """`at` has the offset in `flash` of each structure, by its name."""

    def __init__(self, board="pico_w", version="v1.26.1", mpy=ARMV6M, drive="MicroPython", filesystem=None):
        self.flash, self.at = bytearray(b"\x01" * 0x3000), {}
        self.filesystem, kib = filesystem or FILESYSTEMS.get(board, FILESYSTEMS["pico"])
        self.qstrs = []
        static = self._pool("static", 0, [b"", b"", *(b"static%d" % n for n in range(2, STATIC_QSTRS))], 0)
        pool = self._pool("last", self._pool("const", static, _SORTED, 1), _FILES, 1)
        self._objects(mpy)
        self._frozen_modules()
        # As in a real build, the loader's two words are in one sector, and the pool's in another.
        self.at |= {"names_word": 0x1100, "content_word": 0x1104, "pool_word": 0x2200}
        self.set_word("names_word", START + self.at["names"])
        self.set_word("content_word", START + self.at["content"])
        self.set_word("pool_word", pool)
        self._binary_info(board, version, drive, kib)

    def set_word(self, name, word, plus=0):
        struct.pack_into("<I", self.flash, self.at[name] + plus, word)

    def whole_flash(self):
        """All that is before the filesystem."""
        return bytes(self.flash).ljust(self.filesystem, b"\xff")

    def _add(self, name, *parts):
        """Each part is bytes or a word. Returns their address."""
        self.flash += b"\x01" * (-len(self.flash) % 4)
        self.at[name] = len(self.flash)
        self.flash += b"".join(part if isinstance(part, bytes) else struct.pack("<I", part) for part in parts)
        return START + self.at[name]

    def _pool(self, name, before, texts, is_sorted):
        starts = [self._add(f"qstr {text.decode()}", text + b"\0") for text in texts]
        hashes = self._add(f"{name} hashes", bytes(map(djb2, texts)))
        lengths = self._add(f"{name} lengths", bytes(map(len, texts)))
        earlier, self.qstrs = len(self.qstrs), self.qstrs + texts
        head = (before, earlier + (is_sorted << 31), min(10, len(texts)), len(texts), hashes, lengths)
        return self._add(f"{name} pool", *head, *starts)

    def _name(self, text):
        return self.qstrs.index(text) * 8 + 2

    def _type(self, name, text):
        return self._add(name, START + self.at["type"], struct.pack("<HH", 0, self.qstrs.index(text)))

    def _objects(self, mpy):
        self._add("type")
        self._type("type", b"type")
        self._type("another tuple", b"tuple")
        types = {text: self._type(text.decode(), text) for text in _TYPES[1:]} | {b"type": START + self.at["type"]}
        values = types | {
            b"Ellipsis": self._add("Ellipsis", START, self.qstrs.index(b"Ellipsis")),
            b"pi": self._add("pi", types[b"float"], struct.pack("<f", math.pi)),
            b"maxsize": self._add("maxsize", types[b"int"], 0b1010, 2, self._add("digits", 0x7FFFFFFF)),
        }
        self._add("globals", *(word for text, value in values.items() for word in (self._name(text), value)))
        text = self._add("text", types[b"str"], djb2(b"a board"), 7, self._add("its data", b"a board\0"))
        pair = self._add("pair", types[b"tuple"], 2, 3, text)
        self._add("implementation", self._name(b"micropython"), pair, text, mpy * 2 + 1)
        self._add("fun_table", 6, 14, 30, *[START + 1] * 70, types[b"type"], types[b"str"])

    def _frozen_modules(self):
        children = self._add("children", self._add("function", _FUNCTION_CODE))
        raw_code = self._add("raw_code", b"\0\0\x02\0", self._add("code", _MODULE_CODE), children)
        objects = self._add("obj_table", START + self.at["pair"])
        modules = [
            self._add(
                "module", self._add("qstr_table", struct.pack("<HH", self.qstrs.index(file), 7)), objects, raw_code
            )
            for file in _FILES
        ]
        self._add("content", *modules)
        self._add("another word for the names", self._add("names", b"\0".join(_FILES) + b"\0\0"))

    def _binary_info(self, board, version, drive, kib):
        texts = [self._add(text, text.encode() + b"\0") for text in (board, version, drive)]
        entries = [
            self._add("board", b"\x06\0RP", 0xB63CFFBB, texts[0]),
            0x20000000,  # An entry in RAM.
            self._add("version", b"\x06\0RP", 0x11A9BC3A, texts[1]),
            self._add("drive", b"\x07\0MP", texts[2], START + self.filesystem, kib * 1024),
            self._add("end", b"\x05\0RP", 0x68F465DE, 0),
        ]
        table = self._add("binary_info", *entries)
        struct.pack_into("<5I", self.flash, 0x1D4, 0x7188EBF2, table, table + 4 * len(entries), 0, 0xE71AA390)
        self.flash += b"\x01" * 0x300
        self.set_word("end", START + len(self.flash), plus=8)
