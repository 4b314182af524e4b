"""What a table does: the one door through which buttons, phones and the host's command change anything."""

from micropython import const

from engine.seats import LARGEST_TABLE
from engine.words import Words, later

from .keeper.journal import steps_around
from .keeper.kept import KEEPERS, START
from .keeper.roster import SPELT
from .keeper.seating import CHOSEN, GIVEN, MERGED, REMOVED, read_event
from .language import t
from .news import Report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from .hardware.controls import Controls
    from .hardware.device import Device
    from .history.past import Past
    from .keeper.journal import Journal
    from .keeper.keeper import Keeper
    from .keeper.kept import KeptGame
    from .storage.chapters import Chapter

    Shorten = Callable[[list[str], int], list[str]]

TAKE_TURNS = "take-turns"  # The setting by which each rematch is started by the next seat.

_NAME_WIDTH = const(36)  # What the longest description of a step leaves of the header.
_MOST_WAITING_BYTES = const(2500)  # Every save carries the games that wait to be filed.
_QUICK_FILES = const(4)
_MOST_WIDTHS = const(6)  # Enough for any screen. An evening's would be strewn all over the heap.
_KEEPERS_WORDS = {
    CHOSEN: later("Who plays next"),
    GIVEN: later("{name} given seat {seat}"),
    REMOVED: later("{name} removed"),
    MERGED: later("{name} merged"),
}


