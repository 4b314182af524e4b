"""What `tableside check` can ask the referee. tools/tableside/commands/check.py gives the form."""

from ..errors import RuleError
from ..ruling import Ruling
from .cards import AUTHORITY, CAPTAIN, DIGITS, HASH
from .referee import rule_play, rule_tender
from .spelling import parse_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SUMMARY = "a play or a tender"
EXAMPLES = """\
A NUCARD card is a digit and a letter, or hash, change, defending or captain.
Type hash for #: a shell drops an unquoted # and the rest of the line.
  tableside check nucard play --top 5A 5C
  tableside check nucard play --top captain --beneath 5A 7A
  tableside check nucard play --top captain --captain 2 --beneath 5A,7B 7A
  tableside check nucard play --top hash --named 7 7D
  tableside check nucard tender --number 08031234567 0A 8B hash 3A 1C 2D 3B 4A 5A 6C 7D
"""


def caution(words: list[str], options: "dict[str, Any]") -> str | None:
    cards = _cards(words, "number" in options)
    if len(cards) < len(options.get("number", "")) and HASH not in cards:
        return "fewer cards than digits; if the shell dropped a #, type it as hash"
    return None


def _cards(words: list[str], bare: bool) -> list[str]:
    """Make a Change is one card in three words."""
    lower = [word.lower() for word in words]
    skipped = [
        at + step for at in range(len(words)) if lower[at : at + 3] == ["make", "a", "change"] for step in (0, 1)
    ]
    return [parse_card(word, bare) for at, word in enumerate(words) if at not in skipped]


def _play(words: list[str], top: str, beneath: str | None, named: str | None, captain: int) -> Ruling:
    if beneath is not None and named is not None:
        raise RuleError("--beneath is not allowed with --named: give one of them")
    top, cards = parse_card(top), _cards(words, False)
    to_match = named
    if beneath is not None:
        under, depth = _cards(beneath.replace(",", " ").split(), False), captain if top == CAPTAIN else 1
        if len(under) < depth:
            raise RuleError(f"--beneath needs {'two cards, the upper first, as in 5A,7B' if depth > 1 else 'a card'}")
        to_match = ([card for card in under[depth - 1 :] if card not in AUTHORITY] or under[-1:])[0]
    if to_match and top not in AUTHORITY:
        raise RuleError(f"{top} is itself the card to match: leave out --beneath and --named")
    if len(cards) > 1:
        return Ruling(False, f"a turn plays one card, not {len(cards)}")
    try:
        return rule_play(top, cards[0], to_match, captain)
    except RuleError as error:
        raise RuleError(f"{error}, with {'--named' if top == HASH else '--beneath'}")


def _tender(words: list[str], number: str, spares: bool) -> Ruling:
    return rule_tender(number, _cards(words, True), spares)


_PLAY_OPTIONS = {
    "top": {"required": True, "metavar": "CARD", "help": "the playground's top card"},
    "beneath": {
        "metavar": "CARD",
        "help": "the last digit card under a Captain or Make a Change; for --captain 2, the top two",
    },
    "captain": {"type": int, "choices": [1, 2], "default": 1, "help": "match one card beneath a Captain, or two"},
    "named": {"metavar": "DIGIT", "choices": list(DIGITS), "help": "the digit named for a #"},
}
_TENDER_OPTIONS = {
    "number": {"required": True, "help": "the NUCARD number, with its leading zeros"},
    "spares": {"action": "store_true", "help": "allow cards that the number does not need"},
}
QUESTIONS = (
    ("play", "one card laid on the playground", _play, _PLAY_OPTIONS),
    ("tender", "a whole hand, offered as the number; letters may be left off", _tender, _TENDER_OPTIONS),
)
