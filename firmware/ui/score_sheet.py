"""A table of scores, in order of place."""

from .canvas import TOP, UP_TO, WIDTH, Canvas
from .fonts import BOLD, CROWN, SMALL, TINY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

NAME_WIDTH = 40

_NAME_X = 10
_COLUMNS = (67, 85, 103)  # Right edges.


def draw_sheet(
    canvas: Canvas,
    names: list[str],
    rounds: list[list[int | None]],
    totals: "Sequence[int | None]",
    places: list[int],
    finished: bool,
) -> None:
    """Each list is by seat. A game may have no rounds, and a seat no total."""
    for round in range(len(rounds[0])):
        canvas.text(f"R{round + 1}", _COLUMNS[round], TOP, TINY, UP_TO)
    canvas.text("SUM" if rounds[0] else "LEFT", WIDTH, TOP, TINY, UP_TO)
    pitch = (0, 0, 13, 10, 8)[len(places)]
    y = TOP + pitch - 2
    for place, seat in sorted(zip(places, range(len(places)))):
        scored = finished or any([score is not None for score in rounds[seat]])
        if scored:
            canvas.text(CROWN if finished and place == 1 else str(place), 0, y)
        canvas.text(names[seat], _NAME_X, y)
        for x, score in zip(_COLUMNS, rounds[seat]):
            canvas.text("-" if score is None else str(score), x, y, SMALL, UP_TO)
        canvas.text(str(totals[seat]) if scored and totals[seat] is not None else "-", WIDTH, y, BOLD, UP_TO)
        y += pitch
