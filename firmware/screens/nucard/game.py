"""Which screen each phase has, and the game's rows in the menu."""

from engine.nucard.match import BEARER_DRAW, PLAY, SCORING, TENDER  # First, so that imports nest less deep.

# isort: split
from engine.nucard.events import END_PLAY, EVENTS
from engine.nucard.tracked import TrackedMatch

from ...games import DeclaredGame
from ...ui.lists import opens
from ...ui.screen import TO_GAME, screen_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go, Screen

# How wide a player's name may be: beside several words in a header or a message, beside one, and alone in a row.
NARROW_NAME = 42
WIDE_NAME = 60
WHOLE_NAME = 80


class Nucard(DeclaredGame):
    code = 2
    match_class = TrackedMatch
    events = EVENTS
    match: TrackedMatch

    @staticmethod
    def set_up(table: "Table") -> "Screen":
        return screen_class("nucard.set_up.SetUp")(table)  # type: ignore[no-any-return]

    def screen(self) -> "Callable[[Table], Screen]":
        match = self.match
        if match.phase == BEARER_DRAW:
            name = "nucard.draws.Draws" if match.cards_drawn else "nucard.bearer.Bearer"
        elif match.phase == PLAY:
            name = "nucard.play.Play" if match.dealt else "nucard.bearer.Deal"
        elif match.phase == TENDER:
            name = "nucard.play.Tender"
        elif match.phase == SCORING:
            name = "nucard.adding.AddDigits" if match.adds_digits else "nucard.counting.CountCards"
        else:
            name = "nucard.places.Final"
        return screen_class(name)  # type: ignore[no-any-return]

    def menu(self, table: "Table") -> "list[Row]":
        match = self.match
        rows = [opens(table, "Referee", "nucard.referee.Referee"), opens(table, "Help", "nucard.help.Help")]
        if match.winners and not match.finished:
            rows.append(opens(table, "Places so far", "nucard.places.Standings"))
        if match.scores.count(None) < match.seats:
            rows.append(opens(table, "Correct a score", "nucard.counting.Scores"))
        if match.phase == PLAY and match.dealt:
            rows.append(("Stop and score", "", lambda: apply_and_return(table, END_PLAY())))
        return rows


def match_at(table: "Table") -> TrackedMatch:
    return Nucard.at(table).match


def apply_and_return(table: "Table", event: bytes) -> "Go":
    """Apply it, and go back to the game's own screen."""
    table.apply(event)
    return TO_GAME
