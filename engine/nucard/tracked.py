"""A match as the device tracks it: with the hand that is being counted, and a method for each of its events."""

from ..errors import RuleError, check_range
from .cards import PACK_SIZE
from .match import ADD_DIGITS, COUNT_CARDS, PLAY, SCORING, Match, hand_score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from typing_extensions import Self


class TrackedMatch(Match):
    """`count`, or `hand` when digits are being added, belongs to the first seat that is still unscored."""

    def __init__(
        self,
        seats: int,
        number: str,
        placing: str = COUNT_CARDS,
        spares_allowed: bool = False,
        number_typed: bool = False,
    ) -> None:
        super().__init__(seats, number, placing, spares_allowed)
        self.number_typed = number_typed
        self.cards_drawn = 0  # For bearer. Once all have drawn, any further draw is to break a tie.
        self.dealt = False
        self.count = self.deal_size  # Hands stay near the size that they were dealt, so a count starts there.
        self.hand = ""

    @property
    def adds_digits(self) -> bool:
        return self.placing == ADD_DIGITS

    @property
    def hand_sum(self) -> int:
        return hand_score(ADD_DIGITS, list(self.hand))

    def draw_digit(self, seat: int, digit: str) -> None:
        self.enter_draw(seat, digit)
        self.cards_drawn = min(self.cards_drawn + 1, len(self.playing()))

    def draw_lowest(self, seat: int, card: str) -> None:
        """The outcome of the device's own draw for bearer. `card` is only for the event's words."""
        self.pick_bearer(seat)

    def deal(self) -> None:
        self._require("deal", PLAY)
        self.dealt = True

    def name_digit(self, digit: str | None) -> None:
        """There is one thing to match, so each kind of note replaces the other."""
        self.note_digit(digit)
        self.note_card(None)

    def cover_card(self, card: str) -> None:
        """A Captain was played on this card."""
        self.note_card(card)
        self.note_digit(None)

    def clear_note(self) -> None:
        self.name_digit(None)

    def set_count(self, cards: int) -> None:
        self._require("count cards", SCORING)
        self.count = cards

    def add_card(self, digit: str) -> None:
        self._require("add a card", SCORING)
        check_range("the cards in a hand", len(self.hand) + 1, 1, PACK_SIZE)
        self.hand += digit

    def erase_card(self) -> None:
        self._require("erase a card", SCORING)
        if not self.hand:
            raise RuleError("there is no card to erase")
        self.hand = self.hand[:-1]

    def enter_score(self, seat: int, score: int) -> None:
        counted = self.unscored()[:1]
        super().enter_score(seat, score)
        if seat in counted:
            self.count, self.hand = self.deal_size, ""

    def leave(self, seat: int) -> None:
        counted = self.unscored()[:1]
        super().leave(seat)
        self.cards_drawn = 0
        if seat in counted:
            self.count, self.hand = self.deal_size, ""

    def facts(self, values: "dict[str, Any]") -> "dict[str, Any]":
        """What an event's words may mention besides its own `values`, just before it happens."""
        return {
            "seat": (self.unscored() or [self.tenderer or 0])[0],
            "last_card": self.hand[-1:],
            "was": dict(enumerate(self.scores)).get(values.get("seat", 0)),
        }

    def pack(self) -> bytes:
        match = super().pack()
        head = bytes((self.number_typed, self.cards_drawn, self.dealt, self.count, len(match)))
        return head + match + self.hand.encode()

    @classmethod
    def unpack(cls, data: bytes) -> "Self":
        hand_at = 5 + data[4]
        match = super().unpack(data[5:hand_at])
        match.number_typed, match.cards_drawn, match.dealt, match.count = data[0] > 0, data[1], data[2] > 0, data[3]
        match.hand = data[hand_at:].decode()
        return match
