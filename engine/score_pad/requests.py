"""What a phone may ask for. A score names an outcome, so two people who send the same one get it once."""

from ..errors import FieldError
from ..events import OneOf
from ..requests import check_was
from ..seats import check_seat
from .events import SCORE, SET_LIMIT, SIT_OUT
from .match import BLANK, BY_ROUNDS, HIGHEST_WINS, ROUNDS, SAT_OUT, Match
from .presets import PRESETS, own_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_WINS = OneOf("wins", ("lowest", "highest"))
_ENDS = OneOf("ends", ("total", "rounds"))


def start(body: "dict[str, Any]", seed: int) -> Match:
    """Any `game` but a preset is the table's own."""
    known = [preset for preset in PRESETS if preset[0] == body["game"]]
    if known:
        name, title, rules, limit = known[0]
    else:
        rules = HIGHEST_WINS * _WINS.encode(body.get("wins")) + BY_ROUNDS * _ENDS.encode(body.get("ends", "total"))
        name, title, rules, limit = own_game(body["title"] if type(body.get("title")) is str else "", rules, 0)
    if "limit" in body:
        limit = SET_LIMIT.fields[0].encode(0 if body["limit"] is None else body["limit"])
    return Match(body["seats"], name, title, rules, limit)


def options(match: Match) -> "dict[str, Any]":
    return options_of(match.name, match.title, match.rules, match.limit)


def options_of(name: str, title: str, rules: int, limit: int) -> "dict[str, Any]":
    """Those that start a game like this line of PRESETS."""
    wins, ends = _WINS.decode(bool(rules & HIGHEST_WINS)), _ENDS.decode(bool(rules & BY_ROUNDS))
    return {"title": title, "wins": wins, "ends": ends, "limit": limit}


def allowed(match: Match) -> "dict[str, Any]":
    due = [seat for seat, entry in enumerate(match.entries(match.round)) if entry == BLANK]
    return {
        "score": not match.finished and match.round <= ROUNDS and due,
        "set_limit": True,
        "play_on": match.may("play_on"),
    }


def score(match: Match, body: "dict[str, Any]") -> bytes | None:
    """Without `ended`, whoever ended the round stays as it is."""
    for flag in ("ended", "sat_out"):
        if type(body.get(flag, False)) is not bool:
            raise FieldError(flag + " must be true or false")
    event = SIT_OUT.from_json(body)
    round, seat, entry, ended = body["round"], body["seat"], SAT_OUT, False
    check_seat(seat, match.seats)
    present, had_ended = match.scored(round)[seat], match.ender(round) == seat
    if not body.get("sat_out"):
        entry, ended = body.get("points"), body.get("ended", had_ended)  # type: ignore[assignment]
        event = SCORE(round=round, seat=seat, points=entry, ended=int(ended))
    if (entry, ended) == (match.entries(round)[seat], had_ended):
        return None
    check_was(body, "that score", present if present < BLANK else None)
    return event
