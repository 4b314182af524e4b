"""Which screen the pad shows, and its rows in the menu."""

from engine.errors import check_range
from engine.score_pad.events import EVENTS, PLAY_ON, SCORE
from engine.score_pad.match import Match
from engine.seats import LARGEST_TABLE

from ...games import DeclaredGame
from ...ui.lists import opens
from ...ui.screen import TO_GAME
from ..sheet import Final, Sheet
from . import CODE
from .correct import Correct, Entries
from .help import Help
from .limit import Change
from .totals import Totals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Screen


class ScorePad(DeclaredGame):
    code = CODE
    most_seats = LARGEST_TABLE
    match_class = Match
    events = EVENTS
    has_corrections = True
    starts_by_chance = False
    match: Match

    @staticmethod
    def set_up(table: "Table") -> "Screen":
        from .set_up import Games  # The first picture cannot need it.

        return Games(table)

    def screen(self) -> "Callable[[Table], Screen]":
        return Final if self.match.finished else Totals

    def menu(self, table: "Table") -> "list[Row]":
        match = self.match
        rows = [
            opens(table, "Score sheet", Sheet),
            opens(table, "Correct a score", Entries),
            opens(table, "Limit", Change, str(match.limit or "none")),
            opens(table, "Help", Help),
        ]
        if match.may("play_on"):
            rows.append(("Play on", "", lambda: table.apply(PLAY_ON()) or TO_GAME))  # type: ignore[func-returns-value]
        return rows

    def correction(self, seat: int, round: int, points: int) -> bytes:
        check_range("the round", round, 1, self.match.round - 1)
        return SCORE(round=round, seat=seat, points=points, ended=int(self.match.ender(round) == seat))

    def is_correctable(self, correction: bytes) -> bool:
        return bool(self._declared(correction).to_json(correction)["round"] < self.match.round)

    def correct(self, table: "Table", seat: int, round: int) -> "Screen":
        return Correct(table, round, seat, int(self.match.ender(round) == seat))

    def corrections(self, table: "Table") -> "Screen":
        return Entries(table)
