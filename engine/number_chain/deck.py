"""The practice deck: every pair of the digits 1 to 9, and `d?` and `?d` for each.

No card has a 0, so 0 can stand for the wild digit: a card's code is 83 for "83", 20 for "2?" and 2 for
"?2". Codes run from 1 to 99. Saves hold them, and bots reckon in them, which is quicker than in strings.
"""

from ..errors import RuleError
from .cards import WILD
from .match import penalty

DECK_SIZE = 99

# A table of the 99 names would take 4 KB of the Pico's heap.
_SIGNS = tuple(WILD + "123456789")


def encode(cards: list[str] | tuple[str, ...]) -> list[int]:
    codes = []
    for card in cards:
        try:
            first, last = card[0], card[1:]
            code = 10 * _SIGNS.index(first) + _SIGNS.index(last)
        except (IndexError, TypeError, ValueError):
            code = 0
        if not code:
            raise RuleError(f"{repr(card)} is not in the deck")
        codes.append(code)
    return codes


def decode(codes: list[int] | bytes) -> list[str]:
    if codes and not 0 < min(codes) <= max(codes) <= DECK_SIZE:
        raise RuleError(f"a card's code must be 1 to {DECK_SIZE}")
    return [_SIGNS[code // 10] + _SIGNS[code % 10] for code in codes]


def following(codes: list[int], digit: int) -> list[int]:
    """Those that can start with `digit`, which is 0 for a wild."""
    return [code for code in codes if code // 10 == digit or code < 10 or not digit]


def tally(codes: list[int]) -> tuple[int, int]:
    """How many are plain and how many wild."""
    plain = len([code for code in codes if code > 10 and code % 10])
    return plain, len(codes) - plain


def points(codes: list[int]) -> int:
    """What the cards would cost if left in hand."""
    return penalty(*tally(codes))
