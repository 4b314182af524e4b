"""The practice deck: every pair of the digits 1 to 9, and `d?` and `?d` for each.

No card has a 0, so 0 can stand for the wild digit: a card's code is 83 for "83", 20 for "2?" and 2 for
"?2". Codes run from 1 to 99. Saves hold them, and bots reckon in them, which is quicker than in strings.
"""

from ..errors import RuleError
from .cards import WILD
from .match import penalty

DECK = tuple([f"{code:02}".replace("0", WILD) for code in range(1, 100)])
_CODES = {card: at + 1 for at, card in enumerate(DECK)}


def encode(cards: list[str] | tuple[str, ...]) -> list[int]:
    try:
        return [_CODES[card] for card in cards]
    except KeyError as error:
        raise RuleError(f"{repr(error.args[0])} is not in the deck")


def decode(codes: list[int] | tuple[int, ...] | bytes) -> list[str]:
    for code in codes:
        if not 0 < code < 100:
            raise RuleError(f"no card has the code {code}")
    return [DECK[code - 1] for code in codes]


def tally(codes: list[int]) -> tuple[int, int]:
    """How many are plain and how many wild."""
    plain = len([code for code in codes if code > 10 and code % 10])
    return plain, len(codes) - plain


def points(codes: list[int]) -> int:
    """What the cards would cost if left in hand."""
    return penalty(*tally(codes))
