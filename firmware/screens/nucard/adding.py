"""Adding up the digits left in a hand, card by card and seat by seat.

As for any strip, and action: the next seat
"""

from engine.nucard.cards import DIGITS, PACK_SIZE

from ...ui.fonts import ELLIPSIS
from ...ui.strip import Strip
from .events import ADD_CARD, ENTER_SCORE, ERASE_CARD, score_event

_MOST_SHOWN = 6


class AddDigits(Strip):
    def header(self) -> tuple[str, str]:
        game = self.table.game
        return f"{self.table.tags(44)[game.match.unscored()[0]]}'s digits", f"cards: {len(game.hand)}"

    def wanted(self) -> str:
        return DIGITS if len(self.table.game.hand) < PACK_SIZE else ""

    def picture(self) -> str:
        game = self.table.game
        cards = " ".join([f"({digit})" for digit in game.hand[-_MOST_SHOWN:]]) or "(_)"
        return f"{ELLIPSIS if len(game.hand) > _MOST_SHOWN else ''} {cards} = [{game.hand_sum}]"

    def prompt(self) -> str:
        """It names the seat, because a message may be covering the header."""
        return f"{self.table.tags(44)[self.table.game.match.unscored()[0]]}: add each digit"

    def add(self, key: str) -> None:
        self.table.apply(bytes((ADD_CARD, int(key))))

    def erase(self) -> None:
        if self.table.game.hand:
            self.table.apply(bytes((ERASE_CARD,)))

    def ahead(self) -> tuple[str, ...]:
        return ("nucard.standings.Final",)

    def can_finish(self) -> bool:
        return True

    def finish(self) -> None:
        game = self.table.game
        self.cursor = 0
        self.table.apply(score_event(ENTER_SCORE, game.match.unscored()[0], game.hand_sum))
