"""The baseline's main.py: the same app, but each screen is drawn whole and sent as the stock driver sends it.

That is micropython-lib's `ssd1306`: horizontal addressing, and for each frame a window set one command
byte a transfer, then all 1,024 bytes in one write.
"""

import packed  # noqa: F401
from board import BOARD
from machine import I2C, Pin

from firmware import heap
from firmware.app import App
from firmware.hardware.display import Display
from firmware.ui.view import View

bus = I2C(0, sda=Pin(4), scl=Pin(5), freq=400_000)
set_up, draw = Display.refresh, View.draw


def send(commands: bytes) -> None:
    for command in commands:
        bus.writevto(0x3C, (bytes((0x80, command)),))


def connect(display: Display) -> None:
    if not display.connected:
        set_up(display)
        send(b"\x20\x00")


def show_whole(display: Display) -> None:
    if display.connected:
        send(b"\x21\x00\x7f\x22\x00\x07")
        bus.writevto(0x3C, (b"\x40", display.frame))


def draw_whole(view: View) -> None:
    view.stale = True
    draw(view)


for owner, name, method in ((Display, "refresh", connect), (Display, "show", show_whole), (View, "draw", draw_whole)):
    setattr(owner, name, method)
heap.before_booting()
App(BOARD).run()
