"""What `tableside check` can ask the referee. tools/tableside/commands/check.py gives the form."""

from ..ruling import Ruling
from .match import PIVOT, RELAY
from .referee import rule_chain, rule_play

SUMMARY = "a play or a chain"
EXAMPLES = """\
A Number Chain card is two digits. Type x for a wild's ?, which a shell may expand.
  tableside check number-chain play --floor 83 --condition pivot 33 37
  tableside check number-chain play --floor 81 --condition relay 12,2x,45
  tableside check number-chain chain 19 2x 21
"""


def _play(cards: list[str], floor: str, condition: str) -> Ruling:
    return rule_play(floor.strip(), condition, cards)


_PLAY_OPTIONS = {
    "floor": {"required": True, "metavar": "CARD", "help": "the floor card"},
    "condition": {"type": str.lower, "choices": (PIVOT, RELAY), "default": PIVOT, "help": "the tile (default: pivot)"},
}
QUESTIONS: tuple[object, ...] = (
    ("play", "cards laid on the floor, in order", _play, _PLAY_OPTIONS),
    ("chain", "three consecutive numbers, in any order", rule_chain, {}),
)
