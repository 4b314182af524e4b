"""The changes to a game: starting one, and what its own requests.py and its declared events offer."""

import os

from micropython import const

from engine.events import Field, OneOf
from engine.seats import FEWEST_SEATS, LARGEST_TABLE

from ..games import Game, declared_by, game_class
from ..parts import load
from ..ui.undoing import redo, undo
from .courtesy import Courtesy
from .routes import public_names, requests_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .api import Api

_NAME_WIDTH = const(60)


def change(api: "Api", route: str, body: "dict[str, Any]") -> str | None:
    """Return what was undone or redone, if anything."""
    table, courtesy = api.table, Courtesy(api)
    if route in ("undo", "redo"):
        _check_revision(api, body)
        said: str | None = api.offers()[route]
        if not said:
            raise ValueError("there is nothing to " + route)
        (undo if route == "undo" else redo)(table)
        courtesy.follow("A step was " + route + "ne")
        return said
    if route == "new":
        names = public_names()
        OneOf("game", tuple(sorted(names))).encode(body.get("game"))
        _start(api, names[body["game"]], body, courtesy)
        return None
    game: Any = Game.at(table)
    requests = game and requests_of(game)
    if not requests:
        raise ValueError("this game is played on the device" if game else "no game is being played")
    if route == "rematch":
        _check_revision(api, body)
        if not game.match.finished:
            raise ValueError("this game is not over yet")
        again = {
            "game": table.keeper.summary()["game"],
            "seats": table.keeper.rematch_seats(game.most_seats),
        }
        again.update(requests.options(game.match) if hasattr(requests, "options") else {})
        _start(api, game.code, again, courtesy)
        return None
    is_its_own = route in declared_by(game.code, "REQUESTS")
    names_an_outcome = is_its_own and hasattr(requests, route)
    if names_an_outcome:
        event = getattr(requests, route)(game.match, body)
    elif route == "next":
        _check_revision(api, body)
        if not requests.allowed(game.match).get("next"):
            raise ValueError("the game is finished" if game.match.finished else "the game cannot move on yet")
        event = requests.advance(game.match, _seed())
    else:
        declared = [event for event in game.events if event.name == route]
        if not declared or not (is_its_own or game.offers(route)):
            raise ValueError(f"this game does not allow {route} now")
        event = declared[0].from_json(body)
        _check_revision(api, body)  # It names a step, so it must not happen twice.
    if event:
        is_score = names_an_outcome and "seat" in body
        was_counted = is_score and hasattr(requests, "counted") and requests.counted(game.match, event)
        # A seat that is not in the game has no name, and `apply` refuses it.
        words = game.describe(event, table.tags(_NAME_WIDTH) + [""] * LARGEST_TABLE)
        if route == "join":
            name = body.get("name")
            table.keeper.join(event, 0 if name is None else load("firmware.phone.people").number_of(table.keeper, name))
        else:
            table.apply(event)
        courtesy.follow(words, is_score, was_counted)
    return None


def _start(api: "Api", code: int, body: "dict[str, Any]", courtesy: Courtesy) -> None:
    table = api.table
    if table.game and not table.game.match.finished:
        if "revision" not in body:
            raise ValueError("that would replace an unfinished game; send the revision to do so")
        _check_revision(api, body)
    kind: Any = game_class(code)
    Field("seats", FEWEST_SEATS, kind.most_seats).encode(body.get("seats"))
    game = kind(requests_of(kind).start(body, _seed()))
    if body.get("people") is not None:
        load("firmware.phone.people").choose(table.keeper, body["people"], game.seats)
    table.start(game)
    courtesy.follow("New game")


def _check_revision(api: "Api", body: "dict[str, Any]") -> None:
    if Field("revision", 0, 1_000_000_000).encode(body.get("revision")) != api.revision:
        raise ValueError("the game has just changed; look again first")


def _seed() -> int:
    return int.from_bytes(os.urandom(6), "big")
