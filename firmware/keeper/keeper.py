"""The one door through which a game changes, from a button, a phone or the host's command."""

from binascii import crc32
from struct import pack

from engine.seats import MOST_SEATS

from ..storage.settings import Settings
from .clock import Clock
from .filing import Filer
from .journal import Journal
from .kept import SEATING
from .spelling import nearest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..storage.files import Notify
    from .journal import FindGame
    from .kept import KeptGame


class Keeper:
    """`find_game` gives a game's class from its code, and `on_change` follows every change. Call `replay` first."""

    def __init__(self, find_game: "FindGame", notify: "Notify", on_change: "Callable[[], None]") -> None:
        self._find_game, self._notify, self._on_change = find_game, notify, on_change
        self.revision = 0  # Counts the changes to the table's game, so that a phone can say which it saw.
        self.interruptions = 0  # Counts starts, undos and redos, after which an open menu may no longer apply.
        self.settings = Settings(notify, on_change)
        self.journal = Journal("/data/table", "game", notify, find_game)
        self.shown = self.journal  # The journal on screen: the table's, or practice's.
        self.clock = Clock()
        self._filer = Filer(self.journal, self.clock, notify)
        self._take_names()

    @property
    def game(self) -> "KeptGame | None":
        """The game on screen."""
        return self.shown.game

    @property
    def is_practising(self) -> bool:
        return self.shown is not self.journal

    def practice_journal(self) -> Journal:
        """Practice has a journal of its own, so that it never replaces the table's game. It may need `replay`."""
        if self.is_practising:
            return self.shown
        return Journal("/data/practice", "practice", self._notify, self._find_game)

    def replay(self) -> None:
        """Build the games from what was recorded."""
        self.journal.replay()
        self._filer.follow(self.names)
        self.shown = self.practice_journal() if self.settings.get("practising") else self.journal
        if self.is_practising:
            try:
                self.shown.replay()
            finally:
                if not self.shown.game:
                    self.shown = self.journal

    def set_practising(self, practising: bool) -> None:
        """Go to the practice game, or back to the table's. Practice that is left gives up its memory."""
        if practising and not self.is_practising:
            self.shown = self.practice_journal()
            self.shown.replay()
        elif self.is_practising and not practising:
            try:
                self.shown.save()
            except OSError:
                pass  # Reported when it first failed. It must not keep the table from its game.
            self.shown = self.journal
        self.settings.set("practising", practising or None)
        self._interrupt()

    def start(self, game: "KeptGame") -> None:
        if game.is_practice and not self.is_practising:
            self.shown = self.practice_journal()
            try:
                self.shown.replay()
            except Exception:
                pass  # Only undo needs the old game. One that cannot be rebuilt must not bar all new ones.
        self.set_practising(game.is_practice)
        self.shown.start(game)
        self._changed(self.shown)

    def apply(self, event: bytes, merge: bool = False) -> None:
        """With `merge`, it replaces a recent event of its kind, so that undo takes a run of them as one."""
        self.shown.apply(event, merge)
        self._changed(self.shown)

    def undo(self) -> bytes | None:
        """Take back one thing, and return its event. The game is then as it was just before that event."""
        event = self.shown.undo()
        if event and event[0] == SEATING:
            self.set_seating(self.seatings_in(event)[0])
        self._interrupt()
        if self.is_practising and not self.game:
            self.set_practising(False)
        return event

    def redo(self) -> None:
        event = self.shown.redo()
        if event and event[0] == SEATING:
            self.set_seating(self.seatings_in(event)[1])
        self._interrupt()

    def set_seating(self, seating: list[str | None]) -> None:
        self.settings.set("seating", seating)
        self._take_names()
        self._changed(self.journal)

    def change_seating(self, seat: int, seating: list[str | None]) -> None:
        """As `set_seating`, but undo can take it back."""
        self.journal.apply(bytes((SEATING, seat)) + b"".join(map(_key, self.seating + seating)))
        self.set_seating(seating)

    def seatings_in(self, event: bytes) -> tuple[list[str | None], list[str | None]]:
        """Before and after a SEATING event."""
        by_key = {_key(name): name for name in self.settings.get("roster", [])}
        names = [by_key.get(event[at : at + 4]) for at in range(2, len(event), 4)]
        return names[:MOST_SEATS], names[MOST_SEATS:]

    def summary(self) -> "dict[str, Any]":
        """The game at the table, in the public JSON shape."""
        game = self.journal.game
        return game.summary(self.names) if game else {"game": None}

    def save(self) -> None:
        """Write whatever has changed. After an OSError, call it again: nothing is lost."""
        try:
            self._filer.save()
        finally:
            self.journal.save()
            self.shown.save()
            self.settings.save()

    def _take_names(self) -> None:
        self.seating: list[str | None] = self.settings.get("seating", [None] * MOST_SEATS)
        self.names = [name or f"P{seat + 1}" for seat, name in enumerate(self.seating + [None] * 6)]
        self.screen_names = [nearest(name) for name in self.names]

    def _changed(self, journal: Journal) -> None:
        self._on_change()
        if journal is self.journal:
            self.revision += 1
            self._filer.follow(self.names)

    def _interrupt(self) -> None:
        self._changed(self.shown)
        self.interruptions += 1


def _key(name: str | None) -> bytes:
    """An event has no room for whole names."""
    return pack(">I", crc32(name.encode()) if name else 0)
