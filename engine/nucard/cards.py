"""The cards. Each is a short string: a digit and a letter ("5A"), or one of the four authority cards.

Where the letter does not count, a bare digit ("5") may stand for a card.
"""

from ..errors import RuleError, check_range

DIGITS = "0123456789"
LETTERS = "ABCD"

HASH = "#"
CHANGE = "CHG"
DEFENDING = "DEF"
CAPTAIN = "CAP"
AUTHORITY = (HASH, CHANGE, DEFENDING, CAPTAIN)

DIGIT_CARDS = 40  # Not counting copies.
PACK_SIZE = 95


def copies(card: str) -> int:
    """How many of a card the pack holds."""
    return 3 if card[0] == "0" or card in (HASH, CHANGE, CAPTAIN) else 2


def digit_card_at(index: int) -> str:
    """Saves hold a card as this index: never change the order."""
    check_range("a packed card", index, 0, DIGIT_CARDS - 1)
    return DIGITS[index // len(LETTERS)] + LETTERS[index % len(LETTERS)]


def digit_card_index(card: str) -> int:
    return int(card[0]) * len(LETTERS) + LETTERS.index(card[1])


def is_digit(text: object) -> bool:
    return type(text) is str and len(text) == 1 and text in DIGITS


def is_digit_card(card: object) -> bool:
    return type(card) is str and len(card) == 2 and card[0] in DIGITS and card[1] in LETTERS


def check_card(card: str, bare: bool = False) -> None:
    """Refuse anything but a card or, with `bare`, a digit."""
    if not (is_digit_card(card) or card in AUTHORITY or (bare and is_digit(card))):
        raise RuleError(
            f"{repr(card)} is not a NUCARD card: give a digit and a letter A to D (5A), "
            + "or hash, change, defending or captain"
        )
