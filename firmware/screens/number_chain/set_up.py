"""Starting a match.

less: one player fewer    more: one more    next: start
"""

from engine.number_chain.tracked import TrackedMatch

from ..players import Players
from .game import NumberChain


class SetUp(Players):
    def header(self) -> tuple[str, str]:
        return "Number Chain", ""

    def next(self) -> None:
        self.table.start(NumberChain(TrackedMatch(self.remember())))
