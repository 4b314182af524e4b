"""The games that the device offers, and what it asks of each."""

from .ui.screen import screen_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .table import Table
    from .ui.lists import Row
    from .ui.screen import Screen

# (code in saves, never reused; name; its Game class under screens/), in the home screen's order.
TABLE_GAMES = (
    (1, "Number Chain", "number_chain.game.NumberChain"),
    (2, "NUCARD", "nucard.game.Nucard"),
)
GAMES = TABLE_GAMES + ((3, "Practice", "practice.game.Practice"),)

# An event's first byte is its kind. The journal keeps 0 for starting a game.
# Kinds from here up are not the player's own doing: undo and redo take them with the event before.
FOLLOWS_ON = 128
SEATING = 127  # No game sees this kind: it lets undo reach a change of names.


class Game:
    """A game's whole state. Only the journal calls `apply`, so saving and undo cannot be skipped.

    Saves hold packed games and events, so neither a layout nor an event's meaning may ever change.
    """

    code = 0
    seats = 0
    is_practice = False
    screens: tuple[str, ...] = ()  # Those that undo may lead to, which are loaded while it is being held.
    match: "Any"  # The engine's, of which the table reads only `finished`.

    @staticmethod
    def set_up(table: "Table") -> "Screen":
        """The screen that the home screen opens. It ends by calling `table.start`."""
        raise NotImplementedError

    @staticmethod
    def unpack(data: bytes) -> "Game":
        raise NotImplementedError

    def apply(self, event: bytes) -> None:
        """Raise RuleError, and change nothing, if the event is impossible. It must replay the same."""
        raise NotImplementedError

    def describe(self, event: bytes, names: list[str]) -> str:
        """A few words for an event that could be applied now, for undo and redo to show."""
        raise NotImplementedError

    def pack(self) -> bytes:
        """At most 240 bytes; under 160 keeps a save to one flash page."""
        raise NotImplementedError

    def summary(self, names: list[str]) -> "dict[str, Any]":
        """The public JSON shape: docs/scripts.md gives what it must hold."""
        raise NotImplementedError

    def screen(self) -> "Callable[[Table], Screen]":
        """The class of the screen for this moment of the game."""
        raise NotImplementedError

    def menu(self, table: "Table") -> "list[Row]":
        """The game's own rows, at the top of the menu. They are asked for once, as it opens."""
        raise NotImplementedError


def game_class(code: int) -> "type[Game]":
    """Import a game, which happens only when it is played."""
    for known, _, name in GAMES:
        if known == code:
            return screen_class(name)  # type: ignore[no-any-return]
    raise ValueError(f"this version has no game {code}")


def public_name(title: str) -> str:
    """What the JSON shape and the history call a game."""
    return title.lower().replace(" ", "-")
