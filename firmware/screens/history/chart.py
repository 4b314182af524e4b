"""Each player's running total, round by round, with the leader on top."""

from micropython import const

from ...ui.canvas import BOTTOM, TOP, UP_TO, WIDTH, Canvas
from ...ui.fonts import SMALL
from ...ui.score_sheet import NAME_WIDTH, ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.result import Result

_FLOOR = BOTTOM - 3
_HEIGHT = _FLOOR - TOP - 3
_LEAD_WIDTH = const(13)
_MOST_STEPS = const(9)  # A longer game is drawn a few rounds to a step.


def draw_chart(canvas: Canvas, names: list[str], result: "Result", page: int = 0) -> None:
    """A page has as many players as one of the score sheet."""
    seats = result.ranking()[page * ROWS :][:ROWS]
    rounds = max(map(len, result.rounds))
    steps = min(rounds, _MOST_STEPS)
    sign = 1 if result.highest_wins else -1
    lines = [[sign * _total_after(result, seat, rounds * step // steps) for step in range(steps + 1)] for seat in seats]
    worst = min(map(min, lines))
    spread = max(1, max(map(max, lines)) - worst)
    totals = [str(sign * line[-1]) for line in lines]
    name_x = WIDTH - NAME_WIDTH - max([20] + [SMALL.width(total) + 2 for total in totals])
    across = (name_x - _LEAD_WIDTH) // steps
    right = across * steps
    canvas.fill(0, _FLOOR + 2, right + 1, 1)
    for x in range(0, right + 1, across):
        canvas.fill(x, _FLOOR + 1, 1, 1)
    for rank, line in enumerate(lines):
        ys = [_FLOOR - (total - worst) * _HEIGHT // spread for total in line]
        for step in range(steps):
            _line(canvas, step * across, ys[step], across, ys[step + 1] - ys[step])
        canvas.fill(right - 1, ys[-1] - 1, 3, 3)
        top = TOP + rank * 30 // max(1, len(seats) - 1)
        for dot in (1, 2, 3):  # A dotted lead, so as not to look like another round.
            canvas.fill(right + 1 + 3 * dot, ys[-1] + (top + 3 - ys[-1]) * dot // 3, 1, 1)
        canvas.text(names[seats[rank]], name_x, top)
        canvas.text(totals[rank], WIDTH, top, SMALL, UP_TO)


def _total_after(result: "Result", seat: int, rounds: int) -> int:
    """Worked back from the final total, since someone who joined late did not start from 0."""
    later = [score for score in result.rounds[seat][rounds:] if score]
    return int((result.totals[seat] or 0) - sum(later))


def _line(canvas: Canvas, x: int, y: int, across: int, down: int) -> None:
    """As a few straight runs, which is quicker than pixel by pixel."""
    runs = min(across, abs(down) + 1)
    for run in range(runs):
        left, right = across * run // runs, across * (run + 1) // runs
        near, far = (abs(down) + 1) * run // runs, (abs(down) + 1) * (run + 1) // runs
        canvas.fill(x + left, y + near if down > 0 else y + 1 - far, right - left, far - near)
