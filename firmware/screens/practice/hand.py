"""Cards and words laid out in pages of two rows. What can be chosen has a frame, and the cursor is lit."""

from micropython import const

from ...ui.canvas import CENTRED, TOP, WIDTH, Canvas
from ...ui.fonts import SMALL

_HEIGHT = const(11)
_ROWS_Y = (TOP + 14, TOP + 26)
_PADDING = const(2)
_GAP = const(1)
_RIGHT = WIDTH - 4  # The rest is for the mark that there are other pages.


class Hand:
    def __init__(self, faces: list[str], framed: list[bool]) -> None:
        self._cells: list[tuple[str, bool, int, int, int]] = []
        row = x = 0
        for face, has_frame in zip(faces, framed):
            width = max(SMALL.width(face), 7) + 2 * _PADDING + 1
            if x + width > _RIGHT:
                row, x = row + 1, 0
            self._cells.append((face, has_frame, row, x, width))
            x += width + _GAP
        self._pages = row // 2 + 1

    def draw(self, canvas: Canvas, cursor: int) -> None:
        page = self._cells[cursor][2] // 2
        for at, (face, has_frame, row, x, width) in enumerate(self._cells):
            if row // 2 == page:
                y = _ROWS_Y[row % 2]
                if at == cursor:
                    canvas.pill(x, y, width, _HEIGHT)
                elif has_frame:
                    canvas.outline(x, y, width, _HEIGHT)
                canvas.text(face, x + (width + 1) // 2, y + 2, SMALL, CENTRED, at != cursor)
        if self._pages > 1:
            track = 2 * _HEIGHT + 1
            canvas.fill(WIDTH - 2, _ROWS_Y[0], 1, track)
            canvas.fill(WIDTH - 3, _ROWS_Y[0] + track * page // self._pages, 3, track // self._pages)
