"""Each person's record at one game, most wins first. It is added up a file of games at a time.

less: take in the games that are left out, or another game, or the page before
more: the next page    action: another period    next: back
"""

from micropython import const

from ...games import TABLE_GAMES, public_name, title_of
from ...history.records import game_key
from ...history.standings import PERIODS, Reckoning, this_month
from ...ui.canvas import CENTRED, SPARE_ROW, TOP, UP_TO, WIDTH, Canvas
from ...ui.fitting import shorten
from ...ui.fonts import DOWN, SMALL, TINY, UP
from ...ui.screen import BACK, NOTHING, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...history import standings
    from ...storage.history import Record
    from ...table import Table
    from ...ui.screen import Go

_TITLES = ("All time", "Tonight", "Month")
_WINS = (("PLAYED", 80), ("WON", 100), ("SHARE", WIDTH))
_SCORES = (("BEST", 90), ("AVG", WIDTH))
_TONIGHT = const(1)
_MONTH = const(2)
_ROWS = const(4)
_NAME_X = const(11)
_NAME_WIDTH = const(48)
_WIDEST_AVERAGE = const(6)  # In characters. A wider one loses its tenths.
_PAGES_A_STEP = const(9)  # Of the progress bar, since each drawing takes as long as a page.


class Standings(Screen):
    """After the last page of wins come the same people's best and average scores.

    One line of the home screen may hold several games. `key` says which, or is -1 for the last one played.
    """

    counts_on = NOTHING
    _standings: "standings.Standings | None"
    _ranking: list[int]

    def __init__(self, table: "Table", title: str, page: int = 0, period: int = 0, key: int = -1) -> None:
        super().__init__(table)
        self._title = self._shown_title = title
        self._page, self._period, self._key = page, period, key
        self._code = ([code for code, other, _ in TABLE_GAMES if other == title] + [-1])[0]
        self._own_key = game_key(public_name(title))
        self._keys: set[int] = set()  # Of the line's games that have been met.
        # On the other controls, a third label would change what the keys have always done here.
        self._has_action = not (table.controls.scheme.confirms or table.controls.scheme.highlights)
        self._begin()

    @property
    def labels(self) -> tuple[str, str, str, str]:  # type: ignore[override]
        less = "Add" if self._left_out else "Game" if len(self._keys) > 1 else UP if self._ranking else ""
        period = _TITLES[(self._period + 1) % len(_TITLES)]
        if self._has_action:
            return less, DOWN if self._ranking else "", period, "Back"
        return less, period if self._is_at_the_end() else DOWN, "", "Back"

    @property
    def wraps(self) -> bool:  # type: ignore[override]
        return len(self._keys) < 2 and not self._left_out

    def state(self) -> "list[Any]":
        return [self._title, self._page, self._period, self._key]

    def header(self) -> tuple[str, str]:
        by_place = self._page >= self._pages and self._standings and self._standings.by_place
        return self._shown_title, "by place" if by_place else _TITLES[self._period].lower()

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
        self._period, self._page = (self._period + 1) % len(_TITLES), 0
        self._begin()

    def next(self) -> "Go":
        return BACK

    def tick(self) -> None:
        reckoning = self._reckoning
        if reckoning.unread:
            reckoning.add_a_file()
        if not reckoning.unread:
            self.tick_ms, self._standings = None, reckoning.games.get(self._key)
            if self._standings:
                self._ranking, self._left_out = self._standings.ranking(), self._standings.left_out
            self._pages = max(1, (len(self._ranking) + _ROWS - 1) // _ROWS)
            self._turn_to(self._page)
        if not len(reckoning.unread) % _PAGES_A_STEP:
            self.table.touch()

    def draw(self, canvas: Canvas) -> None:
        if self._left_out and canvas.has_spare_row:
            canvas.has_spare_row = False
            why = "BEFORE A POWER CUT" if self._period == _TONIGHT else "WITH NO DATE"
            canvas.text(f"{self._left_out} MORE {why}", WIDTH, SPARE_ROW, TINY, UP_TO)
        if self.tick_ms is not None:
            canvas.text("Adding up...", WIDTH // 2, TOP + 9, SMALL, CENTRED)
            canvas.outline(14, TOP + 21, 100, 5)
            canvas.fill(15, TOP + 22, 98 - 98 * len(self._reckoning.unread) // max(1, self._files), 3)
        elif not self._ranking:
            lines = self._why_empty()
            canvas.lines(lines, WIDTH // 2, TOP + 19 - 4 * len(lines), CENTRED)
        else:
            columns = _SCORES if self._page >= self._pages else _WINS
            for heading, x in columns:
                canvas.text(heading, x, TOP, TINY, UP_TO)
            for at, (rank, tag, cells) in enumerate(self._rows):
                y = TOP + 6 + 8 * at
                canvas.text(rank, 0, y + (len(rank) > 1), TINY if len(rank) > 1 else SMALL)
                canvas.text(tag, _NAME_X + 2 * (len(rank) > 2), y)
                for (_, x), cell in zip(columns, cells):
                    canvas.text(cell, x, y, SMALL, UP_TO)

    def _why_empty(self) -> list[str]:
        if self._standings and self._standings.games:
            return ["Only guests have played.", "Name them under Names."]
        if self._period == _MONTH and not this_month(self.table.past()):
            return ["The date is not known.", "Set it under History."]
        return [("No finished games yet", "No games tonight", "No games this month")[self._period]]

    def _is_at_the_end(self) -> bool:
        return not self._ranking or self._page == 2 * self._pages - 1

    def _begin(self, takes_in: bool = False) -> None:
        self._reckoning = Reckoning(self.table.past(), PERIODS[self._period], self._is_wanted, takes_in)
        self._standings, self._ranking = None, []
        self._files, self._pages, self._left_out, self.tick_ms = len(self._reckoning.unread), 1, 0, 0

    def _is_wanted(self, latest: "Record") -> bool:
        if latest.code == self._code or latest.key == self._own_key:
            self._keys.add(latest.key)
            if self._key in (-1, latest.key):
                self._key, self._shown_title = latest.key, self.table.past().game(latest).get("title", self._title)
        return latest.key == self._key

    def _turn_to(self, page: int) -> None:
        self._page = page % (2 * self._pages)
        ranked = self._ranking[self._page % self._pages * _ROWS :][:_ROWS]
        persons = self.table.roster.people.get(ranked)
        tags = shorten([person.screen_name if person else "?" for person in persons], _NAME_WIDTH)
        self._rows = []
        for person, tag in zip(ranked, tags):
            row = self._standings.row(person, tag) if self._standings else {}
            cells = [str(row["played"]), str(row["won"]), f"{row['percent_won']}%"]
            if self._page >= self._pages:
                cells = ["-", "-"] if row["best"] is None else [str(row["best"]), f"{row['average']:.1f}"]
                cells[1] = cells[1][:-2] if len(cells[1]) > _WIDEST_AVERAGE else cells[1]
            self._rows.append((str(row["rank"]), tag, cells))


class Tonight(Standings):
    """Of the game on the table."""

    def __init__(self, table: "Table", title: str = "", page: int = 0, period: int = _TONIGHT, key: int = -1) -> None:
        game = table.game
        super().__init__(table, title or (title_of(game.code) if game else ""), page, period, key)
