"""Each person's record at one game, or in the league of all games. It is added up between presses.

less: take in the games that are left out, or another game, or the page before
more: the next page    action: another period    next: back
"""

from micropython import const

from engine.words import later

from ...games import TABLE_GAMES, public_name, title_of, title_shown
from ...history import standings
from ...history.reckoning import PERIODS, Reckoning, this_month
from ...history.records import game_key
from ...language import button, t
from ...ui.canvas import CENTRED, SPARE_ROW, TOP, UP_TO, WIDTH, Canvas
from ...ui.fitting import shorten
from ...ui.fonts import DOWN, SMALL, TINY, UP, large_print
from ...ui.score_sheet import draw_large_scores
from ...ui.screen import BACK, NOTHING, Screen
from .past import say_why_empty

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...ui.screen import Go

    Cell = tuple[str, int, object]  # Its column's heading, its right edge and its value.

# By period.
_LABELS = (button("All time"), button("Tonight"), button("Month"))
_CORNERS = (later("all time"), later("tonight"), later("month"))
_NO_GAMES = (later("No finished games yet"), later("No games tonight"), later("No games this month"))

_TONIGHT = const(1)
_MONTH = const(2)
_NAME_X = const(11)
_NAME_WIDTH = const(48)
_WIDEST_AVERAGE = const(6)  # In characters. A wider one loses its tenths.
_PERCENT_A_DRAWING = const(10)  # Of the progress bar.


