"""A countdown for a slow player, in the header of the game's own screen. No press reaches the game meanwhile.

less, more: a shorter or longer time    action: stop    next: start again
"""

from micropython import const

from ..games import Game
from ..timers import ticks_diff, ticks_ms
from ..ui.canvas import CENTRED, HEIGHT, WIDTH, Canvas
from ..ui.fonts import BOLD
from ..ui.screen import NOTHING, TO_GAME, Leave, Screen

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


def start_timer(table: "Table") -> "Go":
    return Leave(TO_GAME.screens, Timer(table))


class Timer(Screen):
    counts_on = NOTHING
    labels = ("-", "+", "Stop", "Restart")
    stays_lit = True

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._seconds: int = table.settings.get("timer", _USUAL)
        self._game: object = None
        self._under: Screen | None = None
        self.next()

    @property
    def tick_ms(self) -> int | None:  # type: ignore[override]
        """Until the next step, however often the screen is drawn meanwhile."""
        due = (2 * self._seconds - self._steps + 1) * _STEP_MS - ticks_diff(ticks_ms(), self._started_at)
        return max(0, due) if self._steps > -_FLASHING_STEPS else None

    @property
    def covers_header(self) -> bool:  # type: ignore[override]
        return -_FLASHING_STEPS < self._steps <= 0 and self._steps % 2 == 0

    def catch_up(self) -> None:
        """A phone may have moved the game on."""
        game = Game.at(self.table)
        if game and (game is not self._game or type(self._under) is not game.screen()):
            self._game, self._under = game, game.screen()(self.table)
        if game and self._under:
            self._under.catch_up()

    @property
    def label_gap(self) -> tuple[int, int] | None:  # type: ignore[override]
        return self._under.label_gap if self._under else None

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
        self._started_at, self._steps = ticks_ms(), 2 * self._seconds

    def tick(self) -> None:
        passed = ticks_diff(ticks_ms(), self._started_at) // _STEP_MS
        self._steps = max(2 * self._seconds - passed, -_FLASHING_STEPS)
        self.table.touch()

    def draw(self, canvas: Canvas) -> None:
        if self.covers_header:
            canvas.fill(0, 0, WIDTH, HEIGHT)
            canvas.text(_TIME_IS_UP, WIDTH // 2, 28, BOLD, CENTRED, False)
            return
        if self._under and self.table.game:
            self._under.draw(canvas)
        canvas.fill(0, 0, WIDTH, 8, False)
        canvas.fill(_BAR_X, 1, (WIDTH - _BAR_X) * max(0, self._steps) // (2 * self._seconds), 5)

    def _set(self, seconds: int) -> None:
        self._seconds = seconds
        self.table.settings.set("timer", seconds)
        self.next()
