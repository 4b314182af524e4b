"""MicroPython's `open` and `os`, on littlefs, for firmware that runs under CPython."""

import contextlib
import errno
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from littlefs import LittleFSError, lfs

from .flash import Flash

_FLAG: Any = lfs.LFSFileFlag
_MODES = {
    "r": _FLAG.rdonly,
    "r+": _FLAG.rdwr,
    "w": _FLAG.wronly | _FLAG.creat | _FLAG.trunc,
    "a": _FLAG.wronly | _FLAG.creat | _FLAG.append,
}
_IS_FOLDER, _IS_FILE = 0x4000, 0x8000


@contextlib.contextmanager
def _as_os_error() -> Iterator[None]:
    """littlefs's codes are errno's, negated."""
    try:
        yield
    except LittleFSError as error:
        raise OSError(-error.code, errno.errorcode.get(-error.code)) from None


class File:
    """Binary only, and unbuffered: littlefs sees what it would on the board."""

    @_as_os_error()
    def __init__(self, filesystem: lfs.LFSFilesystem, path: str, mode: str) -> None:
        if "b" not in mode:
            raise ValueError("the simulator opens files in binary only")
        self._filesystem = filesystem
        self._file = lfs.file_open(filesystem, path, _MODES[mode.replace("b", "")])
        self._closed = False

    def __enter__(self) -> "File":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @_as_os_error()
    def read(self, size: int = -1) -> bytes:
        if size < 0:
            size = lfs.file_size(self._filesystem, self._file)
        return lfs.file_read(self._filesystem, self._file, size)

    @_as_os_error()
    def write(self, data: bytes) -> int:
        return lfs.file_write(self._filesystem, self._file, bytes(data))

    @_as_os_error()
    def seek(self, offset: int, whence: int = 0) -> int:
        return lfs.file_seek(self._filesystem, self._file, offset, whence)

    def tell(self) -> int:
        return self.seek(0, 1)

    @_as_os_error()
    def close(self) -> None:
        if not self._closed:
            self._closed = True
            lfs.file_close(self._filesystem, self._file)


class Os(ModuleType):
    def __init__(self, flash: Flash) -> None:
        super().__init__("os")
        self._mounted = flash.mount()
        self._filesystem = self._mounted.fs

    def open(self, path: str, mode: str = "r") -> File:
        return File(self._filesystem, path, mode)

    @_as_os_error()
    def stat(self, path: str) -> tuple[int, ...]:
        found = lfs.stat(self._filesystem, path)
        is_folder = found.type == lfs.LFSStat.TYPE_DIR
        return (_IS_FOLDER if is_folder else _IS_FILE, 0, 0, 0, 0, 0, 0 if is_folder else found.size, 0, 0, 0)

    @_as_os_error()
    def listdir(self, path: str) -> list[str]:
        return self._mounted.listdir(path)

    @_as_os_error()
    def mkdir(self, path: str) -> None:
        lfs.mkdir(self._filesystem, path)

    @_as_os_error()
    def rename(self, old: str, new: str) -> None:
        lfs.rename(self._filesystem, old, new)

    @_as_os_error()
    def remove(self, path: str) -> None:
        lfs.remove(self._filesystem, path)
