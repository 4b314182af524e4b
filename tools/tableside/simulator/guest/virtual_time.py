"""MicroPython's `time`, on the simulator's clock, wrapping where the Pico's does."""

import link
import machine

_LAST = (1 << 30) - 1  # A mask, since 1 << 30 itself would take heap on a 32-bit host.
_HALF = 1 << 29


def ticks_ms() -> int:
    return int(link.milliseconds()) & _LAST


def ticks_add(ticks: int, delta: int) -> int:
    return (ticks + delta) & _LAST


def ticks_diff(later: int, earlier: int) -> int:
    return (later - earlier + _HALF & _LAST) - _HALF


def sleep_ms(ms: int) -> None:
    machine.pass_time(ms * 1000)
