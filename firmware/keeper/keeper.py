"""The scorekeeper: the table's game and the practice game, and the order in which everything is saved."""

import struct
from binascii import crc32

from engine.seats import MOST_SEATS
from engine.words import later

from ..storage import files
from ..storage.history import History
from ..storage.people import People
from ..storage.settings import Settings
from .clock import Clock
from .journal import Journal, Mends
from .kept import ENDED, JUST_ENDED, KEEPERS, LEFT, START, UNFILED, UNFINISHED
from .line_up import LineUp
from .position import ID_BYTES
from .roster import Roster
from .seating import MERGED, REMOVED, Seating, read_event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..hardware.clock_module import ClockModule
    from ..news import News
    from ..storage.chapters import Chapter
    from .kept import KeptGame
    from .position import FindGame


class Keeper:
    """`find_game` gives a game's class from its code, and `upgrade` rewrites an old chapter. Call `replay` first.

    `journal` is the table's, and `shown` the one on screen, which may be practice's. `revision` is the news's
    version as of the last change to the table's game or its people.
    """

    def __init__(
        self,
        find_game: "FindGame",
        upgrade: "Callable[[Keeper, Chapter, int], None]",
        news: "News",
        clock_module: "ClockModule | None" = None,
    ) -> None:
        if files.exists(files.ARRIVING):
            from ..storage.arriving import finish

            finish(files.ARRIVING)
        self.find_game, self.news = find_game, news
        self._upgrade = lambda chapter, done: upgrade(self, chapter, done)
        self.revision = 0
        self.settings = Settings(news.notify, news.touch)
        self.people = People(self.settings.folder, news.notify)
        # While `people.version` is this, an upgrade could make them all again, so other saves need not wait for them.
        self.upgraded_people = 0
        self.shown = self.journal = Journal(
            "/data/table", later("game"), news.notify, find_game, self._upgrade, Mends(self.settings)
        )
        self.history = History(news.notify)
        for entry in self.journal.unfiled:  # The power may have gone after the journal was saved, before the settings.
            if struct.unpack_from(UNFILED, entry)[3] == self.settings.get("evening", 0) + 1:
                self.settings.set("evening", self.settings.get("evening", 0) + 1)
        self.clock = Clock(self.settings, clock_module)
        self.roster = Roster(self.people, self.settings, self.journal, self.changed)
        self.line_up = LineUp(self.roster, self.settings, self.journal, self.changed)
        self._followed: tuple[bytes, int | None] | None = None  # The game's id and `_outcome` at the last change.

    @property
    def is_practising(self) -> bool:
        return self.shown is not self.journal

    def rematch_seats(self, most: int = MOST_SEATS) -> int:
        """How many play the next game."""
        return self.line_up.next_seats(most)

    def practice_journal(self) -> Journal:
        """Practice has a journal of its own, so that it never replaces the table's game. It may need `replay`."""
        if self.is_practising:
            return self.shown
        return Journal("/data/practice", later("practice"), self.news.notify, self.find_game, self._upgrade)

    def replay(self) -> None:
        """Build the games from what was recorded."""
        self.journal.replay()
        self.changed()
        self.clock.is_carrying_on = bool(self.journal.game and not self.journal.game.match.finished)
        self.shown = self.practice_journal() if self.settings.get("practising") else self.journal
        if self.is_practising:
            try:
                self.shown.replay()
            finally:
                if not self.shown.game:
                    self.shown = self.journal

    def set_practising(self, practising: bool) -> None:
        """Go to the practice game, or back to the table's."""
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

    def start(self, game: "KeptGame") -> None:
        if game.is_practice:
            self.shown = self.practice_journal()
            self.shown.start(game, Seating([], []))
            self.changed(self.shown)
            return
        chairs = self.line_up.next()[0]
        self._leave_the_game()
        self.journal.start(game, Seating(chairs, chairs[: game.seats]))
        self.clock.note_play()
        self._followed = (self.journal.game_id, None)
        self.changed()

    def clear_table(self) -> None:
        """Put a finished game away. Whoever was to play next still does."""
        chairs, count = self.line_up.next()
        self.journal.start(None, Seating(chairs, [], count))
        self.changed()

    def apply(self, journal: Journal, event: bytes, merge: bool = False) -> None:
        journal.apply(event, merge)
        self.changed(journal)

    def undo(self, journal: Journal) -> bytes | None:
        """Take back one thing, and return its event. The game is then as it was just before that event."""
        event = journal.undo()
        if journal is not self.journal and not journal.game:  # Undo stops at the edge of practice.
            journal.redo()
            event = None
        self._moved(journal, event, False)
        return event

    def redo(self, journal: Journal) -> None:
        if journal is self.journal and (journal.next_redo() or b"")[:1] == bytes((START,)):
            self._leave_the_game()
        self._moved(journal, journal.redo(), True)

    def changed(self, journal: Journal | None = None) -> None:
        """Call it after changing a journal, by default the table's, or anyone's name."""
        self.news.touch()
        if journal is None or journal is self.journal:
            self.revision = self.news.version
            self._follow()

    def save(self) -> None:
        """Write whatever has changed. After an OSError, call it again: nothing is lost.

        Nothing may name a person before they are on flash.
        """
        try:
            self.people.save()
        finally:
            if not self.people.unsaved or self.people.version == self.upgraded_people:
                try:
                    self.journal.save()
                finally:
                    self.shown.save()
                    self.settings.save()

    def _leave_the_game(self) -> None:
        """Before the next one begins. If it was reopened, it may now count as it stands."""
        if self.journal.game_id and self._outcome() is None:
            self._queue_for_filing(self.journal.game_id, self.journal.opening(), LEFT)
        self._followed = (b"", None)

    def _follow(self) -> None:
        """Queue whichever games the history must look at. After an error in here, `replay` catches up."""
        journal, outcome = self.journal, self._outcome()
        game_id, before = self._followed or (journal.game_id, outcome)
        stage = UNFINISHED if outcome is None else ENDED
        if game_id != journal.game_id:  # Undo or redo has crossed from one game to another.
            if game_id and before is None:
                self._queue_for_filing(game_id, b"")
            if journal.game and (outcome is None or journal.is_mended or not journal.game.has_corrections):
                self._queue_for_filing(journal.game_id, journal.opening(), stage)
        elif outcome != before and journal.game:
            self._queue_for_filing(game_id, journal.opening(), JUST_ENDED if before is None else stage)
        self._followed = (journal.game_id, outcome)

    def _outcome(self) -> int | None:
        """A number that changes with anything that the history would show. None unless the game ended with places."""
        game = self.journal.game
        if game is None or not game.match.finished:
            return None
        if getattr(game.match, "ended_early", False) and not any(game.result().places):
            return None
        return crc32(game.pack(), crc32(Seating([], self.journal.seating.line_up).pack()))

    def _queue_for_filing(self, game_id: bytes, opening: bytes, stage: int = UNFINISHED) -> None:
        """A game may come to count as it last ended, or as it was left since, so only an end outdates those."""
        unfiled, has_ended = self.journal.unfiled, stage in (JUST_ENDED, ENDED)
        if stage == JUST_ENDED:
            self.clock.note_play(game_id)
        head = struct.pack(UNFILED, game_id, stage, self.clock.date_of(game_id), self.settings.get("evening", 0))
        for entry in [entry for entry in unfiled if entry.startswith(game_id)]:
            was = entry[ID_BYTES]
            if was == UNFINISHED or (was != JUST_ENDED and (has_ended or (was == stage and entry.endswith(opening)))):
                unfiled.remove(entry)
        for at, entry in enumerate(unfiled):
            if entry.startswith(game_id) and has_ended:
                unfiled[at] = entry[: len(head)] + opening  # It keeps its place, and the date on which it first ended.
                return
        unfiled.append(head + opening)

    def _moved(self, journal: Journal, event: bytes | None, is_done: bool) -> None:
        """After undo or redo. A removal or a merge is kept outside the journal, so it is undone or redone here."""
        if event and event[0] == KEEPERS and event[1] in (REMOVED, MERGED):
            self.roster.carry_out(is_done, *read_event(event))
        self.changed(journal)
