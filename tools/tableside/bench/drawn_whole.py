"""The second baseline, run before main.py: the same app, but each screen is drawn whole and sent as a full frame."""

import stock_driver

from firmware.hardware.display import Display
from firmware.ui.painter import Painter

set_up, draw = Display.refresh, Painter.draw


def connect(display: Display) -> None:
    if not display.connected:
        set_up(display)
        stock_driver.command(b"\x20\x00")


def show_whole(display: Display) -> None:
    if display.connected:
        stock_driver.show(display.frame)


def draw_whole(painter: Painter, is_whole: bool) -> None:
    draw(painter, True)


for owner, name, method in (
    (Display, "refresh", connect),
    (Display, "show", show_whole),
    (Painter, "draw", draw_whole),
):
    setattr(owner, name, method)
