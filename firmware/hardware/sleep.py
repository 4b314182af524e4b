"""Waiting for a press without burning the battery. There is no watchdog: docs/power.md says why."""

import io
import select

import machine

_POLL = 3  # The stream request that asks whether there is anything to read.
_USB_ADDRESS = 0x50110000  # Its low 7 bits are 0 until a host has enumerated the board.

# Pins cannot be relied on to end a lightsleep, so it is cut into pieces shorter than a press.
_DEEP_MS = 30
_PLUGGED_IN_MV = 200


class Sleeper(io.IOBase):
    """Interrupts set `woken`. It poses as a stream because that can end a `poll`, and nothing a sleep."""

    def __init__(self) -> None:
        self.woken = False
        self._dark_mv: int | None = None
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
        from .battery import read_millivolts

        millivolts = read_millivolts()
        if self._dark_mv is None:
            self._dark_mv = millivolts
        if machine.mem32[_USB_ADDRESS] & 0x7F or millivolts > self._dark_mv + _PLUGGED_IN_MV:
            self._poll.poll(max(0, ms))
        elif not self.woken:
            machine.lightsleep(max(0, min(ms, _DEEP_MS)))
        self.woken = False
