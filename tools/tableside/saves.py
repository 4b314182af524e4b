"""Reading a device's saves on the host, with the firmware's own code."""

import os
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from .simulator.flash import Flash
from .simulator.sandbox import Sandbox

_NO_CLOCK = SimpleNamespace(ticks_ms=int, ticks_add=int.__add__, ticks_diff=int.__sub__, sleep_ms=None)


def open_firmware(flash: Flash) -> Sandbox:
    sandbox = Sandbox(flash, time=_NO_CLOCK)
    sandbox.modules["os"].urandom = os.urandom
    return sandbox


def open_keeper(source: Flash | Sandbox, notify: Callable[[str, str], object] = lambda *_: None) -> Any:
    """The firmware's Keeper. Opening it can set damaged files aside, so pass a copy to leave one untouched."""
    firmware = source if isinstance(source, Sandbox) else open_firmware(source)
    find_game = firmware.load("firmware.games").game_class
    keeper = firmware.load("firmware.keeper.keeper").Keeper(find_game, notify, lambda: None)
    keeper.replay()
    return keeper


def saved_state(flash: Flash) -> dict[str, Any]:
    """The saved game, in the public JSON shape."""
    return dict(open_keeper(Flash(flash.image())).summary())


def change_settings(flash: Flash, **values: Any) -> None:
    """Only the settings are opened, so that the device itself still finds and reports any damage to the game."""
    settings = open_firmware(flash).load("firmware.storage.settings").Settings(report, lambda: None)
    for key, value in values.items():
        settings.set(key, value)
    settings.save()


def report(title: str, text: str) -> None:
    """Show one of the firmware's notices."""
    print(f"tableside: {title}: {text}", file=sys.stderr)
