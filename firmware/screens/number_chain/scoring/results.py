"""The score sheet after a round, and at the end.

next: the next round, or a rematch
"""

from engine.number_chain.events import NEXT_ROUND
from engine.number_chain.match import ROUNDS
from engine.number_chain.tracked import TrackedMatch

from ... import sheet
from ...sheet import Sheet as Sheet
from ..game import NumberChain, match_at


class Result(Sheet):
    next_label = "Next round"

    def header(self) -> tuple[str, str]:
        return f"After round {match_at(self.table).round}/{ROUNDS}", ""

    def next(self) -> None:
        self.table.apply(NEXT_ROUND())


class Final(sheet.Final):
    def next(self) -> None:
        self.table.start(NumberChain(TrackedMatch(match_at(self.table).seats)))
