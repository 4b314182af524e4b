"""What every game's help is made of, and what this board's buttons do.

Contents    less: up    more: down    next: choose
Topic       less, more: turn the page    next: back to the contents
Buttons     next: back
"""

from micropython import const

from ..ui.canvas import TOP, UP_TO, Canvas
from ..ui.cards import draw_cards
from ..ui.fonts import ARROW, BOLD, CROSS, LEFT, RIGHT, UP
from ..ui.lists import ListScreen, opens
from ..ui.pager import Pager
from ..ui.screen import BACK, NOTHING, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..table import Table
    from ..ui.canvas import Canvas
    from ..ui.lists import Row
    from ..ui.screen import Go

_TITLE = const(b"== ")
_ICONS = (("→", ARROW), ("↑", UP), ("◀", LEFT), ("▶", RIGHT), ("✗", CROSS))
_SOURCES = {"P": "Published", "H": "House rule"}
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


class TopicFile:
    """A game's topics, read as they are needed from a text file, in which `== Title` begins each."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._starts: list[tuple[str, int]] = []

    def titles(self) -> list[str]:
        if not self._starts:
            with open(self._path, "rb") as file:
                text = file.read()
            at = text.find(_TITLE)
            while at >= 0:
                end = text.find(b"\n", at)
                self._starts.append((text[at + len(_TITLE) : end].decode(), end + 1))
                at = text.find(_TITLE, end)
        return [title for title, _ in self._starts]

    def __getitem__(self, topic: int) -> tuple[str, str]:
        title = self.titles()[topic]
        with open(self._path, "rb") as file:
            file.seek(self._starts[topic][1])
            text = file.read().split(_TITLE, 1)[0].decode().strip()
        for sign, icon in _ICONS:
            text = text.replace(sign, icon)
        return title, text


class Topic(Pager):
    """A game's subclass gives `topics`: each a title, and a text with a blank line between its pages.

    A page's first line is P for a published rule or H for a house rule, never both, and a picture for
    `draw_cards`. Up to three lines follow, already broken to fit, so that turning a page wraps nothing.
    """

    counts_on = NOTHING
    labels = (LEFT, RIGHT, "", "Back")
    topics: tuple[tuple[str, str], ...] | TopicFile

    @classmethod
    def titles(cls) -> list[str]:
        return cls.topics.titles() if isinstance(cls.topics, TopicFile) else [title for title, _ in cls.topics]

    def __init__(self, table: "Table", topic: int, page: int = 0) -> None:
        self._topic = topic % len(self.titles())
        self._title, text = self.topics[self._topic]
        self._texts = text.split("\n\n")
        super().__init__(table, len(self._texts), page)

    def state(self) -> "list[Any]":
        return [self._topic, self.page]

    def header(self) -> tuple[str, str]:
        return self._title, f"{_SOURCES[self._texts[self.page][0]]} {self.position}"

    def next(self) -> "Go":
        return BACK

    def draw(self, canvas: "Canvas") -> None:
        lines = self._texts[self.page].split("\n")
        draw_cards(canvas, lines[0][1:])
        self.draw_text(canvas, lines[1:])


class Contents(ListScreen):
    counts_on = NOTHING
    topic: "type[Topic]"

    def header(self) -> tuple[str, str]:
        return "Help", "Unofficial"

    def rows(self) -> "list[Row]":
        rows = [self._row(at, title) for at, title in enumerate(self.topic.titles())]
        return rows + [opens(self.table, "The buttons", Buttons)]

    def _row(self, at: int, title: str) -> "Row":
        return title, "", lambda: self.topic(self.table, at)


class Buttons(Screen):
    counts_on = NOTHING
    labels = ("", "", "", "Back")

    def header(self) -> tuple[str, str]:
        return "The buttons", ""

    def next(self) -> "Go":
        return BACK

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(58, TOP + 1, 1, 35)
        for row, (gesture, meaning) in enumerate(PAGES[self.table.device.board["controls"]["kind"]]):
            canvas.text(gesture, 55, TOP + 1 + 9 * row, BOLD, UP_TO)
            canvas.text(meaning, 62, TOP + 1 + 9 * row)
