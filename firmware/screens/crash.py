"""An uncaught error.

action: the home screen, in case it recurs    next: back to the game
"""

from ..storage import crash_log
from ..ui.canvas import WIDTH
from ..ui.fonts import SMALL
from ..ui.screen import Leave, Screen
from .home import Home
from .notice import Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table import Table
    from ..ui.screen import Go


def screens_after(table: "Table", error: Exception) -> tuple[Screen, Screen]:
    """Home lies beneath the crash screen, because making the game's own screen may be what failed."""
    logged = crash_log.record(error)
    return Home(table), Crash(table, error, logged)


class Crash(Notice):
    labels = ("", "", "Home", "Resume")

    def __init__(self, table: "Table", error: Exception, logged: bool) -> None:
        cause = SMALL.fit(" ".join(f"{type(error).__name__}: {error}".split()), WIDTH)
        log = "Details are on flash, in /data/crash.log." if logged else "Details are on the console."
        super().__init__(table, "Something broke", f"{cause}\nYour game is kept.\n{log}")

    def action(self) -> "Go":
        return Leave(1, Home(self.table))
