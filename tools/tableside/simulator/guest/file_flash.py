"""Makes a flash file the root filesystem of MicroPython's unix port, as it is on a Pico."""

import sys

import vfs

_BLOCK_BYTES = 4096
_BLOCK_COUNT, _BLOCK_SIZE, _ERASE = 4, 5, 6
_ERASED_PAGE = b"\xff" * 256


class FileFlash:
    """Like the Pico's, it allocates nothing: a MemoryError in here would leave littlefs in the middle of a change."""

    def __init__(self, path: str) -> None:
        self._file = open(path, "r+b")  # noqa: SIM115
        self._blocks = self._file.seek(0, 2) // _BLOCK_BYTES

    def readblocks(self, block: int, buffer: bytearray, offset: int) -> None:
        self._file.seek(block * _BLOCK_BYTES + offset)
        self._file.readinto(buffer)

    def writeblocks(self, block: int, data: bytes, offset: int) -> None:
        self._file.seek(block * _BLOCK_BYTES + offset)
        self._file.write(data)

    def ioctl(self, request: int, block: int) -> int:
        if request == _ERASE:
            for offset in range(0, _BLOCK_BYTES, 256):
                self.writeblocks(block, _ERASED_PAGE, offset)
        return self._blocks if request == _BLOCK_COUNT else _BLOCK_BYTES if request == _BLOCK_SIZE else 0


def mount(path: str) -> None:
    filesystem = vfs.VfsLfs2(FileFlash(path), progsize=256)  # type: ignore[abstract, arg-type]
    vfs.umount("/")
    vfs.mount(filesystem, "/")
    sys.path[:] = ["", ".frozen", "/lib"]
