"""Something that the table must know, in at most four lines.

Notice    next: dismiss
Upgrading goes by itself
Crash     action: the home screen, in case it recurs    next: back to the game
"""

from ..storage import crash_log
from ..ui.canvas import TOP, WIDTH, Canvas
from ..ui.fitting import wrap
from ..ui.fonts import SMALL
from ..ui.screen import BACK, NOTHING, Leave, Screen
from .home import Home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table import Table
    from ..ui.screen import Go


class Notice(Screen):
    counts_on = NOTHING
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


class Upgrading(Notice):
    labels = ("", "", "", "")

    def __init__(self, table: "Table") -> None:
        super().__init__(table, "One moment", "Saved games are being brought up to date. It takes under a minute.")

    def draw(self, canvas: Canvas) -> None:
        canvas.has_spare_row = False  # No hint: a hold now would undo a step of the game afterwards.
        super().draw(canvas)


class Crash(Notice):
    """Making one logs the error."""

    labels = ("", "", "Home", "Resume")

    def __init__(self, table: "Table", error: Exception) -> None:
        logged = crash_log.record(error)
        cause = SMALL.fit(" ".join(f"{type(error).__name__}: {error}".split()), WIDTH)
        log = "Details are on flash, in /data/crash.log." if logged else "Details are on the console."
        super().__init__(table, "Something broke", f"{cause}\nYour game is kept.\n{log}")

    def action(self) -> "Go":
        return Leave(1, Home(self.table))
