"""The pivot, the tile and the totals, while cards are being played.

less, more: step the pivot    action: flip the tile    next: someone is out, then score    digit: the pivot
"""

from engine.number_chain.match import PIVOTS, ROUNDS, Match

from ...ui.canvas import CENTRED, TOP, UP_TO, WIDTH, Canvas
from ...ui.fonts import SMALL
from ...ui.large_font import LARGE
from ...ui.screen import Screen
from . import tiles
from .game import END_PLAY, FLIP, GO_OUT, SET_PIVOT

_DIGIT_X = 14
_TILE_X = 46
_TOTALS_X = 90


class Play(Screen):
    labels = ("-", "+", "Flip", "Out")
    label_gap = (13, 43)  # For the digit's underline.

    _drawn_pivot = _drawn_condition = ""

    @property
    def _match(self) -> Match:
        return self.table.game.match  # type: ignore[no-any-return]

    def header(self) -> tuple[str, str]:
        match = self._match
        return f"Round {match.round}/{ROUNDS}", f"{self.table.tags(32)[match.starter]} starts"

    def less(self) -> None:
        pivot = self._match.pivot
        self._set((PIVOTS.index(pivot) - 1) % len(PIVOTS) if pivot else len(PIVOTS) - 1)

    def more(self) -> None:
        pivot = self._match.pivot
        self._set((PIVOTS.index(pivot) + 1) % len(PIVOTS) if pivot else 0)

    def digit(self, digit: int) -> None:
        if PIVOTS[digit] != self._match.pivot:
            self._set(digit)

    def _set(self, digit: int) -> None:
        self.table.apply(bytes((SET_PIVOT, digit)), True)

    def action(self) -> None:
        self.table.apply(bytes((FLIP,)))

    def next(self) -> None:
        self.table.apply(bytes((GO_OUT,)))

    def draw(self, canvas: Canvas) -> None:
        self._drawn_pivot = self._drawn_condition = ""
        self.touch_up(canvas)
        canvas.pill(_DIGIT_X + 1, 59, 26, 4)
        self.draw_side(canvas)

    def touch_up(self, canvas: Canvas) -> bool:
        match = self._match
        pivot, condition = match.pivot or "-", match.condition
        if pivot != self._drawn_pivot:
            self._drawn_pivot = pivot
            canvas.picture(LARGE.picture(pivot), _DIGIT_X, TOP, LARGE.width, LARGE.height)
        if condition != self._drawn_condition:
            self._drawn_condition = condition
            canvas.picture(tiles.SIDES[condition], _TILE_X, TOP, tiles.WIDTH, tiles.HEIGHT)
        return True

    def draw_side(self, canvas: Canvas) -> None:
        match = self._match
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
        return "Last plays", f"Round {self._match.round}/{ROUNDS}"

    def next(self) -> None:
        self.table.apply(bytes((END_PLAY,)))

    def ahead(self) -> tuple[str, ...]:
        return ("number_chain.penalties.Penalties",)

    def draw_side(self, canvas: Canvas) -> None:
        canvas.lines(["Play or", "chain", "only"], (_TOTALS_X + WIDTH) // 2, TOP + 6, CENTRED)
