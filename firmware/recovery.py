"""After an error that nothing else caught: log it, show it, and rebuild the game from its record."""

from .storage import crash_log
from .ui.screen import screen_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .table import Table
    from .ui.navigator import Navigator


def recover(table: "Table", navigator: "Navigator", error: Exception) -> None:
    """Home lies beneath the crash screen, because making the game's own screen may be what failed."""
    logged = crash_log.record(error)
    navigator.replace(screen_class("home.Home")(table), screen_class("crash.Crash")(table, error, logged))
    table.message = None
    table.touch()
    try:
        table.replay()  # The error may have left the game half changed.
    except Exception:
        pass  # Logged once is enough. There is then no game, and its save is untouched.
