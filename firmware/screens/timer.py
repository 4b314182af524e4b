"""A countdown for a slow player, in the header of the game's own screen. No press reaches the game meanwhile.

less, more: a shorter or longer time    action: stop    next: start again
"""

from micropython import const

from ..games import Game
from ..timers import ticks_diff, ticks_ms
from ..ui.canvas import CENTRED, HEIGHT, WIDTH, Canvas
from ..ui.fonts import BOLD
from ..ui.screen import TO_GAME, Leave, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table import Table
    from ..ui.screen import Go

_SECONDS = (10, 15, 20, 30, 45, 60, 90, 120, 180, 240)  # Less than the soonest that the screen can go dark.
_USUAL = const(30)
_STEP_MS = const(500)  # One flash a second: quicker ones can bring on a seizure.
_FLASHING_STEPS = const(10)
_BAR_X = const(28)
_TIME_IS_UP = const("Time is up")


def start(table: "Table") -> "Go":
    return Leave(TO_GAME.screens, Timer(table))


class Timer(Screen):
    labels = ("-", "+", "Stop", "Restart")
    stays_lit = True

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._seconds = table.settings.get("timer", _USUAL)
        self._revision = -1
        self.next()

    def header(self) -> tuple[str, str]:
        left = (self._steps + 1) // 2
        return f"{left // 60}:{left % 60:02}" if left > 0 else _TIME_IS_UP, ""

    def less(self) -> None:
        self._set(([seconds for seconds in _SECONDS if seconds < self._seconds] or _SECONDS[:1])[-1])

    def more(self) -> None:
        self._set(([seconds for seconds in _SECONDS if seconds > self._seconds] or _SECONDS[-1:])[0])

    def action(self) -> "Go":
        return TO_GAME

    def next(self) -> None:
        self._started_at, self._steps, self.tick_ms = ticks_ms(), 2 * self._seconds, _STEP_MS

    def tick(self) -> None:
        self.table.touch()

    def draw(self, canvas: Canvas) -> None:
        """The time is read here, because each drawing puts the next tick off."""
        if self.tick_ms:
            passed, late = divmod(ticks_diff(ticks_ms(), self._started_at), _STEP_MS)
            self._steps = max(2 * self._seconds - passed, -_FLASHING_STEPS)
            self.tick_ms = _STEP_MS - late if self._steps > -_FLASHING_STEPS else None
        self.covers_header = -_FLASHING_STEPS < self._steps <= 0 and self._steps % 2 == 0
        if self.covers_header:
            canvas.fill(0, 0, WIDTH, HEIGHT)
            canvas.text(_TIME_IS_UP, WIDTH // 2, 28, BOLD, CENTRED, False)
            return
        table, game = self.table, Game.at(self.table)
        if game:
            if self._revision != table.keeper.revision:  # A phone may have moved the game on.
                self._revision, self._under = table.keeper.revision, game.screen()(table)
            self._under.draw(canvas)
            self.label_gap = self._under.label_gap
        canvas.fill(0, 0, WIDTH, 8, False)
        canvas.fill(_BAR_X, 1, (WIDTH - _BAR_X) * max(0, self._steps) // (2 * self._seconds), 5)

    def _set(self, seconds: int) -> None:
        self._seconds = seconds
        self.table.settings.set("timer", seconds)
        self.next()
