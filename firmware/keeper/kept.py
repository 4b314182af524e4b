"""What the keeper needs of a game. games.py adds what the screens need."""

from engine.seats import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.events import Event
    from engine.result import Result
    from engine.words import Words

# An event's first byte is its kind. These are not a game's own:
START = 0
KEEPERS = 127  # A change of who sits where or plays, which undo can then reach. keeper/seating.py has these.
# Kinds from here up are a game's, but not the player's doing: undo and redo take them with the event before.
FOLLOWS_ON = 128

# A game that the history has yet to look at: its id, its stage, the date in minutes or 0, and the evening.
# Its opening follows, unless all that has happened is that it has left the table.
UNFILED = ">4sBIH"
UNFINISHED = 0
JUST_ENDED = 1
ENDED = 2  # Earlier, and it has since been corrected or come back to the table.
LEFT = 3  # Unfinished, for the next game.


class KeptGame:
    """A game's whole state. Only the journal calls `apply`, so saving and undo cannot be skipped.

    Saves hold packed games and events, so neither a layout nor an event's meaning may ever change.
    """

    code = 0
    seats = 0
    most_seats = MOST_SEATS
    is_practice = False
    has_corrections = False  # The history then keeps the match itself, and otherwise only its scores.
    match: "Any"  # The engine's, of which the table reads only `finished`, and `phase` and `first` if it has them.

    @staticmethod
    def unpack(data: bytes) -> "KeptGame":
        raise NotImplementedError

    def pack(self) -> bytes:
        """At most 4,000 bytes; under 100 keeps a save to one flash page."""
        raise NotImplementedError

    def apply(self, event: bytes) -> None:
        """Raise RuleError, and change nothing, if the event is impossible. It must replay the same."""
        raise NotImplementedError

    def describe(self, event: bytes, names: list[str]) -> "str | Words":
        """A few words for an event that could be applied now, for undo and redo to show."""
        raise NotImplementedError

    def describe_undone(self, event: bytes, names: list[str]) -> "str | Words":
        """As `describe`, for an event that has just been undone."""
        return self.describe(event, names)

    def summary(self, names: list[str]) -> "dict[str, Any]":
        """The public JSON shape: docs/scripts.md gives what it must hold."""
        raise NotImplementedError

    def result(self) -> "Result":
        """Its `details` hold the public name, as `game`."""
        raise NotImplementedError

    def offers(self, name: str, seat: int | None = None) -> "Event | None":
        """The event for one of engine/actions.py's actions, if the game has it and it is possible now."""
        return None

    def correction(self, seat: int, round: int, points: int) -> bytes:
        """The event that makes an entry these points, as they would be entered. Raises RuleError."""
        raise NotImplementedError

    def is_correctable(self, correction: bytes) -> bool:
        """Whether the entry is there to be corrected, in a game where the same event would otherwise enter it."""
        return True

    @classmethod
    def new(cls, options: "dict[str, Any]") -> "KeptGame":
        """From the options that `POST /api/new` takes. Raises RuleError."""
        raise NotImplementedError

    def options(self) -> "dict[str, Any]":
        """Those of a rematch, but for its `seats`."""
        raise NotImplementedError
