"""What every screen is: a small handler of intents that never blocks.

A handler returns where to go: None to stay, a screen to open over this one, or one of the ways below.
"""

import sys

from micropython import const

from ..intents import ACTION, NEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    from ..table import Table
    from .canvas import Canvas

    Go: TypeAlias = "Screen | Leave | None"


SCREENS = "firmware.screens."

# What an open screen counts on.
NOTHING = const(0)
THE_GAME = const(1)  # That it is still the same game.
THE_PHASE = const(2)  # That the game is still in its phase, and nothing has been undone or redone.


def import_module(name: str) -> "Any":
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]


def screen_class(name: str) -> "Any":
    """What a name such as "menu.Menu" means under screens/, in a bookmark or in the list of games."""
    module, _, attribute = (SCREENS + name).rpartition(".")
    return getattr(import_module(module), attribute)


class Leave:
    """Close `screens` screens, but never the game's own, and then open `then`."""

    def __init__(self, screens: int, then: "Screen | None" = None) -> None:
        self.screens = screens
        self.then = then


_MORE_THAN_ARE_EVER_OPEN = 99

BACK = Leave(1)
TO_GAME = Leave(_MORE_THAN_ARE_EVER_OPEN)


class Screen:
    """The navigator draws the header and the labels; `draw` fills the body."""

    # Of less, more, action and next. An intent with no label never arrives.
    labels: tuple[str, str, str, str] = ("", "", "", "")
    # Columns that the first two labels must leave free between them.
    label_gap: tuple[int, int] | None = None
    # Whether `more` alone reaches everything that `less` does, so that two keys need no highlight.
    wraps = False
    # Whether `draw` may use the header's rows too.
    covers_header = False
    # Whether the screen is reopened after a power cut.
    resumes = True
    # What it counts on. If a phone changes that, the screen closes.
    counts_on = THE_PHASE
    # The intents that enter a score, dismiss a result or start a game. They, and always `next`, are
    # ignored for a moment after one of them, or after the screen or the player has changed.
    guarded: tuple[int, ...] = (ACTION, NEXT)
    # Whether leaving would lose what has been entered, so that back and the menu must be asked for twice.
    unsaved = False
    # Whether `back` would now undo a step of the game.
    back_undoes = False
    # A heading and a line that stay in the header. Meanwhile all but digits and the menu go to `object_to`.
    objection: tuple[str, str] | None = None
    # Whether the table reads it without pressing anything, so that it goes dark later.
    stays_lit = False
    # While this is set, `tick` is called that many ms after each drawing or tick.
    tick_ms: int | None = None

    def __init__(self, table: "Table") -> None:
        self.table = table

    def is_half_entered(self) -> bool:
        """If so, whatever is done from the menu comes back to this screen, unless the game has moved on."""
        return self.unsaved

    def header(self) -> tuple[str, str]:
        """The title, and a few small words for the opposite corner."""
        raise NotImplementedError

    def catch_up(self) -> None:
        """Called as it comes to the top, and after each change to the table. Drawing itself must change nothing."""

    def draw(self, canvas: "Canvas") -> None:
        raise NotImplementedError

    def touch_up(self, canvas: "Canvas") -> bool:
        """After one of this screen's handlers, redraw only what it changed. False asks for the whole."""
        return False

    def whose_entry(self) -> object:
        """The seat whose score is being entered, or else anything that differs from one player to the next."""
        return None

    def state(self) -> "list[Any]":
        """The arguments, after `table`, that would make this screen again. They are stored as JSON."""
        return []

    def less(self) -> "Go":
        return None

    def more(self) -> "Go":
        return None

    def action(self) -> "Go":
        return None

    def next(self) -> "Go":
        return None

    def digit(self, digit: int) -> "Go":
        """0 to 9 or intents.WILD, from a keypad. Always a short cut, never the only way."""
        return None

    def back(self) -> "Go":
        """Undo, on a screen that was opened over the game's own."""
        return BACK

    def object_to(self, intent: int) -> None:
        """Called in place of the intent's handler while there is an `objection`."""

    def tick(self) -> "Go":
        """The screen is redrawn only if this goes somewhere or changes the table, as `table.touch` does."""
        return None
