"""Finding the chains in a hand of card codes, without trying every three cards.

A set of numbers is an integer with bit n set for the number n, so one shift looks at every run at once.
"""

_COLUMN = sum([1 << tens for tens in range(0, 100, 10)])
_ENDS_IN_8 = _COLUMN << 8
_ENDS_IN_9 = _COLUMN << 9


def starts(hand: list[int]) -> list[int]:
    """Each n for which the hand can make n, n+1, n+2, lowest first."""
    # What the cards can read as. A `d?` is kept apart: it fits several places of a run, but fills only one.
    low = low_row = 0
    for code in hand:
        if code < 10:
            low |= _COLUMN << code
        elif code % 10:
            low |= 1 << code
        else:
            low_row |= 1023 << code
    middle, high = low >> 1, low >> 2
    found = low & middle & high
    if low_row:
        middle_row, high_row = low_row >> 1, low_row >> 2
        lower = low_row & middle | low & middle_row
        upper = middle_row & high | middle & high_row
        # A run that crosses a ten can use the `d?` of both sides.
        found |= lower & (high | high_row & _ENDS_IN_8) | upper & (low | low_row & _ENDS_IN_9)
    numbers: list[int] = []
    at = 0
    for byte in found.to_bytes(13, "little") if found else b"":
        if byte:
            numbers += [at + bit for bit in range(8) if byte >> bit & 1]
        at += 8
    return numbers


def ways(hand: list[int], start: int) -> list[list[int]]:
    """Each choice of cards for the run from `start`, in the run's order. Plain cards are tried first."""
    lows, middles, highs = _fitting(hand, start), _fitting(hand, start + 1), _fitting(hand, start + 2)
    return [[a, b, c] for a in lows for b in middles if b != a for c in highs if c != a and c != b]


def _fitting(hand: list[int], number: int) -> list[int]:
    units = number % 10
    codes = (number, number - units, units) if units and number > 10 else (number,)
    return [code for code in codes if code in hand]
