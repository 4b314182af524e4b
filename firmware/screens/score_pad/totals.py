"""Between rounds: the totals, the leader, who deals and how far there is to go.

less: correct a score    more: the score sheet    next: enter the round
"""

from micropython import const

from engine.score_pad.match import BLANK, ROUNDS

from ...storage.settings import Setting
from ...ui.canvas import BOTTOM, CENTRED, TOP, UP_TO, WIDTH, Canvas
from ...ui.fonts import BOLD, CROWN, MEDIUM, SMALL
from ...ui.screen import Screen
from ..sheet import Sheet
from . import match_at
from .correct import Entries
from .entry import NAME_WIDTH, next_entry, tag_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.screen import Go

ORDER = Setting("pad-by-score", "Totals in order of", False, (False, "seat"), (True, "score"))

_LINES = const(4)  # In the body. A fifth takes the header's second row.
_PITCH = const(9)
_COLUMN_WIDTH = const(60)
_CROWN_WIDTH = const(8)
_MOST_TALL_DIGITS = const(4)
_STARTER_WIDTH = const(30)  # What the longest distance leaves of the header.


class Totals(Screen):
    labels = ("Fix", "Sheet", "", "Score")
    wraps = True  # The menu can correct a score too.

    def catch_up(self) -> None:
        match = match_at(self.table)
        self._sides, self._note = match.sides_playing(), match.warning(match.round - 1) or match.note()
        if self.table.settings[ORDER]:
            self._sides.sort(key=lambda side: (match.totals[side] * (-1 if match.scoring.highest_wins else 1), side))
        count = len(self._sides)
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
            corner = "" if match.is_race else f"Round {round}"
        elif not to_go:
            corner = "Tie: play on"
        else:
            corner = f"Round {round}/{match.limit}" if match.scoring.ends == "rounds" else f"{to_go} to go"
        if match.is_race:  # Its lines are not hands, so it cannot tell who deals.
            return "Totals", corner
        starter = self.table.tags(_STARTER_WIDTH - 10 * ((to_go or 0) > 9999))[match.starter]
        return starter + (" starts" if match.scoring.has_ender else " deals"), corner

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
        sides, note, rows = self._sides, self._note, self._rows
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
        totals = [str(match.shown(match.totals[side])) for side in sides]
        if match.round == 1 and not match.scoring.counts_down:
            totals = ["-"] * len(sides)
        width, font = (WIDTH, BOLD) if rows == len(sides) else (_COLUMN_WIDTH, SMALL)
        is_tall = font is BOLD and pitch > MEDIUM.height and max(map(len, totals)) <= _MOST_TALL_DIGITS
        taken = MEDIUM.pitch * max(map(len, totals)) if is_tall else max(map(font.width, totals))
        room = min(NAME_WIDTH, (width - _CROWN_WIDTH - 1 - taken) * (3 if font is BOLD else 4) // 4)
        places = match.places()
        has_leader = places.count(1) < len(sides)
        if width < WIDTH:
            canvas.fill(WIDTH // 2, max(top, TOP), 1, top + rows * pitch - max(top, TOP) - 2)
        for at, side in enumerate(sides):
            x, y = at // rows * (WIDTH - width), top + at % rows * pitch
            if y < TOP and not self.covers_header:
                continue
            if is_tall:
                canvas.digits(totals[at], WIDTH, y - 1, MEDIUM, UP_TO)
                y += 5
            else:
                canvas.text(totals[at], x + width, y, font, UP_TO)
            x += canvas.text(tag_of(self.table, side, room), x, y, font) + 1
            if has_leader and places[side] == 1:
                canvas.text(CROWN, x, y)
