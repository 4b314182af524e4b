"""The routes. docs/phones.md describes each."""

import json

from microdot import Microdot
from micropython import const

from engine.errors import FieldError
from engine.events import Field

from .changes import Changes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from ..table import Table

_PAGE = const("/tableside.html")
_PIECE_BYTES = const(800)
_GAMES_A_REPLY = const(10)
_SECONDS = Field("seconds", 1_735_689_600, 4_102_444_799)  # 2025 to 2099.

_POLICY = const(
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; "
    "connect-src 'self'; form-action 'none'; frame-ancestors 'none'"
)
_JSON = const("application/json; charset=UTF-8")


def make_app(table: "Table", host: str, on_change: "Callable[[], None]") -> Microdot:
    api = _Api(table, host, on_change)
    app: Any = Microdot()
    app.before_request(api.guard)
    app.after_request(_mark)
    app.get("/api/state")(api.state)
    app.get("/")(api.page)
    app.get("/api/names")(api.names)
    app.get("/api/history")(api.history)
    app.get("/api/history.csv")(api.csv)
    app.post("/api/time")(api.set_time)
    app.post(f"/api/<re:{'|'.join(api.changes.names)}:change>")(api.change)
    app.errorhandler(404)(lambda _: _refusal(404, "there is no such route"))
    app.errorhandler(405)(lambda _: _refusal(405, "that route takes another method"))
    return app  # type: ignore[no-any-return]


class _Api:
    def __init__(self, table: "Table", host: str, on_change: "Callable[[], None]") -> None:
        self._table = table
        self._hosts = (host, host.replace("127.0.0.1", "localhost"))
        self._on_change = on_change
        self.changes = Changes(table)

    def guard(self, request: "Any") -> "Any":
        """Another site can neither send JSON here unasked, nor pass for this page under its own name."""
        host = request.headers.get("Host", self._hosts[0])
        if host not in self._hosts or request.headers.get("Origin", "http://" + host) != "http://" + host:
            return _refusal(403, f"only the page at http://{self._hosts[0]}/ is answered")
        if request.method != "POST":
            return None
        try:
            body = request.json
        except ValueError:
            return _refusal(400, "the body is not JSON")
        return None if isinstance(body, dict) else _refusal(400, "send a JSON object, as application/json")

    def page(self, request: "Any") -> "Any":
        return _pieces(_PAGE), {"Content-Type": "text/html; charset=UTF-8", "Content-Security-Policy": _POLICY}

    def state(self, request: "Any") -> "dict[str, Any]":
        table = self._table
        state = table.keeper.summary()
        state["revision"] = table.keeper.revision
        state["view_only"] = bool(table.settings.get("view-only"))
        state["has_time"] = table.keeper.clock.now() is not None
        return state

    def names(self, request: "Any") -> "dict[str, Any]":
        return {"roster": self._table.settings.get("roster", []), "seating": self._table.keeper.seating}

    def history(self, request: "Any") -> "Any":
        skip = request.args.get("skip", "0")
        if not (skip.encode().isdigit() and len(skip) < 9):
            return _refusal(400, "skip must be a whole number")
        return self._history_pieces(int(skip)), {"Content-Type": _JSON}

    def csv(self, request: "Any") -> "Any":
        from ..storage.history import History
        from ..storage.spreadsheet import csv_pieces

        return csv_pieces(History(self._table.notify), self._table.keeper.summary()), {
            "Content-Type": "text/csv; charset=UTF-8",
            "Content-Disposition": 'attachment; filename="tableside.csv"',
        }

    def set_time(self, request: "Any") -> "Any":
        try:
            self._table.keeper.clock.set(_SECONDS.encode(request.json.get("seconds")))
        except FieldError as error:
            return _refusal(400, str(error))
        return self.state(request)

    def change(self, request: "Any", change: str) -> "Any":
        if self._table.settings.get("view-only"):
            return _refusal(403, "phones are view-only; change that in the device's menu")
        try:
            said = self.changes.make(change, request.json)
        except FieldError as error:
            return _refusal(400, str(error))
        except ValueError as error:
            return _refusal(409, str(error))
        self._on_change()
        return dict(self.state(request), said=said)

    def _history_pieces(self, skip: int) -> "Iterator[str]":
        from ..storage.history import History

        history = History(self._table.notify)
        yield '{"count":' + str(len(history)) + ',"games":['
        for at, game in zip(range(_GAMES_A_REPLY), history.games(len(history) - 1 - skip, -1)):
            yield ("," if at else "") + json.dumps(game)
        yield "]}"


def _refusal(status: int, cause: str) -> "tuple[dict[str, str], int]":
    return {"error": cause}, status


def _mark(request: "Any", response: "Any") -> None:
    response.headers["Cache-Control"] = "no-store"
    response.headers["X-Content-Type-Options"] = "nosniff"


def _pieces(path: str) -> "Iterator[bytes]":
    with open(path, "rb") as file:
        while True:
            piece = file.read(_PIECE_BYTES)
            if not piece:
                return
            yield piece
