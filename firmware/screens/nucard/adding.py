"""Adding up the digits left in a hand, card by card and seat by seat.

AddDigits    as for any strip, and action: the next seat. With no card to erase, that key opens Sum
Sum          less: one less    more: one more    action: ten more    next: keep it    digit: the sum
"""

from micropython import const

from engine.nucard.cards import DIGITS, PACK_SIZE
from engine.nucard.events import ADD_CARD, ERASE_CARD
from engine.nucard.match import MOST_SCORE

from ...intents import ACTION, NEXT, WILD
from ...ui.fonts import CROSS, ELLIPSIS
from ...ui.screen import TO_GAME
from ...ui.stepper import Stepper
from ...ui.strip import Strip
from .game import NARROW_NAME, match_at
from .scores import enter_score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...ui.screen import Go

_MOST_SHOWN = const(6)


class AddDigits(Strip):
    _has_erased = False  # One press too many, in emptying a hand, must not open Sum.

    @property
    def guarded(self) -> tuple[int, ...]:  # type: ignore[override]
        """Two quick presses on a digit are two cards."""
        return (ACTION, NEXT) if self.labels[3] == self.finish_label else (ACTION,)

    @property
    def faces(self) -> dict[str, str]:  # type: ignore[override]
        return {} if match_at(self.table).hand or self._has_erased else {CROSS: "="}

    @property
    def erase_label(self) -> str:  # type: ignore[override]
        return "Sum" if self.faces else "Erase"

    def less(self) -> None:
        self._has_erased = False
        super().less()

    def more(self) -> None:
        self._has_erased = False
        super().more()

    def next(self) -> "Go":
        return self.digit(WILD) if self.labels[3] == "Sum" else super().next()

    def digit(self, digit: int) -> "Go":
        if digit == WILD and self.faces:
            self.cursor = 0
            return Sum(self.table, match_at(self.table).unscored()[0])
        return super().digit(digit)

    def header(self) -> tuple[str, str]:
        match = match_at(self.table)
        return f"{self.table.tags(NARROW_NAME)[match.unscored()[0]]}'s digits", f"cards: {len(match.hand)}"

    def wanted(self) -> str:
        return DIGITS if len(match_at(self.table).hand) < PACK_SIZE else ""

    def picture(self) -> str:
        match = match_at(self.table)
        cards = " ".join([f"({digit})" for digit in match.hand[-_MOST_SHOWN:]]) or "(_)"
        return f"{ELLIPSIS if len(match.hand) > _MOST_SHOWN else ''} {cards} = [{match.hand_sum}]"

    def prompt(self) -> str:
        """It names the seat, because a message may be covering the header."""
        name = self.table.tags(NARROW_NAME)[match_at(self.table).unscored()[0]]
        return f"{name}: digits, or = sum" if self.faces else f"{name}: add each digit"

    def add(self, key: str) -> None:
        self.table.apply(ADD_CARD(digit=key))

    def erase(self) -> None:
        self._has_erased = True
        if match_at(self.table).hand:
            self.table.apply(ERASE_CARD())

    def can_finish(self) -> bool:
        return True

    def finish(self) -> None:
        self.cursor, self._has_erased = 0, False
        enter_score(self.table, match_at(self.table).hand_sum)


class Sum(Stepper):
    labels = ("-", "+", "+10", "Next")
    highest = MOST_SCORE

    def __init__(self, table: "Table", seat: int, value: int = 0) -> None:
        super().__init__(table)
        self._seat, self.value = seat, value

    @property
    def unsaved(self) -> bool:  # type: ignore[override]
        return self.value > 0

    def state(self) -> "list[Any]":
        return [self._seat, self.value]

    def header(self) -> tuple[str, str]:
        return f"{self.table.tags(NARROW_NAME)[self._seat]}'s sum", ""

    def caption(self) -> list[str]:
        return ["digits'", "sum"]

    def action(self) -> None:
        self._change(self.value + 10, False)

    def next(self) -> "Go":
        if match_at(self.table).unscored()[:1] == [self._seat]:  # A phone may have been quicker.
            enter_score(self.table, self.value)
        return TO_GAME
