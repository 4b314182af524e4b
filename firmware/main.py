import packed  # noqa: F401 (importing it is what makes the rest importable)
from board import BOARD

from firmware import heap

heap.limit_garbage(is_booting=True)
gaps = heap.hold_gaps()

from firmware.app import App  # noqa: E402

app = App(BOARD)
gaps.clear()
app.run()
