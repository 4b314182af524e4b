"""Every card, listed."""

from ..errors import check_range
from .cards import AUTHORITY, DIGIT_CARDS, copies, digit_card_at

# Saves hold a card as its index in here: never change the order.
CARDS = tuple([digit_card_at(index) for index in range(DIGIT_CARDS)]) + AUTHORITY

_PACK = tuple([card for card in CARDS for _ in range(copies(card))])


def full_pack() -> list[str]:
    return list(_PACK)


def card_at(index: int) -> str:
    check_range("a packed card", index, 0, len(CARDS) - 1)
    return CARDS[index]
