"""Loads screens just before they are needed and frees memory afterwards, both while nobody is waiting."""

import gc
import sys

from .intents import MENU
from .ui.screen import known_classes, screen_class
from .unloading import unload_all_but

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .table import Table
    from .ui.navigator import Navigator

_PAUSE_MS = 1200
_LOOKS_LIKE_A_HOLD_MS = 250
_MOST_DRAWINGS = 6
# Even an idle loop makes garbage. If that fills the heap, what is imported next is strewn all over it, and
# leaves no room in one piece for MicroPython's table of names when that doubles.
_IDLE_MS = 10_000


class Memory:
    def __init__(self, table: "Table", navigator: "Navigator", resident: list[str]) -> None:
        self._table = table
        self._stack = navigator.stack
        self._resident = resident
        self._modules = self._drawings = 0
        self._swept_for: type | None = None  # The top screen, when modules were last unloaded.
        self._steps: Iterator[int] = iter(())
        self._tidying = table.device.timers.add(self._step)
        self._holding = table.device.timers.add(self._load_for_hold)

    def in_use(self) -> None:
        """After each drawing. Imports or a long run of presses would fill the heap, and a press pay for it."""
        self._drawings += 1
        is_due = self._drawings >= _MOST_DRAWINGS or len(sys.modules) != self._modules
        self._tidy_in(0 if is_due else _PAUSE_MS)

    def anticipate(self) -> None:
        """A button is down that acts when it comes up."""
        self._tidy_in(_PAUSE_MS)
        self._holding.start(_LOOKS_LIKE_A_HOLD_MS)
        names = self._stack[-1].ahead()
        for name in names:
            screen_class(name)
        if names:
            self._load_tags()

    def release(self) -> None:
        """All at once, however long it takes."""
        self._modules = 0
        self._table.stale_widths.clear()  # Nothing may ask for memory first.
        for _ in self._tidy():
            pass

    def _load_for_hold(self) -> int | None:
        """The menu, or whichever screen undo may lead to. One at a time: it may yet be a tap."""
        hold, game = self._table.device.controls.deciding, self._table.game
        names = ("menu.Menu",) if hold == MENU else game.screens if hold and game and len(self._stack) == 1 else ()
        for name in names:
            if name not in known_classes:
                screen_class(name)
                return 0
        if names:
            self._load_tags()
        return None

    def _load_tags(self) -> None:
        """Another screen may want the players' names cut to another width."""
        if any(self._table.seating):
            __import__("firmware.names.tags")

    def _top(self) -> type | None:
        return type(self._stack[-1]) if self._stack else None

    def _step(self) -> int:
        for again in self._steps:
            return again
        self._steps = self._tidy()
        return _IDLE_MS

    def _tidy_in(self, ms: int) -> None:
        """Afresh: what is in use may have changed."""
        self._steps = self._tidy()
        self._tidying.start(ms)

    def _tidy(self) -> "Iterator[int]":
        """Collecting garbage now spares a press from it."""
        table = self._table
        while table.stale_widths:
            table.tags(table.stale_widths.pop())
            yield 0
        while len(sys.modules) != self._modules or self._top() is not self._swept_for:
            users = self._stack + [table.game, table.journal.game, table.hotspot]
            if (yield from unload_all_but(users, self._resident)):
                self._modules, self._swept_for = len(sys.modules), self._top()
                break
        yield 0
        self._drawings = 0
        gc.collect()
