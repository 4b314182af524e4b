"""MicroPython's `time`, on the simulator's clock, wrapping where the Pico's does."""

import link
import machine

_PERIOD = 1 << 30


def ticks_ms() -> int:
    return int(link.milliseconds()) % _PERIOD


def ticks_add(ticks: int, delta: int) -> int:
    return (ticks + delta) % _PERIOD


def ticks_diff(later: int, earlier: int) -> int:
    return (later - earlier + _PERIOD // 2) % _PERIOD - _PERIOD // 2


def sleep_ms(ms: int) -> None:
    machine.pass_time(ms * 1000)
