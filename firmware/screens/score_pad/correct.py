"""Correcting an entry of any round.

Entries           less: up    more: down    next: choose
Correct, Round    as a dial, and next: keep it
"""

from engine.score_pad.match import ABSENT, DOUBLING, ROUNDS

from ...ui.canvas import TOP, Canvas
from ...ui.dial import Dial
from ...ui.fonts import RIGHT
from ...ui.lists import ListScreen
from ...ui.screen import BACK, TO_GAME, Leave
from . import match_at
from .entry import NAME_WIDTH, Ender, Entry, shown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go


def _latest(table: "Table") -> int:
    """The last round that has a score, or 1."""
    match = match_at(table)
    return max(1, match.round - (match.finished or not match.is_begun()))


class Entries(ListScreen):
    def __init__(self, table: "Table", round: int = ROUNDS, cursor: int = 0) -> None:
        super().__init__(table, cursor)
        self.round = min(round, _latest(table))

    def state(self) -> "list[Any]":
        return [self.round, self.cursor]

    def header(self) -> tuple[str, str]:
        return "Correct a score", f"R{self.round}"

    def rows(self) -> "list[Row]":
        table, match, names = self.table, match_at(self.table), self.table.tags(NAME_WIDTH)
        round = self.round = min(self.round, _latest(table))  # A phone may have undone it.
        if round == match.round and (match.finished or not match.is_begun()):
            return [("No scores yet", "", lambda: TO_GAME)]
        ender = match.ender(round)
        rows = [
            self._row(seat, names[seat], entry, int(seat == ender))
            for seat, entry in enumerate(match.entries(round))
            if entry != ABSENT
        ]
        if match.rules & DOUBLING:
            rows.append(
                ("Ended by", "-" if ender < 0 else names[ender], lambda: Leave(TO_GAME.screens, Ender(table, round)))
            )
        if _latest(table) > 1:
            rows.append(("Another round", RIGHT, lambda: Round(table, str(round - 1 or 2))))
        return rows

    def _row(self, seat: int, name: str, entry: int, ended: int) -> "Row":
        return name, shown(entry), lambda: Correct(self.table, self.round, seat, ended)


class Correct(Entry):
    next_label = "Save"

    @property
    def unsaved(self) -> bool:  # type: ignore[override]
        return self.text != self.first

    def header(self) -> tuple[str, str]:
        return "Correct a score", f"R{self.round}"

    def after(self) -> "Go":
        return TO_GAME

    def back(self) -> "Go":
        return BACK


class Round(Dial):
    highest = ROUNDS
    next_label = "Choose"

    def header(self) -> tuple[str, str]:
        return "Which round?", ""

    def next(self) -> "Go":
        if 0 < self.value <= _latest(self.table):
            return Leave(2, Entries(self.table, self.value))
        self.table.say("NO SUCH ROUND", f"Choose 1 to {_latest(self.table)}")
        return None

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(f"1 to {_latest(self.table)}", 0, TOP + 7)
