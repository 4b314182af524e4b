"""The table's local time, in seconds since 1970. The Pico has no calendar: it knows only what it is told."""

from micropython import const

from ..timers import ticks_add, ticks_diff, ticks_ms

_REWIND_MS = const(3_600_000)


class Clock:
    def __init__(self) -> None:
        self._seconds: int | None = None
        self._at = 0

    def set(self, seconds: int | None) -> None:
        self._seconds, self._at = seconds, ticks_ms()

    def now(self) -> int | None:
        if self._seconds is not None:
            passed = ticks_diff(ticks_ms(), self._at) // 1000
            self._seconds += passed
            self._at = ticks_add(self._at, passed * 1000)
        return self._seconds

    def rewind(self) -> int:
        """A timer's job. Left unread for six days, the clock would lose count of its ticks."""
        self.now()
        return _REWIND_MS
