"""Cards. A card is its two characters: "83", or with one wild digit, "2?" or "?2"."""

from ..errors import RuleError

WILD = "?"

# "?" is special to shells, so it has plain spellings too.
_WILD_SPELLINGS = "?xXwW"


def parse_card(text: str) -> str:
    """The card that a person means by `text`."""
    if type(text) is not str or len(text) != 2:
        raise RuleError(f"{repr(text)} is not a card: a card has two digits, like 83, 07 or 2?")
    if text.isdigit() and len(text.encode()) == 2:
        return text
    if text[0] in _WILD_SPELLINGS and text[1] in _WILD_SPELLINGS:
        raise RuleError(f"{repr(text)} is not a card: only one digit can be wild")
    card = ""
    for sign in text:
        if sign not in "0123456789" and sign not in _WILD_SPELLINGS:
            raise RuleError(f"{repr(text)} is not a card: {repr(sign)} is neither a digit nor a wild (? or x)")
        card += WILD if sign in _WILD_SPELLINGS else sign
    return card


def follows(card: str, before: str) -> bool:
    """Whether `card` can start with the last digit of `before`."""
    return card[0] == before[1] or card[0] == WILD or before[1] == WILD