class Table:
    """A game's screens need only `game`, `start`, `apply`, `tags` and `say`.

    `shorten` cuts names to a width on the screen. The phones have a table that `is_remote`: it always plays the
    table's own game, even while practice is on the screen.
    """

    def __init__(self, keeper: "Keeper", device: "Device", shorten: "Shorten", is_remote: bool = False) -> None:
        self.keeper, self.device = keeper, device
        self.settings, self.clock = keeper.settings, keeper.clock
        self.roster, self.line_up = keeper.roster, keeper.line_up
        self.news, self.notify, self.touch = keeper.news, keeper.news.notify, keeper.news.touch
        self._shorten, self._is_remote = shorten, is_remote
        self._tagged: list[str] = []
        self._tags: dict[int, list[str]] = {}  # By width, because cutting takes a few milliseconds.

    @property
    def game(self) -> "KeptGame | None":
        """`Game.at` gives it with its own type."""
        return (self.keeper.journal if self._is_remote else self.keeper.shown).game

    @property
    def game_id(self) -> str:
        """Of the table's own game, as in the history."""
        return self.keeper.journal.game_id.hex()

    @property
    def revision(self) -> int:
        """It rises with each change to the table's own game, or to its people."""
        return self.keeper.revision

    @property
    def controls(self) -> "Controls":
        return self.device.controls

    @property
    def names(self) -> list[str]:
        """Who holds each seat of the table's own game."""
        return self.line_up.names()[0]

    @property
    def can_redo(self) -> bool:
        return self._journal().can_redo

    def screen_names(self) -> list[str]:
        return self.line_up.names()[1]

    def tags(self, width: int) -> list[str]:
        """Each seat's name, at most this many pixels wide in the small font."""
        names = self.screen_names()
        if names != self._tagged or (width not in self._tags and len(self._tags) == _MOST_WIDTHS):
            self._tagged, self._tags = names, {}
        if width not in self._tags:
            self._tags[width] = self._shorten(names, width)
        return self._tags[width]

    def summary(self) -> "dict[str, Any]":
        """The table's own game, in the public JSON shape."""
        game = self.keeper.journal.game
        return game.summary(self.names) if game else {"game": None}

    def say(self, heading: str, line: str) -> None:
        """Show a passing message, if this table's game is the one on the screen."""
        if self._journal() is self.keeper.shown:
            self.news.say(heading, line)

    def new_game(self, code: int, options: "dict[str, Any]") -> None:
        """Start a game of this kind, with the options of `POST /api/new`."""
        self.start(self.keeper.find_game(code).new(options))

    def rematch(self) -> None:
        """The same game with the same options, for whoever plays next."""
        game = self.game
        if game:
            self.new_game(game.code, dict({"seats": self.line_up.next_seats(game.most_seats)}, **game.options()))

    def start(self, game: "KeptGame") -> None:
        """With Take turns, the first turn moves on from the game that has just finished."""
        old = None if game.is_practice else self.keeper.journal.game
        if old and self.keeper.history.refused and sum(map(len, self.keeper.journal.unfiled)) > _MOST_WAITING_BYTES:
            self.notify(
                later("History is full"), later("No more games can wait to be filed. Choose History, Make room.")
            )
            if self._is_remote:
                raise ValueError(later("the history is full; make room on the device first"))
            return
        if old and old.match.finished and old.code == game.code and self.settings.get(TAKE_TURNS):
            seat = ((getattr(old.match, "first", 0) or 0) + 1) % game.seats
            event = game.offers("set_starter", seat)
            if event:
                game.apply(event(seat=seat))
        self.keeper.start(game)
        if not self._is_remote:
            self.keeper.set_practising(game.is_practice)
        if old and not old.match.finished:
            gesture = t(self.controls.scheme.hints[0])
            self.say(t("UNFINISHED GAME REPLACED"), t("{gesture} brings it back", gesture=gesture))
        self.report(later("New game"))

    def apply(self, event: bytes, merge: bool = False) -> None:
        """With `merge`, it replaces a recent event of its kind, so that undo takes a run of them as one."""
        self.keeper.apply(self._journal(), event, merge)

    def undo(self, steps: int = 1) -> bool:
        """Take back this many things, and say what the last was. Return whether there were that many."""
        for _ in range(steps):
            event = self.keeper.undo(self._journal())
        game, names = self.game, self.tags(_NAME_WIDTH)
        if not event:
            self.say(t("UNDO"), t("Nothing to undo"))
        elif game and event[0] not in (START, KEEPERS):
            self.say(t("UNDONE"), t(game.describe_undone(event, names)))
        else:
            self.say(t("UNDONE"), t(self._describe(game, event, names)))
        self.report(later("A step was undone"))
        return event is not None

    def redo(self, steps: int = 1) -> None:
        for _ in range(steps):
            event = self._journal().next_redo()
            words = self._describe(self.game, event, self.tags(_NAME_WIDTH)) if event else later("Nothing to redo")
            self.keeper.redo(self._journal())
        self.say(t("REDONE" if event else "REDO"), t(words))
        self.report(later("A step was redone"))

    def steps(self, most: int, has_whole_names: bool = False) -> tuple[list[str | Words], list[str | Words]]:
        """What undo would take back, nearest first, and what redo would do, likewise. It replays a chapter."""
        journal, names = self._journal(), self.names if has_whole_names else self.tags(_NAME_WIDTH)
        names = names + [f"P{seat + 1}" for seat in range(len(names), LARGEST_TABLE)]  # A step may add a seat.
        past: list[str | Words] = []
        future: list[str | Words] = []
        for event, position, is_done in steps_around(journal, most):
            if not (is_done and journal is not self.keeper.journal and event[0] == START):
                (past if is_done else future).append(self._describe(position.game, event, names, has_whole_names))
        return past[::-1], future

    def report(self, words: str | Words, is_score: bool = False, was_counted: bool = False) -> None:
        """After a change to the game. If it was not made at the buttons, whoever is there may need telling."""
        if self._is_remote and not self.keeper.is_practising:
            self.news.report = Report(words, is_score, was_counted)

    def has_practice(self) -> bool:
        """Whether there is a practice game to carry on with. It reads the flash."""
        return self.keeper.practice_journal().has_game

    def set_practising(self, practising: bool) -> None:
        self.keeper.set_practising(practising)

    # The history and the upgrades are imported where they are used, since the first picture seldom needs them.

    def open(self) -> None:
        """Build the games from what is on flash, upgrading it first if need be."""
        if self._must_upgrade():
            from .upgrading import upgrade

            upgrade(self.keeper)
        self.keeper.replay()
        if not self.settings.get(SPELT) and self.roster.people.get([1])[0]:
            from .upgrading import respell

            respell(self.keeper)

    def is_slow_to_open(self) -> bool:
        """Upgrading takes about half a second for each file of the history."""
        return self._must_upgrade() and len(self.keeper.history.pages()) > _QUICK_FILES

    def save(self) -> None:
        """Write whatever has changed, and then bring the history into step. After an OSError, call it again."""
        if self.keeper.journal.unfiled or self.clock.has_news:
            self.past().save()
        else:
            self.keeper.save()

    def try_to_save(self) -> None:
        """For whoever is about to read the history. If it fails, the app's own save reports that."""
        try:
            self.save()
        except OSError:
            pass

    def read_ahead(self) -> "Iterator[None]":
        """Short steps for idle moments, after which the names and the history open at once."""
        yield from self.roster.read_ahead()
        for page in self.keeper.history.pages():
            self.past().count_in(page)
            self.keeper.history.digest_a_file()
            yield

    def past(self) -> "Past":
        from .history.past import Past

        return Past(self.keeper)

    def _must_upgrade(self) -> bool:
        return self.keeper.journal.file.version == 1 or bool(self.settings.get("upgrading"))

    def _journal(self) -> "Journal":
        return self.keeper.journal if self._is_remote else self.keeper.shown

    def _describe(self, game: "KeptGame | None", event: bytes, names: list[str], is_whole: bool = False) -> str | Words:
        """An event that could be applied to `game`. If `is_whole`, anyone not in `names` has their whole name too."""
        if event[0] != KEEPERS:
            return game.describe(event, names) if game and event[0] != START else later("New game")
        what, number, seat = read_event(event)
        (person,) = self.roster.people.get([number])
        name = Words("no name") if not person else person.name if is_whole else person.screen_name
        return Words(_KEEPERS_WORDS.get(what, later("Seat {seat}: {name}")), seat=seat + 1, name=name)


def upgrade_chapter(keeper: "Keeper", chapter: "Chapter", done: int) -> None:
    """For the keeper, which meets an earlier release's chapters as undo reaches them."""
    from . import upgrading

    upgrading.upgrade_chapter(keeper, chapter, done)
