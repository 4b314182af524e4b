"""Which screen each phase has, and the game's rows in the menu."""

from engine.number_chain.events import EVENTS
from engine.number_chain.match import FINISHED, LAST_PLAYS, PENALTIES, PLAY, RESULT
from engine.number_chain.tracked import TrackedMatch

from ...games import DeclaredGame
from ...ui.lists import opens
from ...ui.screen import screen_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Screen

_SCREENS = {
    PLAY: "number_chain.play.Play",
    LAST_PLAYS: "number_chain.play.LastPlays",
    PENALTIES: "number_chain.penalties.Penalties",
    RESULT: "number_chain.results.Result",
    FINISHED: "number_chain.results.Final",
}


class NumberChain(DeclaredGame):
    code = 1
    match_class = TrackedMatch
    events = EVENTS
    match: TrackedMatch

    @staticmethod
    def set_up(table: "Table") -> "Screen":
        return screen_class("number_chain.set_up.SetUp")(table)  # type: ignore[no-any-return]

    def screen(self) -> "Callable[[Table], Screen]":
        return screen_class(_SCREENS[self.match.phase])  # type: ignore[no-any-return]

    def menu(self, table: "Table") -> "list[Row]":
        return [
            opens(table, "Score sheet", "sheet.Sheet"),
            opens(table, "Correct a score", "number_chain.correct.Entries"),
            opens(table, "Referee", "number_chain.referee.Referee"),
            opens(table, "Help", "number_chain.help.Help"),
        ]

    def last_rows(self, table: "Table") -> "list[Row]":
        has_wild = self.match.phase == PENALTIES and self.match.tally.wilds
        return [opens(table, "One wild fewer", "number_chain.penalties.drop_wild")] if has_wild else []


def match_at(table: "Table") -> TrackedMatch:
    return NumberChain.at(table).match
