"""Who is answered, which code answers, and the state. docs/phones.md describes each route."""

import json

from micropython import const

from ..parts import load
from .connection import JSON, STATE, Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from ..table import Table
    from ..ui.navigator import Navigator
    from .connection import Reply

DOWNLOADS = ("/", "/api/names", "/api/history", "/api/history.csv", "/api/standings")

_REVISIONS_AT_ONCE = const(1000)


class Api:
    def __init__(self, table: "Table", navigator: "Navigator", on_change: "Callable[[], None]") -> None:
        self.table = table
        self.navigator = navigator
        self.on_change = on_change
        self.made: list[tuple[int, str | None]] = []  # The checksums of the latest changes' ids, and what each said.
        self.host = ""
        self._stamped_at, self._poll = -1, b""
        self._offers: dict[str, Any] = {}
        self._first = table.settings.get("revision", 0) - table.keeper.revision

    @property
    def revision(self) -> int:
        """A number that goes up with each change to the game, and never repeats, even after a power cut.

        To that end the settings hold a number beyond any that a phone has seen, and the next boot starts there.
        """
        table = self.table
        revision: int = self._first + table.keeper.revision
        if revision >= table.settings.get("revision", 0):
            table.settings.set("revision", revision + _REVISIONS_AT_ONCE)
            self.save()
        return revision

    def offers(self) -> "dict[str, Any]":
        """The state's keys that say what can be done next. They are slow to work out, so they are kept."""
        if self._offers.get("revision") != self.revision:
            self._offers = load("firmware.phone.offers").offers(self.table)
            self._offers["revision"] = self.revision
        return self._offers

    def save(self, and_file: bool = False) -> bool:
        """Return whether it worked. The app's own save follows: it files a finished game, and reports a failure."""
        self.table.controls.contacts.was_blind = True
        try:
            self.table.keeper.save(and_file)
        except OSError:
            return False
        return True

    def is_unchanged(self, request: bytes) -> bool:
        """Whether it is a poll that has seen the latest state. This allocates nothing."""
        table = self.table
        return self._stamped_at == table.keeper.revision + table.settings.version and request.startswith(self._poll)

    def answer(self, words: list[str], headers: dict[bytes, bytes], body: bytes) -> "Reply":
        # Checking Origin and Host keeps out another site's page, even one whose name resolves to this address.
        own = self.host.encode()
        host = headers.get(b"host", own)
        origin = b"http://" + host
        if host not in (own, own.replace(b"127.0.0.1", b"localhost")) or headers.get(b"origin", origin) != origin:
            raise Refused(403, f"only the page at http://{self.host}/ is answered")
        path, _, query = words[1].partition("?")
        if path in DOWNLOADS[1:] and self.table.keeper.journal.unfiled:
            self.save(and_file=True)
        if path != "/api/state" and path not in DOWNLOADS:
            said = load("firmware.phone.changes").answer(self, words[0], path, headers, body)
            return 200, JSON, STATE, self._state({"said": said})
        if words[0] == "POST":
            raise Refused(405, "that route takes another method")
        if path in DOWNLOADS:
            return load("firmware.phone.downloads").answer(self, words, headers)  # type: ignore[no-any-return]
        if query == "seen=" + self._stamp():
            return 204, JSON, 0, ()
        return 200, JSON, STATE, self._state({})

    def _stamp(self) -> str:
        """A text that changes whenever anything on a page might. A poll sends back the last one that it saw."""
        keeper = self.table.keeper
        stamp = f"{self.revision}.{keeper.settings.version}.{int(keeper.clock.now() is None)}"
        self._stamped_at = keeper.revision + keeper.settings.version
        self._poll = f"GET /api/state?seen={stamp} ".encode()
        return stamp

    def _state(self, state: "dict[str, Any]") -> "Iterator[str]":
        table = self.table
        self.offers()
        yield ""
        state.update(table.keeper.summary())
        state.update(self.offers())
        state.update(stamp=self._stamp(), has_time=table.keeper.clock.now() is not None)
        state["view_only"] = bool(table.settings.get("view-only"))
        yield json.dumps(state, separators=(",", ":"))
