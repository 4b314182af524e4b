"""Reading a device's saves on the host, with the firmware's own code."""

import os
import struct
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from .errors import Failure
from .simulator.flash import Flash
from .simulator.sandbox import Sandbox

_NO_CLOCK = SimpleNamespace(ticks_ms=int, ticks_add=int.__add__, ticks_diff=int.__sub__, sleep_ms=None)
_NO_DEVICE = SimpleNamespace(controls=SimpleNamespace(scheme=SimpleNamespace(hints=("Undo", "The menu"))))


def open_firmware(flash: Flash) -> Sandbox:
    sandbox = Sandbox(flash, time=_NO_CLOCK)
    sandbox.modules["os"].urandom = os.urandom
    return sandbox


def open_table(source: Flash | Sandbox, notify: Callable[[str, str], object] = lambda *_: None) -> Any:
    """The firmware's Table. Opening it can set damaged files aside, so pass a copy to leave one untouched."""
    firmware = source if isinstance(source, Sandbox) else open_firmware(source)
    module, news = firmware.load("firmware.table"), firmware.load("firmware.news").News()
    news.notify = notify
    find_game = firmware.load("firmware.games").game_class
    keeper = firmware.load("firmware.keeper.keeper").Keeper(find_game, module.upgrade_chapter, news)
    table = module.Table(keeper, _NO_DEVICE, lambda names, width: names)
    try:
        table.open()
    except (ValueError, IndexError, struct.error) as error:
        raise Failure(f"the saved game cannot be read ({error}); start a new one on the device") from None
    return table


class Saves:
    """A copy of a device's saves, with the firmware to work on it."""

    def __init__(self, flash: Flash) -> None:
        self._firmware = open_firmware(flash)
        self.table = open_table(self._firmware, report)

    def module(self, name: str) -> Any:
        """A module of the firmware, such as "keeper.clock"."""
        return self._firmware.load(f"firmware.{name}")

    def titles(self) -> dict[str, str]:
        """The title of each of the home screen's games, by its public name."""
        games = self._firmware.load("firmware.games")
        return {games.public_name(title): title for _, title in games.scored_games()}

    def title_of(self, game: dict[str, Any]) -> str:
        return str(game.get("title") or self.titles().get(game["game"], game["game"]))

    def past(self) -> Any:
        self.table.save()  # It files a game that had just ended when the power went.
        return self.table.past()


def saved_state(flash: Flash) -> dict[str, Any]:
    """The saved game, in the public JSON shape."""
    return dict(open_table(Flash(flash.image())).summary())


def change_settings(flash: Flash, **values: Any) -> None:
    """Only the settings are opened, so that the device itself still finds and reports any damage to the game."""
    settings = open_firmware(flash).load("firmware.storage.settings").Settings(report, lambda: None)
    for key, value in values.items():
        settings.set(key, value)
    settings.save()


def report(title: str, text: str) -> None:
    """Show one of the firmware's notices."""
    print(f"tableside: {title}: {text}", file=sys.stderr)
