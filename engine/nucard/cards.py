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

# Saves hold a card as its index in here: never change the order.
CARDS = tuple([digit + letter for digit in DIGITS for letter in LETTERS]) + AUTHORITY
PACK_SIZE = 95

_NAMES = {CHANGE: "Make a Change", DEFENDING: "Defending", CAPTAIN: "Captain"}
_SPELLINGS = {
    "HASH": HASH,
    "CHANGE": CHANGE,
    "MAKEACHANGE": CHANGE,
    "DEFENDING": DEFENDING,
    "CAPTAIN": CAPTAIN,
}


def copies(card: str) -> int:
    """How many of a card the pack holds."""
    return 3 if card[0] == "0" or card in (HASH, CHANGE, CAPTAIN) else 2


_PACK = tuple([card for card in CARDS for _ in range(copies(card))])


def full_pack() -> list[str]:
    return list(_PACK)


def card_name(card: str) -> str:
    """What players call a card."""
    return _NAMES.get(card, card)


def card_at(index: int) -> str:
    check_range("a packed card", index, 0, len(CARDS) - 1)
    return CARDS[index]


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


def parse_card(text: str, bare: bool = False) -> str:
    """The card that someone typed, in any letter case. `hash` spells `#`. `bare` also admits a digit."""
    card = text.strip().upper()
    card = _SPELLINGS.get(card.replace("-", "").replace(" ", ""), card)
    if card in CARDS:
        return card
    check_card(text.strip(), bare)
    return card
