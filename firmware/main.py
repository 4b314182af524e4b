import packed  # noqa: F401 (importing it is what makes the rest importable)
from board import BOARD

from firmware import heap

heap.before_booting(globals())

from firmware.app import App  # noqa: E402

App(BOARD).run()
