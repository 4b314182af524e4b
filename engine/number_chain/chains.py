"""Finding the chains in a hand of card codes, without trying every three cards.

A set of numbers is an integer with bit n set for the number n, so one shift looks at every run at once.
"""

_COLUMN = sum([1 << tens for tens in range(0, 100, 10)])
_ENDS_IN_8 = _COLUMN << 8
_ENDS_IN_9 = _COLUMN << 9


def readings(hand: list[int]) -> tuple[int, int]:
    """The numbers that the cards can read as: by any card but a `d?`, and by a `d?`.

    They are kept apart because a `d?` fits several places of one run, and can fill only one.
    """
    single = rows = 0
    for code in hand:
        if code < 10:
            single |= _COLUMN << code
        elif code % 10:
            single |= 1 << code
        else:
            rows |= 1023 << code
    return single, rows


def starts(hand: list[int]) -> list[int]:
    """Each n for which the hand can make n, n+1, n+2, lowest first."""
    low, low_row = readings(hand)
    middle, high = low >> 1, low >> 2
    found = low & middle & high
    if low_row:
        middle_row, high_row = low_row >> 1, low_row >> 2
        lower = low_row & middle | low & middle_row
        upper = middle_row & high | middle & high_row
        # A run that crosses a ten can use the `d?` of both sides.
        found |= lower & (high | high_row & _ENDS_IN_8) | upper & (low | low_row & _ENDS_IN_9)
    if not found:
        return []
    bits = f"{found:b}"
    numbers = []
    at = bits.rfind("1")
    while at >= 0:
        numbers.append(len(bits) - 1 - at)
        at = bits.rfind("1", 0, at)
    return numbers


def gaps(hand: list[int]) -> int:
    """The numbers that would make a chain with two of the cards, short of those that need two `d?`."""
    single, rows = readings(hand)
    either = single | rows
    neighbours = single & either >> 1 | rows & single >> 1
    split = single & either >> 2 | rows & single >> 2
    return neighbours << 2 | neighbours >> 1 | split << 1


def ways(hand: list[int], start: int) -> list[list[int]]:
    """Each choice of cards for the run from `start`, in the run's order. Plain cards are tried first."""
    lows, middles, highs = _fitting(hand, start), _fitting(hand, start + 1), _fitting(hand, start + 2)
    return [[a, b, c] for a in lows for b in middles if b != a for c in highs if c != a and c != b]


def _fitting(hand: list[int], number: int) -> list[int]:
    units = number % 10
    codes = (number, number - units, units) if units and number > 10 else (number,)
    return [code for code in codes if code in hand]
