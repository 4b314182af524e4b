"""Correcting an entry of any round.

Entries    less: up    more: down    next: choose
Correct    as for penalties, and next: keep it
"""

from engine.number_chain.events import CORRECT
from engine.number_chain.match import penalty
from engine.number_chain.tally import Tally

from ...ui.lists import ListScreen
from ...ui.screen import BACK, TO_GAME
from .game import match_at
from .penalties import NAME_WIDTH, HandCounter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go


class Entries(ListScreen):
    def header(self) -> tuple[str, str]:
        return "Correct a score", ""

    def rows(self) -> "list[Row]":
        """Every entry, and then each that has a wild again, with one wild fewer."""
        match, names = match_at(self.table), self.table.tags(NAME_WIDTH)
        rows, stray = [], []
        for round in range(1, match.round + 1):
            for seat in range(match.seats):
                hand = match.hand(round, seat)
                if hand:
                    rows.append(self._row(f"Round {round}: {names[seat]}", round, seat, *hand))
                if hand and hand[1]:
                    stray.append(self._row(f"R{round} {names[seat]} -1 wild", round, seat, hand[0], hand[1] - 1))
        return rows + stray or [("No scores yet", "", lambda: BACK)]

    def _row(self, label: str, round: int, seat: int, cards: int, wilds: int) -> "Row":
        return (
            label,
            str(penalty(cards, wilds)),
            lambda: Correct(self.table, round, seat, Tally.of(cards, wilds).taps),
        )


class Correct(HandCounter):
    next_label = "Save"

    def __init__(self, table: "Table", round: int, seat: int, taps: list[int]) -> None:
        super().__init__(table)
        self._round, self._seat, self._tally = round, seat, Tally(taps)
        self._tally.by_fives = False

    @property
    def unsaved(self) -> bool:  # type: ignore[override]
        """A phone that ends the game may have dropped the entry."""
        return self.match.hand(self._round, self._seat) not in (None, (self._tally.cards, self._tally.wilds))

    def state(self) -> "list[Any]":
        return [self._round, self._seat, self._tally.taps]

    def header(self) -> tuple[str, str]:
        return f"Correct {self.table.tags(NAME_WIDTH)[self._seat]}", f"Round {self._round}"

    def counting(self) -> tuple[int, int, Tally]:
        return self._round, self._seat, self._tally

    def count(self, tap: str) -> None:
        self._tally.count(tap)

    def type_cards(self, cards: int) -> None:
        self._tally.type_cards(cards)

    def next(self) -> "Go":
        hand = (self._tally.cards, self._tally.wilds)
        if self.unsaved:
            self.table.apply(CORRECT(round=self._round, seat=self._seat, cards=hand[0], wilds=hand[1]))
            self.table.say(
                "CORRECTED", f"{self.table.tags(NAME_WIDTH)[self._seat]} R{self._round} is now {penalty(*hand)}"
            )
        return TO_GAME
