"""Undo and redo, with the words for what they did. steps.py looks further ahead and back."""

from micropython import const

from ..keeper.kept import KEEPERS, START
from ..keeper.seating import CHOSEN, GIVEN, MERGED, REMOVED, read_event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..keeper.keeper import Keeper
    from ..keeper.kept import KeptGame
    from ..table import Table

NAME_WIDTH = const(36)  # What the longest description leaves of the header.


def undo(table: "Table") -> str | None:
    """Take back one thing, and say and return what it was."""
    event = table.keeper.undo()
    game, names = table.game, table.tags(NAME_WIDTH)
    if event and game and event[0] not in (START, KEEPERS):
        undone: str | None = game.describe_undone(event, names)
    else:
        undone = describe(table.keeper, game, event, names) if event else None
    table.say("UNDONE" if undone else "UNDO", undone or "Nothing to undo")
    return undone


def redo(table: "Table") -> None:
    event = table.keeper.shown.next_redo()
    redone = describe(table.keeper, table.game, event, table.tags(NAME_WIDTH)) if event else None
    table.keeper.redo()
    table.say("REDONE" if redone else "REDO", redone or "Nothing to redo")


def describe(keeper: "Keeper", game: "KeptGame | None", event: bytes, names: list[str], whole: bool = False) -> str:
    """An event that could be applied to `game`. With `whole`, anyone not in `names` has their whole name too."""
    if event[0] != KEEPERS:
        return game.describe(event, names) if game and event[0] != START else "New game"
    what, number, seat = read_event(event)
    (person,) = keeper.people.get([number])
    name = "no name" if not person else person.name if whole else person.screen_name
    words = {CHOSEN: "Who plays next", GIVEN: "{1} given seat {0}", REMOVED: "{1} removed", MERGED: "{1} merged"}
    return words.get(what, "Seat {0}: {1}").format(seat + 1, name)
