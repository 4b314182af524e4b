"""Entering the score that is due, however it was reached."""

from engine.nucard.events import ENTER_SCORE

from ...ui.fonts import TICK
from .game import WIDE_NAME, match_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table


def enter_score(table: "Table", score: int) -> None:
    seat = match_at(table).unscored()[0]
    table.apply(ENTER_SCORE(seat=seat, score=score))
    table.say("", f"{TICK} {table.tags(WIDE_NAME)[seat]} scored {score}")
