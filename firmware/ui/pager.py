"""A screen of pages, each a picture over three lines of text.

less, more: turn the page
"""

from .canvas import CENTRED, TOP, WIDTH, Canvas
from .cards import CARD_HEIGHT
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table import Table

LINES = 3


class Pager(Screen):
    wraps = True

    def __init__(self, table: "Table", pages: int, page: int) -> None:
        super().__init__(table)
        self.pages = pages
        self.page = page % pages

    @property
    def position(self) -> str:
        return f"{self.page + 1}/{self.pages}" if self.pages > 1 else ""

    def less(self) -> None:
        self.page = (self.page - 1) % self.pages

    def more(self) -> None:
        self.page = (self.page + 1) % self.pages

    def draw_text(self, canvas: Canvas, lines: list[str]) -> None:
        canvas.lines(lines, WIDTH // 2, TOP + CARD_HEIGHT + 1 + (LINES - len(lines)) * 4, CENTRED)
