"""The games that the device offers, and what it asks of each. docs/adding-a-game.md is the guide."""

from engine.errors import RuleError
from engine.result import Result

from .keeper.kept import FOLLOWS_ON, KeptGame
from .parts import load
from .ui.screen import SCREENS, screen_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from typing_extensions import Self

    from engine.events import Event

    from .table import Table
    from .ui.lists import Row
    from .ui.screen import Screen

__all__ = ["FOLLOWS_ON"]  # Games import it from here.

# (code in saves, never reused; title; its Game class under screens/), in the home screen's order.
# Other people's games take the codes from 4 up, so built-in games count down from 255.
TABLE_GAMES: tuple[tuple[int, str, str], ...] = (
    (1, "Number Chain", "number_chain.game.NumberChain"),
    (2, "NUCARD", "nucard.game.Nucard"),
)
GAMES = TABLE_GAMES + (
    (3, "Practice", "practice.game.Practice"),
    # Built-in games that came later go here, so that no row above ever moves.
    (255, "Score pad", "score_pad.game.ScorePad"),
)
TABLE_GAMES += GAMES[len(TABLE_GAMES) + 1 :]  # Add the rows below practice, so that it has every game but that.

TAKE_TURNS = "take-turns"  # The setting by which each rematch is started by the next seat.


class Game(KeptGame):
    """A game whose events are raw bytes. keeper/kept.py has the rest of what it must give."""

    most_seats = 4

    @classmethod
    def at(cls, table: "Table") -> "Self":
        """The game on screen, for this game's own screens."""
        return table.keeper.shown.game  # type: ignore[return-value]

    @staticmethod
    def set_up(table: "Table") -> "Screen":
        """The screen that the home screen opens. It ends by calling `table.start`."""
        raise NotImplementedError

    def screen(self) -> "Callable[[Table], Screen]":
        """The class of the screen for this moment of the game."""
        raise NotImplementedError

    def menu(self, table: "Table") -> "list[Row]":
        """The game's own rows, at the top of the menu."""
        return []

    def last_rows(self, table: "Table") -> "list[Row]":
        """More of the game's own, at the bottom of the menu, which is one step up from the top."""
        return []

    def offers(self, name: str, seat: int | None = None) -> "Event | None":
        """The event for one of engine/actions.py's actions, if the game has it and it is possible now."""
        return None

    def result(self) -> Result:
        return Result.from_summary(self.summary([""] * self.seats))


class DeclaredGame(Game):
    """A game whose `events` are declared in the engine. Its match does the rest.

    The match has a method for each event, and `seats`, `finished`, `result`, `pack` and `unpack`. If an
    event's words need more than its own fields, the match's `facts(values)` gives it.
    """

    match_class: "Any"
    events: "tuple[Event, ...]"

    def __init__(self, match: "Any") -> None:
        self.match = match

    @property
    def seats(self) -> int:  # type: ignore[override]
        return int(self.match.seats)

    @classmethod
    def unpack(cls, data: bytes) -> "Self":
        return cls(cls.match_class.unpack(data))

    def pack(self) -> bytes:
        return bytes(self.match.pack())

    def apply(self, event: bytes) -> None:
        declared = self._declared(event)
        getattr(self.match, declared.name)(**declared.to_json(event))

    def describe_undone(self, event: bytes, names: list[str]) -> str:
        return self.describe(event, names, -1)

    def describe(self, event: bytes, names: list[str], wording: int = 0) -> str:
        """`wording` picks a side of the `|` in the event's words: 0 for the first, and -1 for undo's."""
        declared = self._declared(event)
        values = declared.to_json(event)
        words = self.match.facts(values) if hasattr(self.match, "facts") else {}
        words.update(values)
        if "seat" in words:
            words["seat"] = names[words["seat"]]
        return declared.says.split("|")[wording].format(**words)

    def offers(self, name: str, seat: int | None = None) -> "Event | None":
        for event in self.events:
            if event.name == name and hasattr(self.match, "may") and self.match.may(name, seat):
                return event
        return None

    def result(self) -> Result:
        return self.match.result()  # type: ignore[no-any-return]

    def summary(self, names: list[str]) -> "dict[str, Any]":
        return self.result().summary(public_name(title_of(self.code)), names)

    def _declared(self, event: bytes) -> "Event":
        for declared in self.events:
            if declared.kind == event[0]:
                return declared
        raise RuleError(f"{title_of(self.code)} has no event {event[0]}")


def start(table: "Table", game: "Any") -> None:
    """What `table.start` does. With Take turns, the first turn moves on from the game that has just finished."""
    old: Any = None if game.is_practice else table.keeper.journal.game
    if old and old.match.finished and old.code == game.code and table.settings.get(TAKE_TURNS):
        seat = ((getattr(old.match, "first", 0) or 0) + 1) % game.seats
        event = game.offers("set_starter", seat)
        if event:
            game.apply(event(seat=seat))
    table.keeper.start(game)
    if old and not old.match.finished:
        table.say("UNFINISHED GAME REPLACED", f"{table.controls.scheme.hints[0]} brings it back")


def game_class(code: int) -> "type[Game]":
    """Import a game, which happens only when it is played."""
    return screen_class(_line(code)[2])  # type: ignore[no-any-return]


def title_of(code: int) -> str:
    return _line(code)[1]


def folder_of(code: int) -> str:
    """Under both engine/ and screens/."""
    return _line(code)[2].partition(".")[0]


def declared_by(code: int, name: str, default: "Any" = None) -> "Any":
    """A constant in the `__init__.py` of a game's screens, which can be read without loading the game."""
    return getattr(load(SCREENS + folder_of(code)), name, default)


def public_name(title: str) -> str:
    """What the JSON shape and the history call a game."""
    return title.lower().replace(" ", "-")


def _line(code: int) -> tuple[int, str, str]:
    for line in GAMES:
        if line[0] == code:
            return line
    raise ValueError(f"this version has no game {code}")
