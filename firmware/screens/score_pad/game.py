"""Which screen the pad shows, and its rows in the menu."""

from engine.score_pad.events import EVENTS, PLAY_ON
from engine.score_pad.match import Match
from engine.seats import LARGEST_TABLE

from ...games import DeclaredGame
from ...ui.lists import opens
from ...ui.screen import TO_GAME, screen_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Screen


class ScorePad(DeclaredGame):
    code = 255
    most_seats = LARGEST_TABLE
    match_class = Match
    events = EVENTS
    match: Match

    @staticmethod
    def set_up(table: "Table") -> "Screen":
        return screen_class("score_pad.set_up.Games")(table)  # type: ignore[no-any-return]

    def screen(self) -> "Callable[[Table], Screen]":
        name = "score_pad.final.Final" if self.match.finished else "score_pad.play.Totals"
        return screen_class(name)  # type: ignore[no-any-return]

    def menu(self, table: "Table") -> "list[Row]":
        match = self.match
        rows = [
            opens(table, "Score sheet", "sheet.Sheet"),
            opens(table, "Correct a score", "score_pad.correct.Entries"),
            opens(table, "Limit", "score_pad.limit.Change", str(match.limit or "none")),
            opens(table, "Help", "score_pad.help.Help"),
        ]
        if match.may("play_on"):
            rows.append(("Play on", "", lambda: table.apply(PLAY_ON()) or TO_GAME))  # type: ignore[func-returns-value]
        return rows


def match_at(table: "Table") -> Match:
    return ScorePad.at(table).match
