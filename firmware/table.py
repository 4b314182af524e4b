"""Everything that screens work with, and the one door through which a game changes."""

from .storage.journal import Journal
from .storage.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .games import Game
    from .hardware.device import Device

_UNDO_NAME_WIDTH = 36


class Table:
    """`device` is the hardware, for the few screens that are about it. Host tools open a table without."""

    device: "Device"

    def __init__(self) -> None:
        self.version = 0  # Counts every change, so that the screen and the save can follow.
        self.jumps = 0  # Counts starts, undos and redos, after which an open menu may no longer apply.
        self.notices: list[tuple[str, str]] = []
        self.message: tuple[str, str] | None = None
        self.settings = Settings(self.notify, self.touch)
        self.journal = Journal("/data/table", "game", self.notify)
        self.names = ["P1", "P2", "P3", "P4"]
        self.shown = self.journal  # The journal on screen: the table's, or practice's.
        self._practice: Journal | None = None

    @property
    def game(self) -> "Any":
        """The game on screen, or None. Each game's screens know its class."""
        return self.shown.game

    def practice(self) -> Journal:
        """Practice has a journal of its own, so that it never replaces the table's game."""
        if not self._practice:
            self._practice = Journal("/data/practice", "practice", self.notify)
            self._practice.replay()
        return self._practice

    def tags(self, width: int) -> list[str]:
        """Each seat's name for the screen, at most `width` pixels in the small font."""
        return self.names

    def replay(self) -> None:
        """Build the games from what was recorded. Call it once before anything else."""
        self.journal.replay()
        if self._practice:
            self._practice.replay()
        if self.settings.get("practising") and self.practice().game:
            self.shown = self.practice()

    def show(self, practice: bool) -> None:
        """Go to the practice game, or back to the table's."""
        self.shown = self.practice() if practice else self.journal
        self.settings.set("practising", practice or None)
        self._jump(self.shown)

    def start(self, game: "Game") -> None:
        self.show(game.is_practice)
        self.shown.start(game)

    def apply(self, event: bytes, step: bool = False, at_table: bool = False) -> None:
        """`step` marks one of a run of events of a kind, each replacing the last, that undo takes as one.

        It goes to the game on screen, or with `at_table` to the table's even during practice.
        """
        (self.journal if at_table else self.shown).apply(event, step)
        self.version += 1

    def undo(self, at_table: bool = False) -> str | None:
        """Take back one thing, and say and return what it was."""
        journal = self.journal if at_table else self.shown
        undone = journal.undo(self.tags(_UNDO_NAME_WIDTH))
        self.say("UNDONE" if undone else "UNDO", undone or "Nothing to undo")
        self._jump(journal)
        if not self.shown.game and self.shown is self._practice:
            self.show(False)
        return undone

    def redo(self) -> None:
        redone = self.shown.redo(self.tags(_UNDO_NAME_WIDTH))
        self.say("REDONE" if redone else "REDO", redone or "Nothing to redo")
        self._jump(self.shown)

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
        self.journal.save()
        if self._practice:
            self._practice.save()
        self.settings.save()

    def _jump(self, journal: Journal) -> None:
        self.version += 1
        self.jumps += journal is self.shown
