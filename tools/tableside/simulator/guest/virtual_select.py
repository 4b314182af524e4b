"""MicroPython's `select`, for one stream written in Python, on the simulator's clock."""

import machine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

POLLIN = 1
_POLL = 3


class poll:
    def register(self, stream: "Any", flags: int) -> None:
        self._is_ready = lambda: stream.ioctl(_POLL, flags)

    def poll(self, ms: int) -> None:
        machine.pass_time(ms * 1000, self._is_ready)
