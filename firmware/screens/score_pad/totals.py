"""Between rounds: the totals, the leader, who deals and how far there is to go.

less: correct a score    more: the score sheet    next: enter the round
"""

from micropython import const

from engine.score_pad.match import BLANK, BY_ROUNDS, DOUBLING, ROUNDS

from ...ui.canvas import BOTTOM, CENTRED, TOP, UP_TO, WIDTH, Canvas
from ...ui.fonts import BOLD, CROWN, MEDIUM, SMALL
from ...ui.screen import Screen
from ..sheet import Sheet
from . import match_at
from .correct import Entries
from .entry import NAME_WIDTH, next_entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.screen import Go

_LINES = const(4)  # In the body. A fifth takes the header's second row.
_PITCH = const(9)
_COLUMN_WIDTH = const(60)
_CROWN_WIDTH = const(8)
_MOST_TALL_DIGITS = const(3)
_STARTER_WIDTH = const(30)  # What the longest distance leaves of the header.


class Totals(Screen):
    labels = ("Fix", "Sheet", "", "Score")
    wraps = True  # The menu can correct a score too.

    def catch_up(self) -> None:
        match = match_at(self.table)
        self._seats, self._note = match.playing(), match.warning(match.round - 1) or match.note()
        count = len(self._seats)
        self._rows = count if count + bool(self._note) <= _LINES else (count + 1) // 2

    @property
    def covers_header(self) -> bool:  # type: ignore[override]
        """A message takes the first line for a moment."""
        return self._rows + bool(self._note) > _LINES and not self.table.news.message

    def header(self) -> tuple[str, str]:
        match = match_at(self.table)
        round, to_go = match.round, match.to_go()
        if round > ROUNDS:
            return "The pad is full", f"R{ROUNDS}"
        if match.is_begun():
            return f"Round {round}", f"{match.entries(round).count(BLANK)} to come"
        if to_go is None:
            corner = f"Round {round}"
        elif not to_go:
            corner = "Tie: play on"
        else:
            corner = f"Round {round}/{match.limit}" if match.rules & BY_ROUNDS else f"{to_go} to go"
        starter = self.table.tags(_STARTER_WIDTH)[match.starter]
        return starter + (" starts" if match.rules & DOUBLING else " deals"), corner

    def less(self) -> "Go":
        return Entries(self.table)

    def more(self) -> "Go":
        return Sheet(self.table)

    def next(self) -> "Go":
        if match_at(self.table).round <= ROUNDS:
            return next_entry(self.table)
        self.table.notify("The pad is full", f"It holds {ROUNDS} rounds, and all are kept. End the game from the menu.")
        return None

    def draw(self, canvas: Canvas) -> None:
        match = match_at(self.table)
        seats, note, rows = self._seats, self._note, self._rows
        lines = rows + bool(note)
        is_tight = lines > _LINES
        canvas.has_spare_row = canvas.has_spare_row and not is_tight
        pitch = max(_PITCH, (BOTTOM - TOP) // lines)
        top = TOP + 1 - _PITCH * is_tight
        if note and (rows <= _LINES or self.covers_header):
            canvas.text(note, WIDTH // 2, top + rows * pitch if rows <= _LINES else 0, SMALL, CENTRED)
        if self.covers_header and lines == _LINES + 1:
            title, corner = self.header()
            canvas.text(title, 0, 0)
            canvas.text(corner, WIDTH, 0, SMALL, UP_TO)
        totals = ["-" if match.round == 1 else str(match.totals[seat]) for seat in seats]
        width, font = (WIDTH, BOLD) if rows == len(seats) else (_COLUMN_WIDTH, SMALL)
        is_tall = font is BOLD and pitch > MEDIUM.height and max(map(len, totals)) <= _MOST_TALL_DIGITS
        names = self.table.tags(min(NAME_WIDTH, width - _CROWN_WIDTH - 1 - max(map(font.width, totals))))
        places = match.places()
        has_leader = places.count(1) < len(seats)
        if width < WIDTH:
            canvas.fill(WIDTH // 2, max(top, TOP), 1, top + rows * pitch - max(top, TOP) - 2)
        for at, seat in enumerate(seats):
            x, y = at // rows * (WIDTH - width), top + at % rows * pitch
            if y < TOP and not self.covers_header:
                continue
            if is_tall:
                canvas.digits(totals[at], WIDTH, y - 1, MEDIUM, UP_TO)
                y += 5
            else:
                canvas.text(totals[at], x + width, y, font, UP_TO)
            x += canvas.text(names[seat], x, y, font) + 1
            if has_leader and places[seat] == 1:
                canvas.text(CROWN, x, y)
