"""Which screen is showing. The game decides the bottom one; the others are opened over it."""

from micropython import const

from ..intents import ACTION, LESS, MENU, MORE, NEXT, UNDO, WAKE, WILD
from ..parts import load
from ..timers import ticks_diff
from .screen import SCREENS, Leave, Screen, screen_class
from .undoing import undo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..table import Table
    from .news import News
    from .screen import Go

_MENU = const("menu.Menu")
_NOTICE = const("notice.Notice")
_USED = ("used-undo", "used-menu")  # The settings that retire each hint.
_GUARD_MS = const(200)  # Nobody reads a new screen and answers it sooner than this.


class Navigator:
    """`bottom` gives the class of the screen that the game calls for."""

    def __init__(self, table: "Table", news: "News", bottom: "Callable[[], Any]") -> None:
        self._table = table
        self._news = news
        self._bottom = bottom
        self._interruptions = table.keeper.interruptions
        self.stack: list[Screen] = []
        self._changed_at: int | None = None  # When a press or a phone last changed the screen or the player.
        self._changed_by: int | None = None
        self._warned = False

    def hint(self) -> str:
        """How to undo or go back, and how to open the menu: each until it has been used."""
        settings = self._table.settings
        words = ("BACK" if len(self.stack) > 1 else "UNDO", "MENU")
        hints = zip(self._table.controls.scheme.hints, words, _USED)
        return "  ".join([f"{gesture}: {word}" for gesture, word, used in hints if not settings.get(used)])

    def handle(self, intent: int, key: int, began: int, at: int) -> None:
        """Handle a press that went down at `began` and acted at `at`. `key` is its intent before any highlight.

        For a moment after the screen or the player has changed, `next`, a guarded intent, or the key that made the
        change is taken for a double click, and ignored.
        """
        screen, table = self.stack[-1], self._table
        if intent == ACTION and table.controls.scheme.confirms and not screen.labels[ACTION - LESS]:
            intent = NEXT
        is_guarded, is_leaving = intent in screen.guarded, intent in (UNDO, MENU) and screen.unsaved
        is_hurried = self._changed_at is not None and abs(ticks_diff(began, self._changed_at)) < _GUARD_MS
        if is_hurried and (is_guarded or intent == NEXT or key == self._changed_by):
            return
        revision, undoes = table.keeper.revision, intent == UNDO and len(self.stack) == 1
        self._news.message = None
        self._warned = is_leaving and not self._warned
        if self._warned:
            table.say("NOT FINISHED", "Once more to leave")
        else:
            self._obey(screen, intent)
        has_moved = screen is not self.stack[-1]
        if has_moved or self._warned or intent == WAKE or (is_guarded and revision != table.keeper.revision):
            self._changed_at = at
            self._changed_by = None if undoes or intent == WAKE else key  # Two quick undos are meant.
        if has_moved and intent in (LESS, MORE):
            table.controls.ignore_held()  # Its repeats were meant for the screen that has gone.

    def _obey(self, screen: Screen, intent: int) -> None:
        if intent in (UNDO, MENU):
            self._table.settings.set(_USED[intent - UNDO], True)
        if intent <= WILD:
            self.go(screen.digit(intent))
        elif intent <= NEXT:
            if screen.labels[intent - LESS]:
                self.go(_press(screen, intent))
        elif intent == UNDO and len(self.stack) > 1:
            self.go(screen.back())
        elif intent == UNDO:
            undo(self._table)
            self.follow()
        elif intent == MENU:
            self._open_menu()

    def go(self, where: "Go") -> None:
        if isinstance(where, Leave):
            del self.stack[max(1, len(self.stack) - where.screens) :]
            where = where.then
        self.follow(where)

    def follow(self, then: Screen | None = None) -> None:
        """Catch up with the table, whoever changed it, and open `then`."""
        table, stack = self._table, self.stack
        if self._interruptions != table.keeper.interruptions or not stack:
            self._interruptions = table.keeper.interruptions
            stack.clear()
            stack.append(self._bottom()(table))
        if then:
            stack.append(then)
        elif len(stack) == 1:
            wanted = self._bottom()
            if type(stack[0]) is not wanted:
                stack[0] = wanted(table)
        while self._news.notices:
            stack.append(screen_class(_NOTICE)(table, *self._news.notices.pop()))

    def replace(self, *screens: Screen) -> None:
        """Show these in place of whatever the game would."""
        self._interruptions = self._table.keeper.interruptions
        self.stack[:] = list(screens)

    def bookmark(self) -> "list[Any]":
        """The open screens as JSON, or nothing if the game alone would bring the same back."""
        marks = []
        for screen in self.stack:
            if not screen.resumes:
                break
            marks.append([_name_of(type(screen)), screen.state()])
        return marks if len(marks) > 1 or (marks and marks[0][1]) else []

    def resume(self, marks: "list[Any]") -> None:
        try:
            self.stack[:] = [screen_class(present_name(name))(self._table, *state) for name, state in marks]
        except (ImportError, AttributeError, TypeError, ValueError, IndexError):
            pass  # Another version's screens. The game's own is the next best place.
        self.follow()

    def guard(self, at: int) -> None:
        """A phone has changed the screen. A press that is under way was meant for the one before."""
        self._changed_at, self._changed_by = at, None
        self._table.controls.ignore_held()

    def _open_menu(self) -> None:
        for depth, screen in enumerate(self.stack):
            if _is_menu(screen):
                del self.stack[depth + 1 :]
                return
        self.go(screen_class(_MENU)(self._table))


def _name_of(kind: "Any") -> str:
    return f"{getattr(kind, '__module__', '')[len(SCREENS) :]}.{kind.__name__}"


def _is_menu(screen: Screen) -> bool:
    return type(screen).__name__ == "Menu" and _name_of(type(screen)) == _MENU


def present_name(name: str) -> str:
    """A bookmark may name a file that has moved since. Its package's MOVED then says where to."""
    *packages, module, kind = name.split(".")
    moved = getattr(load(".".join([SCREENS[:-1]] + packages)), "MOVED", {})
    return ".".join(packages + [moved.get(module, module), kind])


def _press(screen: Screen, intent: int) -> "Go":
    if intent == MORE:
        return screen.more()
    if intent == LESS:
        return screen.less()
    return screen.action() if intent == ACTION else screen.next()
