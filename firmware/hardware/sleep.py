"""Waiting for a press without burning the battery. There is no watchdog: docs/power.md says why."""

import io
import select

import machine
from micropython import const

from .battery import read_millivolts

_POLL = const(3)  # The stream request that asks whether there is anything to read.
_USB_FRAME = const(0x50110048)  # A host moves it on each millisecond. The USB address would stay set after unplugging.
_HOST_GONE_MS = const(100)

# Pins cannot be relied on to end a lightsleep, so it is cut into pieces shorter than a press.
_DEEP_MS = const(30)
_PLUGGED_IN_MV = const(200)


class Sleeper(io.IOBase):
    """Interrupts set `woken`. They cannot cut `sleep_ms` short, so this poses as a stream, and waits in `poll`."""

    def __init__(self) -> None:
        self.woken = False
        self._dark_mv: int | None = None
        self._frame, self._silent_ms = 0, _HOST_GONE_MS
        self._poll = select.poll()
        self._poll.register(self, select.POLLIN)

    def ioctl(self, request: int, flags: int) -> int:
        if request == _POLL:
            return flags & select.POLLIN if self.woken else 0
        return -1

    def doze(self, ms: int) -> None:
        """Stop the core until an interrupt, with every clock running. Ctrl-C ends it."""
        self._dark_mv = None
        if ms > 0:
            self._poll.poll(ms)
        self.woken = False

    def sleep_deeply(self, ms: int) -> None:
        """Stop the clocks for a moment. Only with the radio off.

        That stops USB too, so it only dozes while a host is there, or VSYS has risen because one may be.
        """
        millivolts = read_millivolts()
        self._dark_mv = min(millivolts, self._dark_mv or millivolts)
        frame, ms = machine.mem32[_USB_FRAME], max(0, ms)
        if frame != self._frame:
            self._frame, self._silent_ms = frame, 0
        if self._silent_ms < _HOST_GONE_MS or millivolts > self._dark_mv + _PLUGGED_IN_MV:
            self._poll.poll(ms)
            self._silent_ms += ms
        elif not self.woken:
            machine.lightsleep(min(ms, _DEEP_MS))
        self.woken = False
