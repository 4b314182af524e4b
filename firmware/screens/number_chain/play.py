"""The pivot, the tile and the totals, while cards are being played.

less, more: step the pivot    action: flip the tile    next: someone is out, then score    digit: the pivot
"""

from micropython import const

from engine.number_chain.events import END_PLAY, FLIP, GO_OUT, SET_PIVOT
from engine.number_chain.match import PIVOTS, ROUNDS

from ...ui.canvas import CENTRED, TOP, UP_TO, WIDTH, Canvas
from ...ui.fonts import SMALL
from ...ui.large_font import LARGE
from ...ui.screen import Screen
from . import tiles
from .game import match_at

_DIGIT_X = const(14)
_TILE_X = const(46)
_TOTALS_X = const(90)
_STARTER_WIDTH = const(32)  # What the round leaves of the header.


class Play(Screen):
    labels = ("-", "+", "Flip", "Out")
    label_gap = (13, 43)  # For the digit's underline.

    _drawn_pivot = _drawn_condition = ""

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
        if PIVOTS[digit] != match_at(self.table).pivot:
            self._set(digit)

    def _set(self, digit: int) -> None:
        self.table.apply(SET_PIVOT(pivot=PIVOTS[digit]), merge=True)

    def action(self) -> None:
        self.table.apply(FLIP())

    def next(self) -> None:
        self.table.apply(GO_OUT())

    def draw(self, canvas: Canvas) -> None:
        self._drawn_pivot = self._drawn_condition = ""
        self.touch_up(canvas)
        canvas.pill(_DIGIT_X + 1, 59, 26, 4)
        self.draw_side(canvas)

    def touch_up(self, canvas: Canvas) -> bool:
        match = match_at(self.table)
        pivot, condition = match.pivot or "-", match.condition
        if pivot != self._drawn_pivot:
            self._drawn_pivot = pivot
            canvas.picture(LARGE.picture(pivot), _DIGIT_X, TOP, LARGE.width, LARGE.height)
        if condition != self._drawn_condition:
            self._drawn_condition = condition
            canvas.picture(tiles.SIDES[condition], _TILE_X, TOP, tiles.WIDTH, tiles.HEIGHT)
        return True

    def draw_side(self, canvas: Canvas) -> None:
        match = match_at(self.table)
        totals = [str(total) if match.round > 1 else "-" for total in match.totals()]
        room = WIDTH - _TOTALS_X - max(map(SMALL.width, totals)) - 3
        pitch = (0, 0, 14, 12, 9)[match.seats]
        y = TOP + (31 - pitch * (match.seats - 1)) // 2
        for name, total in zip(self.table.tags(room), totals):
            canvas.text(name, _TOTALS_X, y)
            canvas.text(total, WIDTH, y, SMALL, UP_TO)
            y += pitch


class LastPlays(Play):
    labels = ("-", "+", "Flip", "Score")

    def header(self) -> tuple[str, str]:
        return "Last plays", f"Round {match_at(self.table).round}/{ROUNDS}"

    def next(self) -> None:
        self.table.apply(END_PLAY())

    def draw_side(self, canvas: Canvas) -> None:
        canvas.lines(["Play or", "chain", "only"], (_TOTALS_X + WIDTH) // 2, TOP + 6, CENTRED)
