"""Every POST. Each change goes through the table, as a press does, and is on flash before it is confirmed.

FieldError means that a request is malformed, and any other ValueError that the game does not allow it.
"""

import json

from micropython import const

from engine.errors import FieldError
from engine.events import Field
from engine.seats import MOST_SEATS

from ..games import TABLE_GAMES, declared_by, folder_of, title_of
from ..parts import load
from ..ui.undoing import undo
from .connection import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .api import Api

_REMEMBERED = const(32)
_LONGEST_ID = const(40)


def routes() -> dict[str, int]:
    """Each change's name, with the code of a game that has it, or 0."""
    found = {name: code for code, _, _ in TABLE_GAMES for name in declared_by(code, "REQUESTS", ())}
    return dict(found, time=0, name=0, undo=0)


def answer(api: "Api", method: str, path: str, headers: dict[bytes, bytes], data: bytes) -> str | None:
    """Return what was undone, if anything."""
    route = path[5:]
    if not path.startswith("/api/") or route not in routes():
        raise Refused(404, "there is no such route")
    if method != "POST":
        raise Refused(405, "that route takes another method")
    body = None
    if headers.get(b"content-type", b"").partition(b";")[0] == b"application/json":
        try:
            body = json.loads(data.decode())
        except ValueError:
            raise Refused(400, "the body is not JSON")
    if not isinstance(body, dict):
        raise Refused(400, "send a JSON object, as application/json")
    try:
        if route == "time":  # From 2025 to 2099.
            api.table.keeper.clock.set(Field("seconds", 1_735_689_600, 4_102_444_799).encode(body.get("seconds")))
            return None
        said = _once(api, route, body)
    except ValueError as error:
        raise Refused(400 if isinstance(error, FieldError) else 409, *error.args)
    api.on_change()
    if not api.save():
        raise Refused(507, "the device has the change but cannot save it; keep its power on")
    return said


def _once(api: "Api", route: str, body: "dict[str, Any]") -> str | None:
    """A request whose `id` was seen lately does nothing more."""
    table, request = api.table, body.get("id")
    if table.settings.get("view-only"):
        raise Refused(403, "phones are view-only; change that in the device's menu")
    if type(request) is not str or not 0 < len(request) <= _LONGEST_ID:
        raise FieldError(f"id must be text of 1 to {_LONGEST_ID} characters, new for each change")
    for made, said in api.made:
        if made == request:
            return said
    said = None
    if route == "undo":
        if Field("revision", 0, 1_000_000_000).encode(body.get("revision")) != api.revision:
            raise ValueError("the game has just changed; look again before undoing")
        said = undo(table)
        if not said:
            raise ValueError("there is nothing to undo")
    elif route == "name":
        from ..keeper.roster import Roster

        if type(body.get("name", 0)) not in (str, type(None)):
            raise FieldError("name must be text, or null for none")
        Roster(table.keeper).seat(Field("seat", 0, MOST_SEATS - 1).encode(body.get("seat")), body["name"])
    else:
        game, code = table.game, routes()[route]
        if not game or game.code != code:
            raise ValueError(f"no {title_of(code)} game is being played")
        event = getattr(load(f"engine.{folder_of(code)}.requests"), route)(game.match, body)
        if event:
            table.apply(event)
    api.made = api.made[1 - _REMEMBERED :] + [(request, said)]
    return said
