"""Runs on the board, for the doctor: what is on the other end of the pins."""

import time

from machine import I2C, Pin

_NO_OP = b"\x00\xe3"


def scan_i2c(sda: int, scl: int, reset: int | None) -> list[int]:
    if reset is not None:
        Pin(reset, Pin.OUT, value=1)
    bus = I2C(sda >> 1 & 1, sda=Pin(sda), scl=Pin(scl), freq=400_000)
    found = set(bus.scan())
    for address in (0x3C, 0x3D):  # A scan is bit-banged, so try the real peripheral too.
        try:
            bus.writevto(address, (_NO_OP,))
            found.add(address)
        except OSError:
            pass
    return sorted(found)


def closed_contacts(contacts: dict[str, list[int]]) -> list[str]:
    """Each contact is a pin, and the pin that it closes to or -1 for ground."""
    closed = []
    for name, (number, other) in contacts.items():
        row = Pin(other, Pin.OPEN_DRAIN, value=0) if other >= 0 else None
        pin = Pin(number, Pin.IN, Pin.PULL_UP)
        time.sleep_ms(2)  # type: ignore[attr-defined]
        if not pin.value():
            closed.append(name)
        if row:
            row.value(1)
    return sorted(closed)
