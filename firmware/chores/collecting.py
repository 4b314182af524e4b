"""When garbage is collected: between pieces of work, so that a press seldom has to stop 25 ms for it.

MicroPython gives out the first gap that fits. If garbage were left to fill the heap, what lasts would be strewn all
over it, and no large piece would be left for a save or a file.
"""

import gc

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..keeper.keeper import Keeper
    from ..timers import Timers

# Done before the save and the quickest next press. Searching the heap is slow until the save has filled its gaps.
_AFTER_A_PRESS_MS = const(70)
_AT_ONCE = const(-60_000)  # So overdue that it goes before every other job.
_JOBS_AT_ONCE = const(10)
_LONG_MS = const(60)
_LONG_BESIDE_PHONES_MS = const(10)
_LARGE_GAME_BYTES = const(1000)


class Collector:
    def __init__(self, timers: "Timers", keeper: "Keeper") -> None:
        self._keeper = keeper
        self._timer = timers.add(self._collect)
        self._jobs = 0

    def follow_a_press(self) -> None:
        if self._timer.due is None:
            self._timer.start(_AFTER_A_PRESS_MS)

    def follow_a_job(self, ms: int) -> None:
        """`ms` is how long it took. The garbage of a long one would have the next work interrupted."""
        self._jobs += 1
        is_long = ms > (_LONG_BESIDE_PHONES_MS if self._keeper.settings.get("phones") else _LONG_MS)
        if self._jobs >= _JOBS_AT_ONCE or (is_long and self._jobs > 1):  # The first was the last collection.
            self._timer.start(_AT_ONCE)

    def _collect(self) -> None:
        self._jobs = 0
        gc.collect()
        gc.threshold(self._room_for_garbage())  # type: ignore[attr-defined]

    def _room_for_garbage(self) -> int:
        """Work that allocates more bytes is interrupted after all, to leave large pieces for phones and a long save.

        MicroPython counts the variables of each larger function that is called, though it frees them at once.
        """
        has_phones = self._keeper.settings.get("phones")
        if len(self._keeper.journal.chapter.opening) > _LARGE_GAME_BYTES:
            return 7000 if has_phones else 24_000
        return 11_000 if has_phones else 100_000
