"""When changes go to flash: just after they are on the screen, because a write stops everything."""

from micropython import const

from ..storage.bookmark import Bookmark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table import Table
    from ..timers import Timers
    from ..ui.navigator import Navigator
    from ..ui.news import News

_DELAY_MS = const(100)
_RETRY_MS = const(5000)
_NO_SPACE = const(28)  # MicroPython's errno module has no ENOSPC.


class Saver:
    def __init__(self, table: "Table", navigator: "Navigator", timers: "Timers", news: "News") -> None:
        self._table = table
        self._navigator = navigator
        self.bookmark = Bookmark(table.notify)
        self._timer = timers.add(self.save)
        self._news = news

    def soon(self) -> None:
        """Save in a moment. Changes made meanwhile go into the same save, and do not delay it."""
        if self._timer.due is None or self._news.is_unsaved:
            self._timer.start(_DELAY_MS)

    def save(self) -> int | None:
        table = self._table
        table.controls.contacts.was_blind = True
        try:
            try:
                table.keeper.save()
            finally:  # The game may be on flash even if the history is not.
                self.bookmark.save(table.keeper.shown.saves, self._navigator.bookmark())
        except Exception as error:
            # Told only once, since a report at every retry would leave no way to play on. The header keeps a mark.
            told, self._news.is_unsaved = self._news.is_unsaved, True
            if not told:
                table.touch()
                if not isinstance(error, OSError):
                    raise
                cause = "The flash is full" if error.args[0] == _NO_SPACE else "The flash failed"
                table.notify("Not saved", cause + ". Play goes on, but keep the power on. Saving is retried.")
            return _RETRY_MS
        if self._news.is_unsaved:
            self._news.is_unsaved = False
            table.say("SAVED", "Saving works again")
        return None
