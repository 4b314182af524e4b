"""Entering a round, seat by seat.

Ender    less: up    more: down    next: choose
Entry    as a dial, and next: enter it    undo: start again, or take back the last entry
"""

from micropython import const

from engine.score_pad.events import SCORE, SIT_OUT
from engine.score_pad.match import ABSENT, ALL_HEARTS, BLANK, DOUBLING, MOON, MOST_POINTS, ONE_SCORER, SAT_OUT

from ...ui.canvas import TOP, UP_TO, WIDTH, Canvas
from ...ui.dial import OUT, Dial
from ...ui.fonts import ARROW, TICK
from ...ui.lists import ListScreen
from ...ui.numerals import draw_doubled
from ...ui.screen import BACK, TO_GAME, Leave
from . import match_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go, Screen

NAME_WIDTH = 52  # Beside a few words.
_ROW_NAME_WIDTH = const(80)
# At twice the size, beside the dial.
_NAME_BESIDE_SHORT = const(48)
_NAME_BESIDE_LONG = const(34)


def next_entry(table: "Table") -> "Screen":
    """What the open round needs next."""
    match = match_at(table)
    if match.rules & (ONE_SCORER | DOUBLING) and match.ender(match.round) < 0:
        return Ender(table, match.round)
    return Entry(table, match.round, match.entries(match.round).index(BLANK))


def shown(entry: int) -> str:
    return str(entry) if entry < BLANK else OUT if entry == SAT_OUT else "-"


class Ender(ListScreen):
    def __init__(self, table: "Table", round: int, cursor: int = 0) -> None:
        super().__init__(table, cursor)
        self.round = round

    def state(self) -> "list[Any]":
        return [self.round, self.cursor]

    def header(self) -> tuple[str, str]:
        return "Who ended it?" if match_at(self.table).rules & DOUBLING else "Who went out?", f"R{self.round}"

    def rows(self) -> "list[Row]":
        match, names = match_at(self.table), self.table.tags(_ROW_NAME_WIDTH)
        entries = match.entries(min(self.round, match.round))
        return [self._row(seat, names[seat]) for seat, entry in enumerate(entries) if entry != ABSENT]

    def _row(self, seat: int, name: str) -> "Row":
        return name, "", lambda: Leave(1, Entry(self.table, self.round, seat, 1))


class Entry(Dial):
    """`was` is the entry when the screen opened. If a phone changes it, the screen stays, and enters nothing."""

    highest = MOST_POINTS
    is_score = True
    next_label = "Next"

    def __init__(
        self, table: "Table", round: int, seat: int, ended: int = 0, was: int | None = None, typed: str | None = None
    ) -> None:
        self.table, self.round, self._seat, self._ended = table, round, seat, ended
        self._was = self._entry() if was is None else was
        super().__init__(table, "0" if self._was == BLANK else shown(self._was), typed)

    def choices(self) -> tuple[str, str, str, str]:
        return ("", "", "", "OK") if self._is_stale() else super().choices()

    def state(self) -> "list[Any]":
        return [self.round, self._seat, self._ended, self._was, self.typed]

    def header(self) -> tuple[str, str]:
        return f"Round {self.round}", f"{self._seat + 1}/{match_at(self.table).seats}"

    def next(self) -> "Go":
        table, round, seat = self.table, self.round, self._seat
        match = match_at(table)
        if not self._is_stale():
            if self.text == OUT:
                table.apply(SIT_OUT(round=round, seat=seat))
            else:
                table.apply(SCORE(round=round, seat=seat, points=self.value, ended=self._ended))
            self._announce()
        return self.after() if round == match.round and not match.finished else TO_GAME

    def after(self) -> "Go":
        """Where to go once the entry is made, if the round is still open."""
        return Leave(1, next_entry(self.table))

    def back(self) -> "Go":
        if super().back() is None:
            return None
        if self._is_stale() or self._was != BLANK or not match_at(self.table).is_begun():
            return BACK
        self.table.undo()
        match = match_at(self.table)
        return next_entry(self.table) if match.round == self.round and not match.finished else None

    def draw(self, canvas: Canvas) -> None:
        match = match_at(self.table)
        width = _NAME_BESIDE_LONG if len(self.text) > 2 else _NAME_BESIDE_SHORT
        draw_doubled(canvas, self.table.tags(width)[self._seat], 0, TOP + 2)
        if self._is_stale():
            canvas.lines(["Changed from a phone.", f"The score is now {shown(self._entry())}"], 0, TOP + 20)
            return
        super().draw(canvas)
        if match.rules & MOON:
            taken = sum([points for points in match.entries(self.round) if points < BLANK])
            canvas.text(f"{ALL_HEARTS - taken + self._was * (self._was < BLANK) - self.value} to find", 0, TOP + 20)
        elif self._ended:
            canvas.text("ended it" if match.rules & DOUBLING else "went out", 0, TOP + 20)
        if self.round == match.round:
            total = match.totals[self._seat]
            canvas.text(f"Total {total} {ARROW} {total + self.value}", WIDTH, TOP + 30, align=UP_TO)
        else:
            canvas.text(f"It was {self.first}", WIDTH, TOP + 30, align=UP_TO)

    def _entry(self) -> int:
        match = match_at(self.table)
        return (
            match.entries(self.round)[self._seat] if self.round <= match.round and self._seat < match.seats else ABSENT
        )

    def _is_stale(self) -> bool:
        match = match_at(self.table)
        return self._entry() != self._was or self._was == ABSENT or (match.finished and self.round == match.round)

    def _announce(self) -> None:
        """Say what was entered, or what the rules made of the round."""
        table, round = self.table, self.round
        match, names = match_at(table), table.tags(NAME_WIDTH)
        entries, scores, seat = match.entries(round), match.scored(round), self._seat
        warning = match.warning(round)
        if warning and match.finished:
            table.notify(f"Check round {round}", warning + ". The menu can correct a score.")
        elif warning:
            table.say(f"CHECK ROUND {round}", warning)
        elif scores == entries:
            table.say("", f"{TICK} {names[seat]} R{round}: {shown(entries[seat])}")
        elif match.rules & MOON:
            table.say("SHOT THE MOON", f"{names[entries.index(ALL_HEARTS)]}: 0, others {ALL_HEARTS}")
        else:
            seat = match.ender(round)
            table.say("DOUBLED", f"{names[seat]}: {entries[seat]} {ARROW} {scores[seat]}")
