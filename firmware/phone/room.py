"""Room in the heap for a phone's request. Late in a long evening it is short, and the device's buttons come first."""

import gc
import sys

from micropython import const

from .connection import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..table import Table
    from ..ui.navigator import Navigator

# The free bytes that each needs: what it takes, and some 10,000 more, as the last are in pieces too small to use.
_FOR_CODE = const(22_000)
_FOR_THE_GAME = const(18_000)  # On top of that, if it has been put away.
_FOR_A_NAME = const(10_000)  # Likewise, to add or rename someone.
_FOR_NAMES = const(18_000)
_FOR_HISTORY = const(29_000)
_FOR_A_BYTE_OF_GAME = const(7)  # A long game's sheet and saves need room while a download lasts.


class Room:
    """Makes room for a request, or refuses it.

    `is_borrowed` says that the game's screen was closed for the request, or that a game which had been put away
    is loaded again for it. The heap is then tidied at the end of the server's turn.
    """

    def __init__(self, table: "Table", navigator: "Navigator", tidy: "Callable[[], None]") -> None:
        self._table = table
        self._navigator = navigator
        self._tidy = tidy
        self.is_borrowed = False

    def need_for_code(self, has_a_name: bool) -> None:
        self.is_borrowed = self._table.keeper.journal.is_put_away
        wanted = _FOR_CODE + _FOR_THE_GAME * self.is_borrowed + _FOR_A_NAME * has_a_name
        if not self._has(wanted):
            self.is_borrowed = True
            self._navigator.close_the_bottom()
            self._table.touch()
            if not self._has(wanted):
                raise Refused(503, "someone is using the device; try again in a moment")

    def need_for_download(self, is_names: bool) -> None:
        journal = self._table.keeper.journal
        for_play = 0 if journal.is_put_away else _FOR_A_BYTE_OF_GAME * len(journal.chapter.opening)
        if not self._has(for_play + (_FOR_NAMES if is_names else _FOR_HISTORY)):
            raise Refused(507, "the device is short of memory; open History on it, and try again")

    def lend_to(self, turn: "Callable[[], int]") -> int:
        """Whatever code the server's turn loads is forgotten at once, before a press can need its room."""
        modules = len(sys.modules)
        again = turn()
        if self.is_borrowed or len(sys.modules) > modules:
            self.is_borrowed = False
            self._tidy()
        return again

    def _has(self, wanted: int) -> bool:
        if gc.mem_free() < wanted:  # type: ignore[attr-defined]
            self._tidy()
        return bool(gc.mem_free() >= wanted)  # type: ignore[attr-defined]
