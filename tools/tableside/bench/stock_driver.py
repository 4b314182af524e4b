"""How micropython-lib's `ssd1306` sends a frame, for the two baselines. It runs on the emulated board.

It uses horizontal addressing, sets a window one command byte a transfer, and then writes all 1,024 bytes.
"""

from machine import I2C, Pin

_bus = I2C(0, sda=Pin(4), scl=Pin(5), freq=400_000)


def command(commands: bytes) -> None:
    for byte in commands:
        _bus.writevto(0x3C, (bytes((0x80, byte)),))


def show(frame: bytearray) -> None:
    command(b"\x21\x00\x7f\x22\x00\x07")
    _bus.writevto(0x3C, (b"\x40", frame))
