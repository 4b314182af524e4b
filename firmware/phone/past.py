"""What phones may do to past games, and to the clock that dates them. Whatever is refused raises ValueError."""

from engine.errors import FieldError
from engine.events import Field
from engine.requests import check_was
from engine.words import later

from ..games import declared_by, requests_of
from ..history.records import MOST_POINTS, as_ended
from ..keeper.clock import A_NUDGE_S, from_text
from .http import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..history.past import PastGame
    from ..table import Table

_SECONDS = Field("seconds", 1_735_689_600, 4_102_444_799)  # From 2025 to 2099.
_SCORE = (Field("seat", 0, 62), Field("round", 1, 255), Field("points", -MOST_POINTS, MOST_POINTS))


def set_time(table: "Table", body: "dict[str, Any]") -> None:
    """A phone that has just come from abroad must not move a clock that is right."""
    seconds, now = _SECONDS.encode(body.get("seconds")), table.clock.now()
    if now is not None and table.settings.get("view-only"):
        return
    if now is not None and abs(seconds - now) > A_NUDGE_S and body.get("sure") is not True:
        raise ValueError("the device's clock differs by more than an hour; send sure to set it all the same", now)
    table.clock.set(seconds)
    table.touch()
    table.try_to_save()  # It dates the evening's games.


def change(table: "Table", route: str, body: "dict[str, Any]") -> None:
    if type(body.get("past")) is not str:
        raise FieldError("past must be the id of a past game")
    try:
        game = table.past().to_change(body["past"])
        if route == "past":
            _change(game, body)
        else:
            _correct(game, route, body)
    except OSError:
        raise Refused(507, later("the history could not be written; the device's flash may be full"))
    if body["past"] == table.game_id:
        table.report(later("A score was corrected"))
    table.touch()


def _change(game: "PastGame", body: "dict[str, Any]") -> None:
    """Every field is checked before anything changes."""
    for flag in ("removed", "ignored"):
        if type(body.get(flag, False)) is not bool:
            raise FieldError(flag + " must be true or false")
    try:
        minutes = from_text(body["date"]) if "date" in body else 0
    except ValueError:
        raise FieldError(later("date must be as 2026-03-01 19:40, from 1971 to 2099"))
    if "points" in body:
        seat, round, points = [field.encode(body.get(field.name)) for field in _SCORE]
        result = as_ended(game.game)
        scores = (result.rounds[seat] or [result.totals[seat]]) if seat < game.game.seats else []
        check_was(body, later("that score"), scores[round - 1] if round <= len(scores) else None)
        game.set_score(seat, round, points)
    if minutes:
        game.set_date(minutes)
    if "ignored" in body:
        game.set_ignored(body["ignored"])
    if "removed" in body:
        game.set_removed(body["removed"])


def _correct(game: "PastGame", route: str, body: "dict[str, Any]") -> None:
    """By a route of the live game: one that scores a seat, or an event that is about a round."""
    kept: Any = game.game
    requests = kept.has_corrections and route in declared_by(kept.code, "REQUESTS", ()) and requests_of(kept.code)
    events = [event for event in kept.events if event.name == route] if requests else []
    if hasattr(requests, route) and "seat" in body:
        correction = getattr(requests, route)(kept.match, body)
    elif events and "round" in [field.name for field in events[0].fields]:
        correction = events[0].from_json(body)
    else:
        raise ValueError(f"{route} cannot correct that game; use /api/past")
    if correction:
        game.apply(correction)
