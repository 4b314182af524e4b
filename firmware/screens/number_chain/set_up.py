"""Starting a match.

less: one player fewer    more: one more    next: start
"""

from engine.number_chain.match import Match

from ..players import Players
from .game import NumberChain


class SetUp(Players):
    def header(self) -> tuple[str, str]:
        return "Number Chain", ""

    def ahead(self) -> tuple[str, ...]:
        return ("number_chain.play.Play",)

    def next(self) -> None:
        self.table.start(NumberChain(Match(self.remember())))
