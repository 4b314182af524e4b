"""Something that the table must know, in at most four lines.

next: dismiss
"""

from ..ui.canvas import TOP, WIDTH, Canvas
from ..ui.screen import BACK, Screen
from ..ui.wrapping import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table import Table
    from ..ui.screen import Go


class Notice(Screen):
    labels = ("", "", "", "OK")
    resumes = False

    def __init__(self, table: "Table", title: str, text: str) -> None:
        super().__init__(table)
        self._title = title
        self._text = text

    def header(self) -> tuple[str, str]:
        return self._title, ""

    def draw(self, canvas: Canvas) -> None:
        canvas.lines(wrap(self._text, WIDTH), 0, TOP + 2)

    def next(self) -> "Go":
        return BACK
