"""Everything that screens work with, and the one door through which a game changes."""

from .clock import Clock
from .games import SEATING
from .storage.filing import Filing
from .storage.journal import Journal
from .storage.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .games import Game
    from .hardware.device import Device
    from .phone.hotspot import Hotspot

_UNDO_NAME_WIDTH = 36


class Table:
    """`device` is the hardware, for the few screens that are about it. Host tools open a table without."""

    device: "Device"

    def __init__(self) -> None:
        self.version = 0  # Counts every change, so that the screen and the save can follow.
        self.revision = 0  # Counts the changes to the table's game, so that a phone can say which it saw.
        self.jumps = 0  # Counts starts, undos and redos, after which an open menu may no longer apply.
        self.notices: list[tuple[str, str]] = []
        self.message: tuple[str, str] | None = None
        self.settings = Settings(self.notify, self.touch)
        self.journal = Journal("/data/table", "game", self.notify)
        self.clock = Clock()
        self.hotspot: Hotspot | None = None  # While phones are on.
        self.shown = self.journal  # The journal on screen: the table's, or practice's.
        self._filing = Filing(self.journal, self.clock, self.notify)
        self._tags: dict[int, list[str]] = {}
        self._take_names()

    @property
    def game(self) -> "Any":
        """The game on screen, or None. Each game's screens know its class."""
        return self.shown.game

    @property
    def is_practising(self) -> bool:
        return self.shown is not self.journal

    def practice(self) -> Journal:
        """Practice has a journal of its own, so that it never replaces the table's game. It may need `replay`."""
        return self.shown if self.is_practising else Journal("/data/practice", "practice", self.notify)

    def tags(self, width: int) -> list[str]:
        """Each seat's name for the screen, at most `width` pixels in the small font."""
        if not any(self.seating):
            return self.names
        if width not in self._tags:
            from .names.tags import shorten

            self._tags[width] = shorten(self.names, width)
        return self._tags[width]

    def set_seating(self, seating: list[str | None]) -> None:
        """For the roster, which makes it something that undo can take back."""
        self.settings.set("seating", seating)
        self._take_names()
        self._changed(self.journal)

    def replay(self) -> None:
        """Build the games from what was recorded. Call it once before anything else."""
        self.journal.replay()
        self._filing.follow(self.names)
        self.shown = self.practice() if self.settings.get("practising") else self.journal
        if self.is_practising:
            try:
                self.shown.replay()
            finally:
                if not self.shown.game:
                    self.shown = self.journal

    def show(self, practice: bool) -> None:
        """Go to the practice game, or back to the table's. Practice that is left gives up its memory."""
        if practice and not self.is_practising:
            self.shown = self.practice()
            self.shown.replay()
        elif self.is_practising and not practice:
            try:
                self.shown.save()
            except OSError:
                pass  # Reported when it first failed. It must not keep the table from its game.
            self.shown = self.journal
        self.settings.set("practising", practice or None)
        self._jump()

    def start(self, game: "Game") -> None:
        if game.is_practice and not self.is_practising:
            self.shown = self.practice()
            try:
                self.shown.replay()
            except Exception:
                pass  # Only undo needs the old game. One that cannot be rebuilt must not bar all new ones.
        self.show(game.is_practice)
        self.shown.start(game)
        self._changed(self.shown)

    def apply(self, event: bytes, step: bool = False, at_table: bool = False) -> None:
        """`step` marks one of a run of events of a kind, each replacing the last, that undo takes as one.

        It goes to the game on screen, or with `at_table` to the table's even during practice.
        """
        journal = self.journal if at_table else self.shown
        journal.apply(event, step)
        self._changed(journal)

    def undo(self) -> str | None:
        """Take back one thing, and say and return what it was."""
        undone = self._moved(self.shown.undo(self.tags(_UNDO_NAME_WIDTH)), True)
        self.say("UNDONE" if undone else "UNDO", undone or "Nothing to undo")
        self._jump()
        if self.is_practising and not self.game:
            self.show(False)
        return undone

    def redo(self) -> None:
        redone = self._moved(self.shown.redo(self.tags(_UNDO_NAME_WIDTH)), False)
        self.say("REDONE" if redone else "REDO", redone or "Nothing to redo")
        self._jump()

    def summary(self) -> "dict[str, Any]":
        """The game at the table, in the public JSON shape."""
        game = self.journal.game
        return game.summary(self.names) if game else {"game": None}

    def say(self, heading: str, line: str) -> None:
        """Show a passing message in the header. `heading` is in capitals."""
        self.message = (heading, line)
        self.version += 1

    def notify(self, title: str, text: str) -> None:
        """Show a notice that stays until it is dismissed."""
        self.notices.append((title, text))
        self.version += 1

    def touch(self) -> None:
        """Have the screen redrawn, and what changed saved."""
        self.version += 1

    def save(self) -> None:
        """Write whatever has changed. After an OSError, call it again: nothing is lost."""
        try:
            self._filing.save()
        finally:
            self.journal.save()
            self.shown.save()
            self.settings.save()

    def _take_names(self) -> None:
        self.seating: list[str | None] = self.settings.get("seating", [None] * 4)
        self.names = [name or f"P{seat + 1}" for seat, name in enumerate(self.seating)]
        self.stale_widths = list(self._tags)  # To be cut to again in the next pause, and not in a press.
        self._tags = {}

    def _moved(self, what: str | None, undone: bool) -> str | None:
        if what and self.shown.moved[0] == SEATING:
            from .names.roster import Roster

            return Roster(self).reseat(self.shown.moved, undone)
        return what

    def _changed(self, journal: Journal) -> None:
        self.version += 1
        if journal is self.journal:
            self.revision += 1
            self._filing.follow(self.names)

    def _jump(self) -> None:
        self._changed(self.shown)
        self.jumps += 1
