"""Which screen is showing. The game decides the bottom one; the others are opened over it."""

from ..intents import ACTION, LESS, MENU, MORE, NEXT, UNDO, WILD
from .screen import SCREENS, Leave, Screen, screen_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..table import Table
    from .screen import Go


class Navigator:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._jumps = table.jumps
        self.stack: list[Screen] = []

    @property
    def undo_means(self) -> str:
        return "BACK" if len(self.stack) > 1 else "UNDO"

    def handle(self, intent: int) -> None:
        screen = self.stack[-1]
        if intent <= WILD:
            self.go(screen.digit(intent))
        elif intent <= NEXT:
            if intent == ACTION and not screen.labels[ACTION - LESS] and self._table.device.controls.scheme.confirms:
                intent = NEXT
            if screen.labels[intent - LESS]:
                self.go(_press(screen, intent))
        elif intent == UNDO and len(self.stack) > 1:
            self.go(screen.back())
        elif intent == UNDO:
            self._table.undo()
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
        if self._jumps != table.jumps or not stack:
            self._jumps = table.jumps
            stack[:] = [self._game_screen()(table)]
        if then:
            stack.append(then)
        elif len(stack) == 1:
            wanted = self._game_screen()
            if type(stack[0]) is not wanted:
                stack[0] = wanted(table)
        while table.notices:
            stack.append(screen_class("notice.Notice")(table, *table.notices.pop()))

    def replace(self, *screens: Screen) -> None:
        """Show these in place of whatever the game would."""
        self._jumps = self._table.jumps
        self.stack[:] = list(screens)

    def bookmark(self) -> "list[Any]":
        """The open screens as JSON, or nothing if the game alone would bring the same back."""
        marks = []
        for screen in self.stack:
            if not screen.resumes:
                break
            kind = type(screen)
            marks.append([f"{kind.__module__[len(SCREENS) :]}.{kind.__name__}", screen.state()])
        return marks if len(marks) > 1 or (marks and marks[0][1]) else []

    def resume(self, marks: "list[Any]") -> None:
        try:
            self.stack[:] = [screen_class(name)(self._table, *state) for name, state in marks]
        except (ImportError, AttributeError, TypeError):
            pass  # Another version's screens. The game's own is the next best place.
        self.follow()

    def _game_screen(self) -> "Any":
        game = self._table.game
        return game.screen() if game else screen_class("home.Home")

    def _open_menu(self) -> None:
        menu = screen_class("menu.Menu")
        for depth, screen in enumerate(self.stack):
            if type(screen) is menu:
                del self.stack[depth + 1 :]
                return
        self.go(menu(self._table))


def _press(screen: Screen, intent: int) -> "Go":
    if intent == MORE:
        return screen.more()
    if intent == LESS:
        return screen.less()
    return screen.action() if intent == ACTION else screen.next()
