"""What a phone may ask for. Each names an outcome, and gives the event that leads there, or None if it is so already.

Two people who ask for the same thing at once therefore get it once.
"""

from ..errors import RuleError
from ..events import OneOf
from .events import CORRECT, ENTER_PENALTY, FLIP, SET_PIVOT
from .match import PIVOT, RELAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .tracked import TrackedMatch

_SIDE = OneOf("to", (PIVOT, RELAY))


def flip(match: "TrackedMatch", body: "dict[str, Any]") -> bytes | None:
    _SIDE.encode(body.get("to"))
    return None if body["to"] == match.condition else FLIP()


def pivot(match: "TrackedMatch", body: "dict[str, Any]") -> bytes | None:
    event = SET_PIVOT.from_json(body)
    return None if body["pivot"] == match.pivot else event


def penalty(match: "TrackedMatch", body: "dict[str, Any]") -> bytes | None:
    correction = CORRECT.from_json(body)
    if body["round"] != match.round:
        raise RuleError(f"this is round {match.round}; correct earlier rounds on the device")
    entered = match.hand(body["round"], body["seat"])
    if not entered:
        return ENTER_PENALTY.from_json(body)
    return None if entered == (body["cards"], body["wilds"]) else correction
