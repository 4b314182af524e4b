"""Adding up the digits left in a hand, card by card and seat by seat.

As for any strip, and action: the next seat
"""

from micropython import const

from engine.nucard.cards import DIGITS, PACK_SIZE
from engine.nucard.events import ADD_CARD, ENTER_SCORE, ERASE_CARD

from ....ui.fonts import ELLIPSIS
from ....ui.strip import Strip
from ..game import NARROW_NAME, match_at

_MOST_SHOWN = const(6)


class AddDigits(Strip):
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
        return f"{self.table.tags(NARROW_NAME)[match_at(self.table).unscored()[0]]}: add each digit"

    def add(self, key: str) -> None:
        self.table.apply(ADD_CARD(digit=key))

    def erase(self) -> None:
        if match_at(self.table).hand:
            self.table.apply(ERASE_CARD())

    def can_finish(self) -> bool:
        return True

    def finish(self) -> None:
        match = match_at(self.table)
        self.cursor = 0
        self.table.apply(ENTER_SCORE(seat=match.unscored()[0], score=match.hand_sum))
