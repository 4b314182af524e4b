"""What undo and redo would do, in words, and going several steps at once."""

from micropython import const

from engine.seats import LARGEST_TABLE

from ..keeper.kept import START
from ..keeper.steps import steps_around
from .undoing import NAME_WIDTH, describe, redo, undo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table import Table

_MOST_STEPS = const(12)


def recent_steps(
    table: "Table", most: int = _MOST_STEPS, names: list[str] | None = None
) -> tuple[list[str], list[str]]:
    """What undo would take back, nearest first, and what redo would do, likewise. Given `names`, none is cut."""
    keeper, shown = table.keeper, names or table.tags(NAME_WIDTH)
    shown = shown + [f"P{seat + 1}" for seat in range(len(shown), LARGEST_TABLE)]  # A step to redo may add a seat.
    past: list[str] = []
    future: list[str] = []
    for event, position, is_done in steps_around(keeper.shown, most):
        if not (is_done and keeper.is_practising and event[0] == START):
            (past if is_done else future).append(describe(keeper, position.game, event, shown, bool(names)))
    past.reverse()
    return past, future


def upcoming(table: "Table", names: list[str]) -> tuple[str | None, str | None]:
    """What one undo and one redo would do. It replays a chapter, so keep the answer until the next change."""
    past, future = recent_steps(table, 1, names)
    return past[0] if past else None, future[0] if future else None


def go_back(table: "Table", steps: int) -> None:
    for _ in range(steps - 1):
        table.keeper.undo()
    undo(table)


def go_forward(table: "Table", steps: int) -> None:
    for _ in range(steps - 1):
        table.keeper.redo()
    redo(table)
