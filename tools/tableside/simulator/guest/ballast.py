"""Takes up all of the unix port's heap but a share, so that the firmware has no more room than on a board."""

import gc
import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MARGIN = 2048


def free_bytes() -> int:
    gc.collect()
    return gc.mem_free()  # type: ignore[attr-defined, no-any-return]


class Ballast:
    """The share is set aside at once, so that it is in one piece. `fill` takes the rest, and gives the share back."""

    def __init__(self, share: int) -> None:
        self._size = share
        self._share = [None] * (share // struct.calcsize("P"))
        self._pieces: Any = None

    def fill(self) -> None:
        size = free_bytes()
        while size:
            try:
                self._pieces = (self._pieces, bytearray(size))
            except MemoryError:
                size //= 2
        try:
            while True:
                self._pieces = (self._pieces,)  # The gaps of one block.
        except MemoryError:
            self._share.clear()  # This frees it at once. Merely dropped, it might be kept by a stale pointer.
        free = free_bytes()
        if abs(free - self._size) > _MARGIN:
            raise RuntimeError(f"the ballast left {free} bytes free, not {self._size}")
