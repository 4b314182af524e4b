"""Each player's running total, round by round. The lowest line wins."""

from ...ui.canvas import BOTTOM, TOP, UP_TO, WIDTH, Canvas
from ...ui.fonts import SMALL

_RIGHT = 54
_NAME_X = 67
_FLOOR = BOTTOM - 3
_HEIGHT = _FLOOR - TOP - 3


def draw_chart(canvas: Canvas, names: list[str], rounds: list[list[int]]) -> None:
    ranked = sorted([(-sum(scores), seat) for seat, scores in enumerate(rounds)])
    highest = max(1, -ranked[0][0])
    step = _RIGHT // len(rounds[0])
    canvas.fill(0, _FLOOR + 2, _RIGHT + 1, 1)
    for x in range(0, _RIGHT + 1, step):
        canvas.fill(x, _FLOOR + 1, 1, 1)
    for rank, (_, seat) in enumerate(ranked):
        x, y, total = 0, _FLOOR, 0
        for score in rounds[seat]:
            total += score
            end = _FLOOR - total * _HEIGHT // highest
            _line(canvas, x, y, step, end - y)
            x, y = x + step, end
        canvas.fill(x - 1, y - 1, 3, 3)
        top = TOP + rank * 30 // (len(ranked) - 1)
        for dot in (1, 2, 3):  # A dotted lead, so as not to look like another round.
            canvas.fill(x + 1 + 3 * dot, y + (top + 3 - y) * dot // 3, 1, 1)
        canvas.text(names[seat], _NAME_X, top)
        canvas.text(str(total), WIDTH, top, SMALL, UP_TO)


def _line(canvas: Canvas, x: int, y: int, across: int, down: int) -> None:
    """As a few straight runs, which is quicker than pixel by pixel."""
    runs = min(across, abs(down) + 1)
    for run in range(runs):
        left, right = across * run // runs, across * (run + 1) // runs
        near, far = (abs(down) + 1) * run // runs, (abs(down) + 1) * (run + 1) // runs
        canvas.fill(x + left, y + near if down > 0 else y + 1 - far, right - left, far - near)
