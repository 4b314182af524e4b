"""Undo and redo, with the words for what they did."""

from micropython import const

from ..keeper.kept import SEATING, START
from ..keeper.spelling import nearest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..keeper.keeper import Keeper
    from ..table import Table

_NAME_WIDTH = const(36)  # What the longest description leaves of the header.


def undo(table: "Table") -> str | None:
    """Take back one thing, and say and return what it was."""
    event = table.keeper.undo()
    undone = describe(table.keeper, event, table.tags(_NAME_WIDTH)) if event else None
    table.say("UNDONE" if undone else "UNDO", undone or "Nothing to undo")
    return undone


def redo(table: "Table") -> None:
    event = table.keeper.shown.next_redo()
    redone = describe(table.keeper, event, table.tags(_NAME_WIDTH)) if event else None
    table.keeper.redo()
    table.say("REDONE" if redone else "REDO", redone or "Nothing to redo")


def describe(keeper: "Keeper", event: bytes, names: list[str]) -> str:
    """An event that could be applied now."""
    if event[0] == SEATING:
        return f"Seat {event[1] + 1}: {nearest(keeper.seatings_in(event)[1][event[1]] or 'no name')}"
    return keeper.game.describe(event, names) if keeper.game and event[0] != START else "New game"
