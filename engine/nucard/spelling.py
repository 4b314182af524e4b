"""Cards as people say and type them."""

from .cards import AUTHORITY, CAPTAIN, CHANGE, DEFENDING, HASH, check_card, is_digit_card

_NAMES = {CHANGE: "Make a Change", DEFENDING: "Defending", CAPTAIN: "Captain"}
_SPELLINGS = {
    "HASH": HASH,
    "CHANGE": CHANGE,
    "MAKEACHANGE": CHANGE,
    "DEFENDING": DEFENDING,
    "CAPTAIN": CAPTAIN,
}


def card_name(card: str) -> str:
    """What players call a card."""
    return _NAMES.get(card, card)


def parse_card(text: str, bare: bool = False) -> str:
    """The card that someone typed, in any letter case. `hash` spells `#`. `bare` also admits a digit."""
    card = text.strip().upper()
    card = _SPELLINGS.get(card.replace("-", "").replace(" ", ""), card)
    if is_digit_card(card) or card in AUTHORITY:
        return card
    check_card(text.strip(), bare)
    return card
