"""The pivot, the tile and the totals, while cards are being played.

less, more: step the pivot    action: flip the tile    next: someone is out, then score    digit: the pivot
"""

from micropython import const

from engine.number_chain.events import END_PLAY, FLIP, GO_OUT, SET_PIVOT
from engine.number_chain.match import PIVOTS, ROUNDS

from ...ui.canvas import CENTRED, TOP, UP_TO, WIDTH, Canvas
from ...ui.fonts import BOLD, LARGE, MEDIUM, SMALL
from ...ui.screen import Screen
from . import match_at, tiles

_DIGIT_X = const(14)
_TILE_X = const(46)
_PIVOTS = tuple(PIVOTS)  # Indexing a string searches every name that MicroPython knows.
_TOTALS_X = const(90)
_WIDE_TOTALS_X = const(48)  # Until there is a pivot, the tile and the totals have its room.
_STARTER_WIDTH = const(50)  # What the round leaves of the header.


class Play(Screen):
    next_label = "Out"
    stays_lit = True

    _drawn_pivot: str | None = None
    _drawn_condition = ""

    @property
    def labels(self) -> tuple[str, str, str, str]:  # type: ignore[override]
        return "-", "+" if match_at(self.table).pivot else "Digit", "Flip", self.next_label

    @property
    def label_gap(self) -> tuple[int, int] | None:  # type: ignore[override]
        return (13, 43) if match_at(self.table).pivot else None  # For the digit's underline.

    def header(self) -> tuple[str, str]:
        match = match_at(self.table)
        return f"Round {match.round}/{ROUNDS}", f"{self.table.tags(_STARTER_WIDTH)[match.starter]} starts"

    def less(self) -> None:
        pivot = match_at(self.table).pivot
        self._set((PIVOTS.index(pivot) - 1) % len(PIVOTS) if pivot else len(PIVOTS) - 1)

    def more(self) -> None:
        pivot = match_at(self.table).pivot
        self._set((PIVOTS.index(pivot) + 1) % len(PIVOTS) if pivot else 0)

    def digit(self, digit: int) -> None:
        if _PIVOTS[digit] != match_at(self.table).pivot:
            self._set(digit)

    def _set(self, digit: int) -> None:
        self.table.apply(SET_PIVOT(pivot=_PIVOTS[digit]), merge=True)

    def action(self) -> None:
        self.table.apply(FLIP())

    def next(self) -> None:
        self.table.apply(GO_OUT())

    def draw(self, canvas: Canvas) -> None:
        pivot = match_at(self.table).pivot
        self._drawn_pivot, self._drawn_condition = "-" if pivot else None, ""
        self.touch_up(canvas)
        if pivot:
            canvas.pill(_DIGIT_X + 1, 59, 26, 4)
        self.draw_side(canvas, _TOTALS_X if pivot else _WIDE_TOTALS_X)

    def touch_up(self, canvas: Canvas) -> bool:
        match = match_at(self.table)
        pivot, condition = match.pivot, match.condition
        if pivot != self._drawn_pivot:
            if not (pivot and self._drawn_pivot):
                return False
            self._drawn_pivot = pivot
            canvas.picture(LARGE.picture(pivot), _DIGIT_X, TOP, LARGE.width, LARGE.height)
        if condition != self._drawn_condition:
            self._drawn_condition = condition
            canvas.picture(tiles.SIDES[condition], _TILE_X if pivot else 0, TOP, tiles.WIDTH, tiles.HEIGHT)
        return True

    def draw_side(self, canvas: Canvas, x: int) -> None:
        match = match_at(self.table)
        seats, font = match.playing(), SMALL if match.pivot else BOLD
        totals = [str(total) if match.round > 1 else "-" for total in match.totals()]
        is_large = len(seats) == 2 and match.round > 1 and not match.pivot
        taken = MEDIUM.pitch * max(map(len, totals)) if is_large else max(map(font.width, totals))
        names = self.table.tags(WIDTH - x - taken - 3)
        pitch = (0, 0, 20, 13, 10)[len(seats)]
        y = TOP + (31 - pitch * (len(seats) - 1)) // 2
        for seat in seats:
            canvas.text(names[seat], x, y)
            if is_large:
                canvas.digits(totals[seat], WIDTH, y - 5, MEDIUM, UP_TO)
            else:
                canvas.text(totals[seat], WIDTH, y, font, UP_TO)
            y += pitch


class LastPlays(Play):
    next_label = "Score"

    def header(self) -> tuple[str, str]:
        return "Last plays", f"Round {match_at(self.table).round}/{ROUNDS}"

    def next(self) -> None:
        self.table.apply(END_PLAY())

    def draw_side(self, canvas: Canvas, x: int) -> None:
        canvas.lines(["Play or", "chain", "only"], (x + WIDTH) // 2, TOP + 6, CENTRED)
