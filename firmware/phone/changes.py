"""Every POST. Each change goes through the table, as a press does, and is on flash before it is confirmed.

FieldError means that a request is malformed, and any other ValueError that the game does not allow it.
"""

import json
from binascii import crc32

from micropython import const

from engine.errors import FieldError
from engine.events import Field

from ..parts import load
from .connection import Refused
from .routes import PEOPLE, routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .api import Api

_REMEMBERED = const(32)
_LONGEST_ID = const(40)


def answer(api: "Api", method: str, path: str, headers: dict[bytes, bytes], data: bytes) -> str | None:
    """Return what was undone or redone, if anything."""
    route = path[5:]
    if not path.startswith("/api/") or route not in routes():
        raise Refused(404, "there is no such route")
    if method != "POST":
        raise Refused(405, "that route takes another method")
    body = None
    if headers.get(b"content-type", b"").partition(b";")[0] == b"application/json":
        try:
            body = json.loads(data.decode())
        except (ValueError, RuntimeError):  # The second is JSON nested too deeply.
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
    checksum = crc32(request.encode()) >> 2  # Thirty bits take no heap.
    for made, said in api.made:
        if made == checksum:
            return said
    done: str | None = load("firmware.phone." + ("people" if route in PEOPLE else "playing")).change(api, route, body)
    api.made = api.made[1 - _REMEMBERED :] + [(checksum, done)]
    return done
