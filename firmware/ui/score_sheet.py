"""A table of scores, in order of place, in pages of four players and as many rounds as fit."""

from micropython import const

from engine.result import POINTS, Result

from .canvas import SPARE_ROW, TOP, UP_TO, WIDTH, Canvas
from .fitting import shorten
from .fonts import BOLD, CROWN, SMALL, TINY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

NAME_WIDTH = 40  # Names have at least this, and whatever the scores leave.
ROWS = 4

_NAME_X = const(10)
_NOTE_X = const(12)  # Clear of the battery.
_NARROWEST_TOTAL = const(24)
_NARROWEST_ROUND = const(18)
_PITCHES = (16, 16, 16, 13, 10)  # By the number of rows.


class ScoreSheet:
    """Page 0 has the leaders and the latest rounds. The other players follow, and then earlier rounds."""

    def __init__(self, names: list[str], result: Result) -> None:
        self._names, self._result = names[: len(result.totals)], result
        self._total_width = max(_NARROWEST_TOTAL, BOLD.width(_longest(result.totals)) + 3)
        widths, begun, lengths = zip(*[_measure(own) for own in result.rounds])
        self._round_width = max(_NARROWEST_ROUND, max(widths) + 3)
        self._across = max(1, (WIDTH + 1 - _NAME_X - NAME_WIDTH - self._total_width) // self._round_width)
        self._rounds = max(max(begun), min(self._across, max(lengths)))
        self._player_pages = _pages(len(result.totals), ROWS)
        self.pages = self._player_pages * _pages(self._rounds, self._across)

    def draw(self, canvas: Canvas, page: int = 0, note: str = "") -> None:
        """The headings go in the header, after a `note` of about ten capitals."""
        result = self._result
        earlier, lower = divmod(page % self.pages, self._player_pages)
        end = self._rounds - earlier * self._across
        first = max(0, end - self._across)
        left = WIDTH - self._total_width - (end - first - 1) * self._round_width
        columns = [(round, left + (round - first) * self._round_width) for round in range(first, end)]
        if canvas.has_spare_row:
            canvas.has_spare_row = False
            for round, x in columns:
                canvas.text(f"R{round + 1}", x, SPARE_ROW, TINY, UP_TO)
            canvas.text("SUM" if result.unit == POINTS else result.unit.upper(), WIDTH, SPARE_ROW, TINY, UP_TO)
            canvas.text("ENDED EARLY" if result.details.get("ended_early") else note, _NOTE_X, SPARE_ROW, TINY)
        name_x = _NAME_X + 2 * (len(result.totals) > 9)
        names = shorten(self._names, max(NAME_WIDTH, left - self._round_width - name_x))
        pitch = _PITCHES[min(ROWS, len(result.totals))]
        y = TOP + (pitch - 9) * 3 // 4
        for seat in result.ranking()[lower * ROWS :][:ROWS]:
            own, total, place, marks = result.rounds[seat], result.totals[seat], result.places[seat], result.marks[seat]
            joined, begun = marks.get("joined", 0), _rounds_begun(own)
            has_begun = result.finished or not own or begun or joined > 1 or "sat_out" in marks
            if has_begun and place:
                canvas.text(CROWN if result.finished and place == 1 else str(place), 0, y)
            canvas.text(names[seat], name_x, y)
            for round, x in columns:
                if round == begun and marks.get("left"):
                    canvas.text("LEFT", x, y + 1, TINY, UP_TO)
                elif round + 1 in marks.get("sat_out", ()):
                    canvas.text("OUT", x, y + 1, TINY, UP_TO)
                elif round == joined - 2 and total is not None:  # What a latecomer started on.
                    canvas.text(f"({total - sum([score or 0 for score in own])})", x, y + 1, TINY, UP_TO)
                else:
                    canvas.text(_shown(own[round] if round < len(own) else None), x, y, SMALL, UP_TO)
            if marks.get("left") and begun >= self._rounds:  # No round's column says so.
                canvas.text("LEFT", WIDTH, y + 1, TINY, UP_TO)
            else:
                canvas.text(_shown(total if has_begun else None), WIDTH, y, BOLD, UP_TO)
            y += pitch


def draw_sheet(
    canvas: Canvas,
    names: list[str],
    rounds: list[list[int | None]],
    totals: "Sequence[int | None]",
    places: list[int],
    finished: bool,
) -> None:
    """The first page, from lists by seat. A game may have no rounds, and a seat no total."""
    ScoreSheet(names, Result(rounds, totals, places, finished, unit=POINTS if rounds[0] else "left")).draw(canvas)


def _pages(count: int, each: int) -> int:
    return max(1, (count + each - 1) // each)


def _measure(scores: "Sequence[int | None]") -> tuple[int, int, int]:
    """The width of a player's longest score, how many rounds they have begun, and how many they have."""
    return SMALL.width(_longest(scores)), _rounds_begun(scores), len(scores)


def _rounds_begun(scores: "Sequence[int | None]") -> int:
    count = len(scores)
    while count and scores[count - 1] is None:
        count -= 1
    return count


def _longest(scores: "Sequence[int | None]") -> str:
    """Found among the numbers, since making a string of each score would take too long."""
    known = [score for score in scores if score is not None] or [0]
    return max(str(min(known)), str(max(known)), key=len)


def _shown(score: int | None) -> str:
    return "-" if score is None else str(score)
