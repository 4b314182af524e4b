"""What every game's help is made of.

Contents    less: up    more: down    next: choose
Topic       less, more: turn the page    next: back to the contents
"""

from ..ui.cards import draw_cards
from ..ui.fonts import LEFT, RIGHT
from ..ui.lists import ListScreen, opens
from ..ui.pager import Pager
from ..ui.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..table import Table
    from ..ui.canvas import Canvas
    from ..ui.lists import Row
    from ..ui.screen import Go

_SOURCES = {"P": "Published", "H": "House rule"}


class Topic(Pager):
    """A game's subclass gives `topics`: each a title, and a text with a blank line between its pages.

    A page's first line is P for a published rule or H for a house rule, never both, and a picture for
    `draw_cards`. Up to three lines follow, already broken to fit, so that turning a page wraps nothing.
    """

    labels = (LEFT, RIGHT, "", "Back")
    topics: tuple[tuple[str, str], ...]

    def __init__(self, table: "Table", topic: int, page: int = 0) -> None:
        self._topic = topic % len(self.topics)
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
    topic: "type[Topic]"

    def header(self) -> tuple[str, str]:
        return "Help", "Unofficial"

    def rows(self) -> "list[Row]":
        rows = [self._row(at) for at in range(len(self.topic.topics))]
        return rows + [opens(self.table, "The buttons", "buttons.Buttons")]

    def _row(self, at: int) -> "Row":
        return self.topic.topics[at][0], "", lambda: self.topic(self.table, at)
