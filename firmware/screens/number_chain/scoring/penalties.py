"""Counting what is left in a hand, seat by seat.

less: take one back    more: a card    action: a wild    next: the next seat    digit: the cards, # a wild
"""

from engine.number_chain.events import ENTER_PENALTY, TAP, TYPE_CARDS
from engine.number_chain.match import penalty
from engine.number_chain.tally import CARD, TAKE_BACK, WILD, Tally

from .... import intents
from ....ui.canvas import TOP, UP_TO, WIDTH, Canvas
from ....ui.fonts import ARROW, BOLD, MEDIUM, TINY
from ....ui.screen import Screen
from ..game import match_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.number_chain.tracked import TrackedMatch

    from ....ui.screen import Go

NAME_WIDTH = 40  # In a header, beside a few words.


class HandCounter(Screen):
    """What entering a penalty and correcting one share."""

    _typed: tuple[int, int] | None = None  # A lone digit just typed, and for which seat.

    @property
    def match(self) -> "TrackedMatch":
        return match_at(self.table)

    def counting(self) -> tuple[int, int, Tally]:
        """The round, the seat and its tally."""
        raise NotImplementedError

    def count(self, tap: str) -> None:
        raise NotImplementedError

    def type_cards(self, cards: int) -> None:
        raise NotImplementedError

    def less(self) -> None:
        self._tap(TAKE_BACK)

    def more(self) -> None:
        self._tap(CARD)

    def action(self) -> None:
        self._tap(WILD)

    def digit(self, digit: int) -> None:
        """A second digit makes tens, and a third starts again."""
        _, seat, tally = self.counting()
        if digit == intents.WILD:
            self._tap(WILD)
        elif self._typed == (tally.cards, seat):
            self._typed = None
            self.type_cards(tally.cards * 10 + digit)
        else:
            self._typed = (digit, seat)
            self.type_cards(digit)

    def draw(self, canvas: Canvas) -> None:
        round, seat, tally = self.counting()
        for y, count, word, face in (
            (TOP + 1, tally.cards, "card", ""),
            (TOP + 13, tally.wilds, "wild", "?"),
        ):
            canvas.pill(0, y, 9, 11)
            canvas.text(face, 3, y + 3, TINY, lit=False)
            canvas.text(f"{count} {word}{'' if count == 1 else 's'}", 13, y + 2, BOLD)
        cost = penalty(tally.cards, tally.wilds)
        canvas.digits(f"+{cost}", WIDTH - 2, TOP + 3, MEDIUM, UP_TO)
        before = self.match.totals()[seat] - (self.match.penalties(seat)[round - 1] or 0)
        canvas.text("Wild = 3", 0, TOP + 29)
        canvas.text(f"Total {before} {ARROW} {before + cost}", WIDTH - 2, TOP + 29, align=UP_TO)

    def _tap(self, tap: str) -> None:
        self._typed = None
        if self.counting()[2].allows(tap):
            self.count(tap)


class Penalties(HandCounter):
    labels = ("-", "Card", "Wild", "Next")

    def header(self) -> tuple[str, str]:
        _, seat, _ = self.counting()
        return f"{self.table.tags(NAME_WIDTH)[seat]}: left in hand", f"{seat + 1}/{self.match.seats}"

    def counting(self) -> tuple[int, int, Tally]:
        return self.match.round, self.match.unscored()[0], self.match.tally

    def count(self, tap: str) -> None:
        self.table.apply(TAP(tap=tap))

    def type_cards(self, cards: int) -> None:
        self.table.apply(TYPE_CARDS(cards=cards), merge=True)

    def next(self) -> "Go":
        _, seat, tally = self.counting()
        self._typed = None
        self.table.apply(ENTER_PENALTY(seat=seat, cards=tally.cards, wilds=tally.wilds))
        return None