class Standings(Screen):
    """After the last page of wins come the same people's best and average scores.

    One line of the home screen may hold several games. `key` says which, or is -1 for the last one played.
    """

    counts_on = NOTHING
    _rounds = 2  # How often the pages go through the people.
    _done: int
    _rows_a_page: int  # 0 until they are added up.
    _ranking: list[int]

    def __init__(self, table: "Table", title: str, page: int = 0, period: int = 0, key: int = -1) -> None:
        super().__init__(table)
        self._title = title
        self._naming: dict[str, Any] = {}
        self._page, self._period, self._key = page, period, key
        self._code = ([code for code, other, _ in TABLE_GAMES if other == title] + [-1])[0]
        self._own_key = game_key(public_name(title))
        self._keys: set[int] = set()  # Of the line's games that have been met.
        # On the other controls, a third label would change what the keys have always done here.
        self._has_action = not (table.controls.scheme.confirms or table.controls.scheme.highlights)
        self._begin()

    @property
    def labels(self) -> tuple[str, str, str, str]:  # type: ignore[override]
        less = (
            button("Add") if self._left_out else button("Game") if len(self._keys) > 1 else UP if self._ranking else ""
        )
        period = _LABELS[(self._period + 1) % len(PERIODS)]
        if self._has_action:
            return less, DOWN if self._ranking else "", period, button("Back")
        return less, period if self._is_at_the_end() else DOWN, "", button("Back")

    @property
    def wraps(self) -> bool:  # type: ignore[override]
        return len(self._keys) < 2 and not self._left_out

    def state(self) -> "list[Any]":
        return [self._title, self._page, self._period, self._key]

    def header(self) -> tuple[str, str]:
        by_place = self._page >= self._pages and self._tally.by_place
        title = title_shown(self._naming) if self._naming.get("title") else t(self._title)
        return title, t("by place") if by_place else t(_CORNERS[self._period])

    def less(self) -> None:
        keys, clock = sorted(self._keys), self.table.clock
        if self._left_out:
            if self._period == _TONIGHT:
                clock.take_in(clock.evenings()[0])
            self._begin(takes_in=self._period == _MONTH)
        elif len(keys) > 1:
            self._key, self._page = keys[(keys + [self._key]).index(self._key) - 1], 0
            self._begin()
        else:
            self._turn_to(self._page - 1)

    def more(self) -> None:
        if self._is_at_the_end() and not self._has_action:
            self.action()
        else:
            self._turn_to(self._page + 1)

    def action(self) -> None:
        self._period, self._page = (self._period + 1) % len(PERIODS), 0
        self._begin()

    def next(self) -> "Go":
        return BACK

    def tick(self) -> None:
        for done in self._steps:
            if done >= self._done + _PERCENT_A_DRAWING:
                self._done = done
                self.table.touch()
            return
        tally = self._tally
        keys = [key for code, key in self._reckoning.games_met() if code == self._code or key == self._own_key]
        self._keys.update(keys)
        if self._key < 0 and keys:
            self._key = keys[0]
            if self._key != self._own_key:
                self._begin()
                return
        self._naming = tally.naming or self._naming
        self.tick_ms, self._ranking, self._left_out = None, tally.ranking(), tally.left_out
        self.table.touch()

    def catch_up(self) -> None:
        """The size of print may have changed."""
        rows = 2 if large_print() else 4
        if self.tick_ms is None and rows != self._rows_a_page:
            self._rows_a_page, self._pages = rows, max(1, (len(self._ranking) + rows - 1) // rows)
            self._turn_to(self._page)

    def draw(self, canvas: Canvas) -> None:
        if self._left_out and canvas.has_spare_row:
            canvas.has_spare_row = False
            why = later("{n} MORE BEFORE A POWER CUT" if self._period == _TONIGHT else "{n} MORE WITH NO DATE")
            canvas.text(t(why, n=self._left_out), WIDTH, SPARE_ROW, TINY, UP_TO)
        if self.tick_ms is not None:
            canvas.text(t("Adding up..."), WIDTH // 2, TOP + 9, SMALL, CENTRED)
            canvas.outline(14, TOP + 21, 100, 5)
            canvas.fill(15, TOP + 22, self._done, 3)
        elif not self._ranking:
            say_why_empty(canvas, self._why_empty())
        elif large_print():
            self._draw_large(canvas)
        else:
            for at, row in enumerate(self._rows):
                y, rank = TOP + 6 + 8 * at, str(row["rank"])
                canvas.text(rank, 0, y + (len(rank) > 1), TINY if len(rank) > 1 else SMALL)
                canvas.text(row["name"], _NAME_X + 2 * (len(rank) > 2), y)
                for heading, x, value in self._cells(row):
                    if not at:
                        canvas.text(t(heading), x, TOP, TINY, UP_TO)
                    canvas.text(str(value), x, y, SMALL, UP_TO)

    def _draw_large(self, canvas: Canvas) -> None:
        """A row's figures are set as one, such as 5/8."""
        rows = []
        for at, row in enumerate(self._rows):
            headings, _, values = zip(*self._cells(row))
            rows.append((str(row["rank"]), at, "/".join(map(str, values))))
        draw_large_scores(canvas, rows, lambda at, width: shorten(self._names, width)[at])
        if canvas.has_spare_row:
            canvas.has_spare_row = False
            canvas.text("/".join(map(t, headings)), WIDTH, SPARE_ROW, TINY, UP_TO)

    def _why_empty(self) -> str:
        if self._tally.games:
            return t("Only guests have played.\nName them under Names.")
        if self._period == _MONTH and not this_month(self.table.keeper):
            return t("The date is not known.\nSet it under History.")
        return t(_NO_GAMES[self._period])

    def _is_at_the_end(self) -> bool:
        return not self._ranking or self._page == self._rounds * self._pages - 1

    def _begin(self, takes_in: bool = False) -> None:
        self._tally = self._new_tally()
        self._reckoning = Reckoning(self.table.keeper, self._tally, PERIODS[self._period], takes_in)
        self._steps, self._ranking = self._reckoning.steps(), []
        self._done = self._rows_a_page = self._left_out = self.tick_ms = 0
        self._pages = 1

    def _new_tally(self) -> standings.Tally:
        """A line's own name comes first. Adding that up shows which other games the line has."""
        return standings.Standings(self.table.keeper, [self._own_key if self._key < 0 else self._key])

    def _turn_to(self, page: int) -> None:
        self._page = page % (self._rounds * self._pages)
        ranked = self._ranking[self._page % self._pages * self._rows_a_page :][: self._rows_a_page]
        self._names = [person.screen_name if person else "?" for person in self.table.roster.people.get(ranked)]
        self._rows = list(map(self._tally.row, ranked, shorten(self._names, _NAME_WIDTH)))

    def _cells(self, row: "dict[str, Any]") -> "list[Cell]":
        if self._page < self._pages:
            played, won = (later("PLAYED"), 80, row["played"]), (later("WON"), 100, row["won"])
            return [won, played] if large_print() else [played, won, (later("SHARE"), WIDTH, f"{row['percent_won']}%")]
        best, average = ("-", "-") if row["best"] is None else (row["best"], f"{row['average']:.1f}")
        return [
            (later("BEST"), 90, best),
            (later("AVG"), WIDTH, average[:-2] if len(average) > _WIDEST_AVERAGE else average),
        ]


class League(Standings):
    """Of all the games together."""

    _rounds = 1

    def __init__(self, table: "Table", title: str = "", page: int = 0, period: int = 0, key: int = 0) -> None:
        super().__init__(table, later("League"), page, period, key)

    def _new_tally(self) -> standings.Tally:
        return standings.League(self.table.keeper, [])

    def _cells(self, row: "dict[str, Any]") -> "list[Cell]":
        share = later("AHEAD OF"), WIDTH, f"{row['percent_ahead']:.1f}%"
        return [share] if large_print() else [(later("PLAYED"), 82, row["played"]), share]


class Tonight(Standings):
    """Of the game on the table."""

    def __init__(self, table: "Table", title: str = "", page: int = 0, period: int = _TONIGHT, key: int = -1) -> None:
        game = table.game
        super().__init__(table, title or (title_of(game.code) if game else ""), page, period, key)
