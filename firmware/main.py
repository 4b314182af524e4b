import gc

import packed  # noqa: F401 (importing it is what makes the rest importable)
from board import BOARD

# MicroPython otherwise collects only when the heap is full, and code that is then loaded is strewn all over it.
# Its table of names grows in one piece, and would find no room.
gc.threshold(24_000)  # type: ignore[attr-defined]

from firmware.app import App  # noqa: E402

App(BOARD).run()
