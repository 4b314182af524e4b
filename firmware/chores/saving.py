"""When changes go to flash: just after they are on the screen, because a write stops everything."""

from micropython import const

from ..storage.bookmark import Bookmark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table import Table
    from ..timers import Timers
    from ..ui.navigator import Navigator

_DELAY_MS = const(100)
_RETRY_MS = const(5000)
_NO_SPACE = const(28)  # MicroPython's errno module has no ENOSPC.


class Saver:
    def __init__(self, table: "Table", navigator: "Navigator", timers: "Timers") -> None:
        self._table = table
        self._navigator = navigator
        self.bookmark = Bookmark(table.notify)
        self._timer = timers.add(self.save)
        self._failing = False

    def soon(self) -> None:
        """Further changes share the save, and never put it off."""
        if self._timer.due is None or self._failing:
            self._timer.start(_DELAY_MS)

    def save(self) -> int | None:
        table = self._table
        table.controls.contacts.was_blind = True
        try:
            table.keeper.save()
            self.bookmark.save(table.keeper.shown.saves, self._navigator.bookmark())
        except Exception as error:
            # Told only once: a report at every retry would leave no way to play on.
            told, self._failing = self._failing, True
            if not told:
                if not isinstance(error, OSError):
                    raise
                cause = "The flash is full" if error.args[0] == _NO_SPACE else "The flash failed"
                table.notify("Not saved", cause + ". Play goes on, but keep the power on. Saving is retried.")
            return _RETRY_MS
        if self._failing:
            self._failing = False
            table.say("SAVED", "Saving works again")
        return None
