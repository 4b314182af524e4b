"""Habits of MicroPython's heap that the program has to allow for. docs/architecture.md lists them."""

import gc
import sys
from struct import calcsize

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import IO, Any

_GARBAGE_WHILE_BOOTING = const(56_000)
_GARBAGE_AT_THE_LAST_TRY = const(1500)
_GAPS = const(12)
_GAP_BYTES = const(200)
_CLEARING_PIECES = const((4600, 2300, 2300))  # The largest game, as saved, is 2,250 bytes.
_FILE_BYTES = const(1200)  # An open file, with littlefs's cache for it.
_FILES_AT_ONCE = const(2)
_MORE_SLOTS_THAN_MODULES = const(256)
_NAMES_BEFORE_GROWTH = const(2540)
_NAMES_IN_A_PRESS = const(400)  # More than one press can load.
# For each name, a pointer, a length and a hash. The Pico's hash is one byte, and the unix port's two.
_GROWTH_BYTES = 2560 * (calcsize("P") + (2 if sys.platform == "rp2" else 3)) + 64

_gaps: list[bytes] = []
_spares: list[bytes] = []
_garbage_allowed = [_GARBAGE_WHILE_BOOTING] * 2  # While code is loading, and otherwise.


def before_booting(main: dict[str, object]) -> None:
    """`main` is main.py's globals. MicroPython's own start leaves `rp2` there: 1.4 KB that nothing here uses."""
    main.pop("rp2", None)
    sys.modules.pop("rp2", None)
    gc.threshold(_GARBAGE_WHILE_BOOTING)  # type: ignore[attr-defined]
    _fill_gaps()
    _keep_spares()


def collect(is_crowded: bool) -> int:
    """Collect garbage now, set how soon MicroPython does so again by itself, and return the free bytes.

    Left alone, it waits until the heap is full. That is quickest, but whatever outlives the garbage is then strewn
    all over the heap. So it is never left alone while code loads, or while the heap is crowded.
    """
    _keep_spares()
    _gaps.clear()
    gc.collect()
    free: int = gc.mem_free()  # type: ignore[attr-defined]
    _garbage_allowed[:] = free // 3, free // 3 if is_crowded else -1
    gc.threshold(_garbage_allowed[1])  # type: ignore[attr-defined]
    return free


def open_file(path: str, mode: str) -> "IO[bytes]":
    """As `open`, but room is kept for it, so that a game is still saved when only small pieces are free."""
    try:
        return open(path, mode)
    except MemoryError:
        free_spares()
        return open(path, mode)


def free_spares() -> None:
    """Give up the room that is kept for files, until the next `collect`."""
    _spares.clear()


def _keep_spares() -> None:
    try:
        while len(_spares) < _FILES_AT_ONCE:
            _spares.append(bytes(_FILE_BYTES))
    except MemoryError:
        pass  # There may be room after the next press.


def _fill_gaps() -> None:
    """Hold the heap's lowest gaps until `collect`, so that code which stays does not settle in them.

    MicroPython searches for room from the bottom of the heap. With no gaps there, a press takes 3 ms longer.
    """
    if not _gaps:
        _gaps.extend([bytes(_GAP_BYTES) for _ in range(_GAPS)])


def _free_failed_imports() -> None:
    """MicroPython leaves a module that failed to load in its slot of sys.modules, with all that it had imported.

    A number is its own hash, so these keys overwrite each unused slot in turn.
    """
    modules: Any = sys.modules
    for slot in range(_MORE_SLOTS_THAN_MODULES):
        modules[slot] = None
        del modules[slot]


class Clearing:
    """Import inside `with Clearing():`. Code is thousands of small pieces, which would leave no large one free.

    The last try has the large pieces too. It collects often instead, so that garbage does not scatter the code.
    """

    before_loading: "list[Callable[[], None]]" = []  # Whatever can give up some heap.  # noqa: RUF012

    def __init__(self, is_last_try: bool = False) -> None:
        self._is_last_try = is_last_try
        self._pieces: list[bytes] = []

    def __enter__(self) -> None:
        for make_way in self.before_loading:
            make_way()
        if self._is_last_try:
            _gaps.clear()
            gc.threshold(_GARBAGE_AT_THE_LAST_TRY)  # type: ignore[attr-defined]
            return
        gc.threshold(_garbage_allowed[0])  # type: ignore[attr-defined]
        _fill_gaps()
        for size in _CLEARING_PIECES:
            try:
                self._pieces.append(bytes(size))
            except MemoryError:
                pass  # The others are still worth keeping.

    def __exit__(self, failure: object, error: object, traceback: object) -> None:  # `*_` would need memory.
        self._pieces.clear()
        gc.threshold(_garbage_allowed[1])  # type: ignore[attr-defined]
        if failure:
            _free_failed_imports()


class NameTable:
    """MicroPython keeps every name that it has ever loaded, in a table that grows by one large piece.

    Late in an evening no piece of the heap would be large enough, so room is set aside at the start.
    """

    def __init__(self) -> None:
        self._room = bytes(_GROWTH_BYTES) if sys.implementation.name == "micropython" else None

    def grow_if_nearly_full(self) -> None:
        """Call it after each press. It makes up names until the table grows, into the room if need be."""
        if not self._room:
            return
        # A name's `id` is eight times its place in the table. This module's own is among the first.
        names = max(map(id, sys.modules)) - id(__name__) >> 3
        if names > _NAMES_BEFORE_GROWTH - _NAMES_IN_A_PRESS:
            for number in range(_NAMES_BEFORE_GROWTH - names):
                try:
                    hasattr(self, chr(256 + number))
                except MemoryError:
                    self._room = None
            self._room = None
