"""What this board's buttons do.

next: back
"""

from micropython import const

from ..ui.canvas import TOP, UP_TO, Canvas
from ..ui.fonts import BOLD
from ..ui.screen import BACK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.screen import Go

_LABELS = const("the four labels")
_UNDO = const("undo, or back")
_MENU = const("the menu")

# Four lines for each kind of controls in hardware/schemes.py.
PAGES = {
    "four-buttons": (("A B C D", _LABELS), ("Hold A, B", "repeat"), ("Hold C", _UNDO), ("Hold D", _MENU)),
    "keypad": (("A B C D", _LABELS), ("0-9, #", "a digit, a wild"), ("*", _UNDO), ("Hold D", _MENU)),
    "encoder": (("Turn", "labels 1 and 2"), ("CON, push", "labels 3 and 4"), ("BAK", _UNDO), ("Hold knob", _MENU)),
    "two-keys": (("K0", "move on"), ("K1", "the label by K1"), ("Hold K0", _UNDO), ("Hold K1", _MENU)),
}


class Buttons(Screen):
    labels = ("", "", "", "Back")

    def header(self) -> tuple[str, str]:
        return "The buttons", ""

    def next(self) -> "Go":
        return BACK

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(58, TOP + 1, 1, 35)
        for row, (gesture, meaning) in enumerate(PAGES[self.table.board["controls"]["kind"]]):
            canvas.text(gesture, 55, TOP + 1 + 9 * row, BOLD, UP_TO)
            canvas.text(meaning, 62, TOP + 1 + 9 * row)
