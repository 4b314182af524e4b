"""Counting the cards left in a hand, seat by seat, and correcting a count or a sum.

CountCards, Correct    less: one fewer    more: one more    next: keep it    digit: the number
Scores                 less: up    more: down    next: choose
"""

from engine.nucard.cards import PACK_SIZE
from engine.nucard.events import CORRECT, SET_COUNT
from engine.nucard.match import MOST_SCORE

from ...ui.lists import ListScreen
from ...ui.screen import TO_GAME
from ...ui.stepper import Stepper
from .game import NARROW_NAME, WHOLE_NAME, WIDE_NAME, match_at
from .scores import enter_score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go


class CountCards(Stepper):
    labels = ("-", "+", "", "Next")
    highest = PACK_SIZE

    @property
    def value(self) -> int:  # type: ignore[override]
        return match_at(self.table).count

    def header(self) -> tuple[str, str]:
        return f"{self._name()}: left in hand", ""

    def caption(self) -> list[str]:
        """It names the seat, because a message may be covering the header."""
        return ["card" if self.value == 1 else "cards", "held by", self._name()]

    def set(self, value: int) -> None:
        self.table.apply(SET_COUNT(cards=value), merge=True)

    def next(self) -> None:
        self.typing = False
        enter_score(self.table, self.value)

    def _name(self) -> str:
        return self.table.tags(NARROW_NAME)[match_at(self.table).unscored()[0]]


class Scores(ListScreen):
    def header(self) -> tuple[str, str]:
        return "Correct a score", ""

    def rows(self) -> "list[Row]":
        scores = match_at(self.table).scores
        return [self._row(seat, score) for seat, score in enumerate(scores) if score is not None]

    def _row(self, seat: int, score: int) -> "Row":
        return self.table.tags(WHOLE_NAME)[seat], str(score), lambda: Correct(self.table, seat, score)


class Correct(Stepper):
    labels = ("-", "+", "", "Save")

    def __init__(self, table: "Table", seat: int, score: int) -> None:
        super().__init__(table)
        self._seat, self.value = seat, score
        self.highest = MOST_SCORE if match_at(table).adds_digits else PACK_SIZE

    @property
    def unsaved(self) -> bool:  # type: ignore[override]
        """A phone that ends the game may have dropped the entry."""
        return match_at(self.table).scores[self._seat] not in (None, self.value)

    def state(self) -> "list[Any]":
        return [self._seat, self.value]

    def header(self) -> tuple[str, str]:
        return f"Correct {self.table.tags(WIDE_NAME)[self._seat]}", ""

    def caption(self) -> list[str]:
        return ["digits'", "sum"] if match_at(self.table).adds_digits else ["cards", "left"]

    def next(self) -> "Go":
        table = self.table
        if self.unsaved:
            table.apply(CORRECT(seat=self._seat, score=self.value))
            table.say("CORRECTED", f"{table.tags(NARROW_NAME)[self._seat]} is now {self.value}")
        return TO_GAME
