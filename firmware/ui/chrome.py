"""What surrounds every screen's body: the header, and the labels over the buttons."""

from micropython import const

from ..language import label_of, t
from .canvas import BOTTOM, CENTRED, HEIGHT, SPARE_ROW, TOP, UP_TO, WIDTH, Canvas
from .fonts import BOLD, DOUBLE, SMALL, TINY, large_print, largest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hardware.schemes import Scheme
    from .highlight import Highlight
    from .screen import Screen

_TAB_Y = const(55)
_PADDING = const(2)
_GAUGE_WIDTH = const(13)


class Chrome:
    def __init__(self, scheme: "Scheme") -> None:
        self._scheme = scheme
        self.battery: int | None = None  # Percent, where there is a gauge.

    def draw_header(self, canvas: Canvas, screen: "Screen", hint: str) -> None:
        title, corner = screen.header()
        taken = canvas.text(corner, WIDTH, 0, SMALL, UP_TO) + 3 if corner else 0
        left = 0 if self.battery is None else _GAUGE_WIDTH
        if canvas.has_spare_row and large_print() and not screen.table.news.countdown:
            room = WIDTH - max(taken, left)
            if SMALL.width(title) <= room:  # The title then takes the hint's row too.
                canvas.text(title, 0, 0, largest([title], room))
                self._draw_gauge(canvas, WIDTH - _GAUGE_WIDTH + 2)
                return
        font = BOLD if BOLD.width(title) <= WIDTH - taken else SMALL
        canvas.text(font.fit(title, WIDTH - taken), 0, 0, font)
        if left:
            self._draw_gauge(canvas, 0)
        if canvas.has_spare_row:
            taken = canvas.text(hint, WIDTH, SPARE_ROW, TINY, UP_TO) + 3 if hint else 0
            canvas.fill(left, SPARE_ROW + 2, WIDTH - taken - left, 1)

    def _draw_gauge(self, canvas: Canvas, x: int) -> None:
        if self.battery is not None:
            canvas.outline(x, SPARE_ROW, 10, 5)
            canvas.fill(x + 10, SPARE_ROW + 1, 1, 3)
            canvas.fill(x + 1, SPARE_ROW + 1, (self.battery + 6) * 8 // 100, 3)

    def draw_message(self, canvas: Canvas, heading: str, line: str) -> None:
        """Without a heading it goes under the title, and otherwise in its place."""
        if not heading:
            canvas.fill(0, SPARE_ROW - 1, WIDTH, 8, False)
            canvas.text(SMALL.fit(line, WIDTH), 0, SPARE_ROW - 1)
            return
        canvas.fill(0, 0, WIDTH, TOP, False)  # A screen may have drawn there.
        canvas.pill(0, 0, WIDTH, TOP - 1)
        canvas.text(heading, WIDTH // 2, 1, TINY, CENTRED, False)
        canvas.text(SMALL.fit(line, WIDTH - 4), WIDTH // 2, 7, SMALL, CENTRED, False)

    def draw_unsaved(self, canvas: Canvas) -> None:
        """Under the title, for as long as saving fails."""
        canvas.fill(0, SPARE_ROW - 1, WIDTH, 7)
        canvas.text(t("NOT SAVED: KEEP THE POWER ON"), WIDTH // 2, SPARE_ROW, TINY, CENTRED, False)

    def draw_name(self, canvas: Canvas, name: str) -> None:
        """In place of the body."""
        canvas.outline(0, TOP, WIDTH, BOTTOM - TOP)
        canvas.text(t("Now entering for"), WIDTH // 2, TOP + 4, SMALL, CENTRED)
        left = WIDTH // 2 - SMALL.width(name)
        if left > _PADDING:
            canvas.text(name, left, TOP + 17, DOUBLE)
        else:
            font = BOLD if BOLD.width(name) < WIDTH - 2 * _PADDING else SMALL
            canvas.text(font.fit(name, WIDTH), WIDTH // 2, TOP + 20, font, CENTRED)

    def draw_hold(self, canvas: Canvas, label: str, filled: int, full: int) -> None:
        """In place of the labels."""
        canvas.fill(0, _TAB_Y, WIDTH, HEIGHT - _TAB_Y, False)
        left = canvas.text(label, 0, _TAB_Y + 1, BOLD) + 3
        canvas.outline(left, _TAB_Y + 1, WIDTH - left, 7)
        canvas.fill(left, _TAB_Y + 2, (WIDTH - left) * min(filled, full) // full, 5)

    def draw_labels(self, canvas: Canvas, screen: "Screen", highlight: "Highlight | None") -> None:
        """Centre each label over its button, then push it left if it would touch the next."""
        labels, marks, chosen = screen.labels, self._scheme.marks, None
        if highlight:
            labels, marks, chosen = highlight.labels(screen)
        limit = WIDTH
        for slot in (3, 2, 1, 0):
            label = label_of(labels[slot])
            mark = marks[slot] if label or self._scheme.marks_holds else ""
            tab = SMALL.width(label) + 2 * _PADDING if label else 0
            marked = TINY.width(mark) + 1 if mark else 0
            if not tab + marked:
                continue
            x = 16 + 32 * slot - (tab + marked) // 2
            if screen.label_gap and slot < 2:
                x = max(x, screen.label_gap[1]) if slot else screen.label_gap[0] - tab - marked
            elif slot == 1 and labels[0]:  # The first cannot be pushed off the screen, so this one makes way.
                x = max(x, SMALL.width(label_of(labels[0])) + 2 * _PADDING + TINY.width(marks[0]) + 2)
            x = max(0, min(x, limit - tab - marked))
            limit = x - 2
            if self._scheme.marks_holds:
                canvas.text(mark, x + tab + 1, _TAB_Y + 2, TINY)
            else:
                canvas.text(mark, x, _TAB_Y + 2, TINY)
                x += marked
            solid = chosen in (None, slot)
            if label and solid:
                canvas.pill(x, _TAB_Y, tab, HEIGHT - _TAB_Y + 1)
            canvas.text(label, x + _PADDING, _TAB_Y + 1, lit=not solid)
