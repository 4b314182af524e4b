"""Setting a number of several digits, like a combination lock: any up to 99 takes 7 presses on average.

less, more: turn the last digit, or the whole number    action: what its label says
digit: type the number, # for its sign    undo: start again
"""

from micropython import const

from ..intents import WILD
from ..language import button, t
from ..timers import ticks_diff, ticks_ms
from .canvas import TOP, UP_TO, WIDTH, Canvas
from .fonts import BOLD, DOWN, MEDIUM, TALL_BOLD, UP, large_print
from .screen import BACK
from .stepper import Typed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..table import Table
    from .screen import Go

OUT = "out"  # Bookmarks hold it.

# A knob's clicks count for more after a run of quick ones.
_QUICK_MS = const(80)
_GEARS = ((40, 200), (16, 20), (6, 5), (0, 1))  # After this many, each counts for this many.


class Dial(Typed):
    """A subclass says what `next` does with `value`. The dial shows `first` until it is touched, and then `typed`."""

    highest: int  # All nines.
    is_score = False  # Whether it may also be negative, or OUT.
    may_sit_out = True
    step = 1  # With any other, the buttons turn the whole number, as a knob does.
    next_label = button("Save")
    _run = _turned_at = 0

    def __init__(self, table: "Table", first: str, typed: str | None = None) -> None:
        super().__init__(table)
        self.first, self.typed = first, typed

    @property
    def text(self) -> str:
        return self.typed or self.first

    @property
    def value(self) -> int:
        return 0 if self.text == OUT else int(self.text)

    @property
    def labels(self) -> tuple[str, str, str, str]:  # type: ignore[override]
        return self.choices()

    def choices(self) -> tuple[str, str, str, str]:
        """The labels, for a subclass to override: MicroPython's `super` cannot reach a property."""
        step = -self.step if self.text[0] == "-" else self.step
        turns = (f"{-step:+d}", f"{step:+d}") if self.step > 1 else (DOWN, UP)
        return (("-", "+") if self.table.controls.knob else turns) + (self._offer()[0], self.next_label)

    def is_half_entered(self) -> bool:
        return self.text != self.first

    def state(self) -> "list[Any]":
        return [self.first, self.typed]

    def less(self) -> None:
        self._turn(-1)

    def more(self) -> None:
        self._turn(1)

    def action(self) -> None:
        self.typed = self._offer()[1]
        self.typing = self.typing and self.value != 0

    def digit(self, digit: int) -> None:
        if digit != WILD:
            sign = "-" if self.typed and self.typed[0] == "-" else ""
            self.typed = f"{sign}{self.with_digit(abs(self.value), digit, self.highest)}"
        elif self.is_score and self.text != OUT:
            self.typed = _negated(self.text)

    def back(self) -> "Go":
        if self.text == self.first:
            return BACK
        self.typed, self.typing = None, False
        return None

    def draw(self, canvas: Canvas) -> None:
        """In the top right of the body, 14 columns to a digit."""
        if self.text == OUT:
            font = TALL_BOLD if large_print() else BOLD
            canvas.text(t("sits out"), WIDTH, TOP + 14 - font.height, font, UP_TO)
            return
        canvas.digits(self.text, WIDTH, TOP + 1, MEDIUM, UP_TO)
        if self.step == 1 and not self.table.controls.knob:
            canvas.fill(WIDTH - MEDIUM.width, TOP + 21, MEDIUM.width, 2)

    def _offer(self) -> tuple[str, str]:
        """The action's label, and the text that it leads to."""
        text = self.text
        if self.is_score and self.may_sit_out and text == ("0" if self.table.controls.knob else "-0"):
            return button("Sit out"), OUT
        if text != OUT and self.table.controls.knob:
            return "", text
        if text in ("0", "-0") or (self.typing and self.is_score):
            return button("Plus" if text[0] == "-" else "Minus") if self.is_score else "", _negated(text)
        if text == OUT or not self.typed or abs(self.value) * 10 > self.highest:
            return button("Clear"), "0"
        return button("Digit"), text + "0"

    def _turn(self, step: int) -> None:
        self.typing = False
        text, most = "0" if self.text == OUT else self.text, self.highest // self.step * self.step
        if self.table.controls.knob:
            now = ticks_ms()
            is_quick = self._run * step > 0 and ticks_diff(now, self._turned_at) < _QUICK_MS
            self._run, self._turned_at = self._run * is_quick + step, now
            step *= self.step * max([gear for after, gear in _GEARS if abs(self._run) > after])
            self.typed = str(max(-most * self.is_score, min(most, self.value + step)))
        elif self.step > 1:
            self.typed = "-" * (text[0] == "-") + str(max(0, min(most, abs(self.value) + step * self.step)))
        else:
            self.typed = f"{text[:-1]}{(int(text[-1]) + step) % 10}"


def _negated(text: str) -> str:
    return text[1:] if text[0] == "-" else "-" + text
