"""Mounts the program's one file so that `import` finds its modules. Installed beside main.py.

Looking a module up in littlefs takes four times as long as loading it; looking it up here is next to free.
The file is a count, that many slots, the offset of each slot's entry and of the end, then the entries. A slot
holds the CRC-32 of a path, or 0. A path has the slot that its CRC's last byte gives, or one of the next few.
A folder is an empty entry. Numbers are four bytes, big-endian.
"""

import sys

import vfs

# Short, because the path of each import stays in the heap.
_ROOT = "/p"

# Every import of these would otherwise search the flash for a file that replaces them.
_search_path = sys.path[:]
sys.path.clear()
for _name in ("array", "binascii", "errno", "io", "json", "machine", "os", "select", "struct", "time"):
    sys.modules.setdefault(_name, __import__(_name))
sys.path.extend([_ROOT] + _search_path)

from binascii import crc32  # noqa: E402
from io import BytesIO, IOBase  # noqa: E402
from struct import pack, unpack_from  # noqa: E402

_SEARCHED_BYTES = 128
_NO_SUCH_FILE = 2
_FOLDER, _FILE = (0x4000,) + (0,) * 9, (0x8000,) + (0,) * 9  # As `os.stat` gives them.
_ASK_BUFFER_SIZE, _LARGEST_BUFFER = 11, 255


class _Stream(IOBase):
    """Reads on from where the pack's file stands, so that no module is copied whole into the heap."""

    def __init__(self, readinto: object) -> None:
        self.readinto = readinto

    def ioctl(self, request: int, argument: int) -> int:
        """The only other request is to close, and the pack stays open."""
        return _LARGEST_BUFFER if request == _ASK_BUFFER_SIZE else 0


class Packed:
    def __init__(self, path: str) -> None:
        self._file = open(path, "rb")  # noqa: SIM115
        self._keys = self._file.read(4 * unpack_from(">I", self._file.read(4))[0])
        self._ran_out = False  # Of memory, while looking for the module that is being imported.

    def mount(self, read_only: bool, format: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        """`import` takes any error here for "no such module". So a MemoryError is left for `open` to raise."""
        is_file = "." in path
        if not is_file:  # Each import starts by looking for a folder.
            self._ran_out = False
        if not self._ran_out:
            try:
                self._find(path)
                if path.endswith(".py") and self._runs_here(path[:-2] + "mpy"):
                    raise OSError(_NO_SUCH_FILE)
            except MemoryError:
                self._ran_out = True
        return _FILE if is_file or self._ran_out else _FOLDER

    def open(self, path: str, mode: str) -> object:
        if self._ran_out:
            raise MemoryError
        length = self._seek(path)
        # The reader of compiled code knows where to stop. The compiler reads to the end.
        return BytesIO(self._file.read(length)) if path.endswith(".py") else _Stream(self._file.readinto)

    def _runs_here(self, path: str) -> bool:
        """Machine code loads only where it was compiled for, so its source comes too, for everywhere else."""
        self._seek(path)
        return bool(unpack_from("<H", self._file.read(3), 1)[0] == sys.implementation._mpy & 0xFFFF)

    def _seek(self, path: str) -> int:
        """Go to an entry, and return its length."""
        self._file.seek(4 + len(self._keys) + self._find(path))
        start, end = unpack_from(">II", self._file.read(8))
        self._file.seek(start)
        return int(end - start)

    def _find(self, path: str) -> int:
        key = pack(">I", crc32(path.encode()))
        home = key[3] * (len(self._keys) - _SEARCHED_BYTES) >> 10 << 2
        at = self._keys.find(key, home, home + _SEARCHED_BYTES)
        if at % 4:  # Not found is -1.
            raise OSError(_NO_SUCH_FILE)
        return at


vfs.mount(Packed(__file__[: __file__.rfind("/") + 1] + "tableside.pack"), _ROOT)
