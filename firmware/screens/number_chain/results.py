"""The score sheet after a round, and after the last.

less: correct this round    more: score the next round at once    next: the next round
"""

from engine.number_chain.events import NEXT_ROUND, SCORE_NEXT
from engine.number_chain.match import ROUNDS

from ...intents import LESS, MORE, NEXT
from .. import sheet
from . import match_at
from .penalties import Entries

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.screen import Go


class Result(sheet.Sheet):
    guarded = (LESS, MORE, NEXT)

    @property
    def labels(self) -> tuple[str, str, str, str]:  # type: ignore[override]
        """A knob gets no Score: it is too easily nudged."""
        return "Fix", "More" if self._pages > 1 else "" if self.table.controls.knob else "Score", "", "Next round"

    def less(self) -> "Go":
        match = match_at(self.table)
        earlier = [score for seat in range(match.seats) for score in match.penalties(seat)[: match.round - 1]]
        cursor = len(earlier) - earlier.count(None)
        return Entries(self.table, cursor)

    def more(self) -> "Go":
        if self._pages > 1:
            return super().more()
        self.table.apply(SCORE_NEXT())
        return None

    def header(self) -> tuple[str, str]:
        match = match_at(self.table)
        return f"After round {match.round}/{ROUNDS}", "Nobody has 0" if match.warning() else ""

    def next(self) -> None:
        self.table.apply(NEXT_ROUND())


class Final(sheet.Final):
    def note(self) -> str:
        return "NO 0 IN R3" if match_at(self.table).warning() else ""
