"""The one door through which a game changes, from a button, a phone or the host's command."""

import struct
from binascii import crc32

from engine.seats import FEWEST_SEATS, MOST_SEATS

from ..parts import load
from ..storage.people import People
from ..storage.settings import Settings
from .clock import Clock
from .journal import Journal
from .kept import KEEPERS, UNFILED
from .seating import JOINED, MERGED, REMOVED, Seating, read_event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..storage.chapter import Chapter
    from ..storage.files import Notify
    from ..storage.people import Person
    from .kept import KeptGame
    from .position import FindGame


class Keeper:
    """`find_game` gives a game's class from its code, and `on_change` follows every change. Call `replay` first.

    Work that is seldom needed is in modules that take a keeper, and are loaded only for it: roster.py,
    naming.py, filing.py, past.py, standings.py and upgrading.py.
    """

    def __init__(self, find_game: "FindGame", notify: "Notify", on_change: "Callable[[], None]") -> None:
        self.find_game, self.notify, self._on_change = find_game, notify, on_change
        self.revision = 0  # Counts the changes to the table's game, so that a phone can say which it saw.
        self.interruptions = 0  # Counts starts, undos and redos, after which an open menu may no longer apply.
        self.settings = Settings(notify, on_change)
        self.people = People(self.settings.folder, notify)
        # While `people.version` is this, an upgrade could make them all again, so other saves need not wait for them.
        self.upgraded_people = 0
        self.journal = Journal("/data/table", "game", notify, find_game, self._upgrade)
        self.shown = self.journal  # The journal on screen: the table's, or practice's.
        self.clock = Clock(self.settings)
        self._names_for: object = None
        self._names: tuple[list[str], list[str]] = ([], [])
        self._followed: tuple[bytes, int | None] = (b"", None)  # The game's id and `_outcome` at the last change.

    @property
    def game(self) -> "KeptGame | None":
        """The game on screen."""
        return self.shown.game

    @property
    def is_practising(self) -> bool:
        return self.shown is not self.journal

    @property
    def names(self) -> list[str]:
        """Who holds each seat of the table's game. A guest is P1, P2 and so on."""
        return self._named()[0]

    @property
    def screen_names(self) -> list[str]:
        return self._named()[1]

    def persons(self, numbers: list[int]) -> "list[Person | None]":
        """Look people up by number. A guest is None, and someone who was merged is whoever they were merged into."""
        merged = self.settings.get("merged", {})
        return self.people.get([merged_into(merged, number) for number in numbers] if merged else numbers)

    def chairs(self) -> list[int]:
        """Who sits in each chair, less anyone who has been removed or would sit twice."""
        chairs: list[int] = []
        for person in self.persons(self.journal.seating.chairs):
            chairs.append(person.number if person and not person.is_removed and person.number not in chairs else 0)
        return chairs

    def next_line_up(self) -> tuple[list[int], int]:
        """The chairs for the next game, and how many play: whoever was chosen, or else all who have not left."""
        chairs, seating, game = self.chairs(), self.journal.seating, self.journal.game
        if seating.chosen or not game:
            return chairs, seating.chosen or self.settings.get("seats", FEWEST_SEATS)
        left = game.leavers()
        if game.seats - len(left) < FEWEST_SEATS:
            left = []
        for seat in reversed(left):
            person = seating.line_up[seat]
            if person in chairs if person else not chairs[seat]:
                chairs.pop(chairs.index(person) if person else seat)
        return chairs, game.seats - len(left)

    def rematch_seats(self, most: int = MOST_SEATS) -> int:
        return max(FEWEST_SEATS, min(most, self.next_line_up()[1]))

    def practice_journal(self) -> Journal:
        """Practice has a journal of its own, so that it never replaces the table's game. It may need `replay`."""
        if self.is_practising:
            return self.shown
        return Journal("/data/practice", "practice", self.notify, self.find_game, self._upgrade)

    def replay(self) -> None:
        """Build the games from what was recorded."""
        settings = self.settings
        if 1 in (self.journal.file.version, settings.format) or settings.get("seating") or settings.get("roster"):
            load("firmware.keeper.upgrading").upgrade(self)
        self.journal.replay()
        self._follow()
        if self.journal.game and not self.journal.game.match.finished:
            self.clock.carry_on()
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
        self._interrupt()

    def start(self, game: "KeptGame", chairs: list[int] | None = None) -> None:
        """Its line-up is the first of `chairs`, or by default of `next_line_up`."""
        self.set_practising(game.is_practice)
        if game.is_practice:
            self.shown.start(game, Seating([], []))
        else:
            chairs = chairs or self.next_line_up()[0]
            self.journal.start(game, Seating(chairs, chairs[: game.seats]))
            self.clock.note_play()
            self._followed = (self.journal.game_id, None)
        self.changed(self.shown)

    def apply(self, event: bytes, merge: bool = False) -> None:
        """With `merge`, it replaces a recent event of its kind, so that undo takes a run of them as one."""
        self.shown.apply(event, merge)
        self.changed(self.shown)

    def join(self, event: bytes, person: int) -> None:
        """Apply the game's `event` for a newcomer, and give the new seat to this person, or for 0 to a guest."""
        journal, chairs = self.journal, self.chairs()
        line_up = journal.seating.line_up[: journal.game.seats if journal.game else 0]
        if person and person in [found.number for found in self.persons(line_up) if found]:
            raise ValueError("that person is in this game already")
        journal.apply(event)
        if not (person and person in chairs[: len(line_up)]):
            chairs = [0 if other == person else other for other in chairs]
            chairs[len(line_up)] = person
        journal.apply(Seating(chairs, line_up + [person], journal.seating.chosen).as_event(JOINED, person))
        self.changed(journal)

    def undo(self) -> bytes | None:
        """Take back one thing, and return its event. The game is then as it was just before that event."""
        event = self.shown.undo()
        if self.is_practising and not self.game:  # Undo stops at the edge of practice.
            self.shown.redo()
            event = None
        self._moved(event, False)
        return event

    def redo(self) -> None:
        self._moved(self.shown.redo(), True)

    def summary(self) -> "dict[str, Any]":
        """The game at the table, in the public JSON shape."""
        game = self.journal.game
        if not game:
            return {"game": None}
        return game.summary(self.names)

    def changed(self, journal: Journal) -> None:
        """Call it after changing a journal, or anyone's name. A game whose outcome has changed is to be filed."""
        self._on_change()
        if journal is self.journal:
            self.revision += 1
            self._follow()

    def save(self, and_file: bool = True) -> None:
        """Write whatever has changed. After an OSError, call it again: nothing is lost.

        Nothing may name a person before they are on flash, and the history only ever follows the journal.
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
        if and_file and self.journal.unfiled:
            load("firmware.keeper.filing").file_games(self)

    def _named(self) -> tuple[list[str], list[str]]:
        """Whole names and screen names, by seat. They are read from flash only after a change."""
        journal = self.journal
        seats = max(MOST_SEATS, journal.game.seats if journal.game else 0)
        line_up = journal.seating.line_up[:seats]
        if self._names_for != (line_up, self.people.version):
            self._names = names_of(self.persons(line_up))
            self._names_for = (line_up, self.people.version)
        return self._names

    def _follow(self) -> None:
        """Queue the game for filing if its outcome has changed. After an error in here, `replay` catches up."""
        (game_id, before), outcome = self._followed, self._outcome()
        if outcome != before and game_id == self.journal.game_id and self.journal.game:
            self._queue_for_filing(before is None)
        self._followed = (self.journal.game_id, outcome)

    def _outcome(self) -> int | None:
        """A number that changes with anything that the history would show. None unless the game is finished."""
        game = self.journal.game
        if game is None or not game.match.finished:
            return None
        return crc32(game.pack(), crc32(Seating([], self.journal.seating.line_up).pack()))

    def _queue_for_filing(self, has_just_ended: bool) -> None:
        journal = self.journal
        if has_just_ended:
            self.clock.note_play()
        minutes = (self.clock.now() or 0) // 60 if has_just_ended else 0
        head = struct.pack(UNFILED, journal.game_id, has_just_ended, minutes, self.settings.get("evening", 0))
        for at, entry in enumerate(journal.unfiled):
            if entry.startswith(journal.game_id):  # It keeps its place, and the date on which it first ended.
                journal.unfiled[at] = journal.opening(entry[: len(head)] if entry[len(journal.game_id)] else head)
                return
        journal.unfiled.append(journal.opening(head))

    def _moved(self, event: bytes | None, is_done: bool) -> None:
        """After undo or redo. A removal or a merge is kept outside the journal, so it is undone or redone here."""
        if event and event[0] == KEEPERS and event[1] in (REMOVED, MERGED):
            load("firmware.keeper.roster").Roster(self).carry_out(is_done, *read_event(event))
        self._interrupt()

    def _interrupt(self) -> None:
        self.changed(self.shown)
        self.interruptions += 1

    def _upgrade(self, chapter: "Chapter", done: int) -> None:
        load("firmware.keeper.upgrading").upgrade_chapter(self, chapter, done)


def merged_into(merged: dict[str, int], number: int) -> int:
    """`merged` is the setting: for each person who was merged, the one who was kept."""
    for _ in merged:
        number = merged.get(str(number), number)
    return number


def names_of(persons: "list[Person | None]") -> tuple[list[str], list[str]]:
    """Each seat's whole name, and its screen name."""
    names = [person.name if person else f"P{seat + 1}" for seat, person in enumerate(persons)]
    return names, [person.screen_name if person else name for person, name in zip(persons, names)]
