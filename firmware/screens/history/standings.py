"""Each person's record at one game, most wins first. It is added up a file of games at a time.

less: the page before, or another game    more: the next page    action: another period    next: back
"""

from micropython import const

from ...games import TABLE_GAMES, public_name, title_of
from ...history import standings
from ...storage.history import game_key
from ...ui.canvas import CENTRED, TOP, UP_TO, WIDTH, Canvas
from ...ui.fitting import shorten
from ...ui.fonts import DOWN, SMALL, TINY, UP
from ...ui.screen import BACK, NOTHING, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...ui.screen import Go

_PERIODS = ("All time", "Tonight", "Month")
_WINS = (("PLAYED", 80), ("WON", 100), ("SHARE", WIDTH))
_ALL_TIME = const(0)
_TONIGHT = const(1)
_MONTH = const(2)
_ROWS = const(4)
_NAME_X = const(11)
_NAME_WIDTH = const(48)
_PAGES_A_STEP = const(9)  # Of the progress bar, since each drawing takes as long as a page.


class Standings(Screen):
    """After the last page of wins come the same people's best and average scores.

    One line of the home screen may hold several games. `key` says which, or is -1 for the last one played.
    """

    counts_on = NOTHING
    _ranking: list[int]

    def __init__(self, table: "Table", title: str, page: int = 0, period: int = _ALL_TIME, key: int = -1) -> None:
        super().__init__(table)
        self._title, self._page, self._period, self._key = title, page, period, key
        self._code = ([code for code, other, _ in TABLE_GAMES if other == title] + [-1])[0]
        self._own_key = game_key(public_name(title))
        self._others: list[int] = []  # The keys of the games that are not called by the line's own title.
        # On the other controls, a third label would change what the keys have always done here.
        self._has_action = not (table.controls.scheme.confirms or table.controls.scheme.highlights)
        self._begin(False)

    @property
    def labels(self) -> tuple[str, str, str, str]:  # type: ignore[override]
        less = "Game" if len(self._others) > 1 else UP if self._ranking else ""
        period = _PERIODS[(self._period + 1) % len(_PERIODS)]
        if self._has_action:
            return less, DOWN if self._ranking else "", period, "Back"
        return less, period if self._is_at_the_end() else DOWN, "", "Back"

    @property
    def wraps(self) -> bool:  # type: ignore[override]
        return len(self._others) < 2

    def state(self) -> "list[Any]":
        return [self._title, self._page, self._period, self._key]

    def header(self) -> tuple[str, str]:
        by_place = self._page >= self._pages and self._standings and self._standings.by_place
        return self._shown_title, "by place" if by_place else _PERIODS[self._period].lower()

    def less(self) -> None:
        keys = sorted(self._others)
        if len(keys) > 1:
            self._key, self._page = keys[(keys + [self._key]).index(self._key) - 1], 0
            self._begin(False)
        else:
            self._turn_to(self._page - 1)

    def more(self) -> None:
        if self._is_at_the_end() and not self._has_action:
            self.action()
        else:
            self._turn_to(self._page + 1)

    def action(self) -> None:
        self._period, self._page = (self._period + 1) % len(_PERIODS), 0
        self._begin(False)

    def next(self) -> "Go":
        return BACK

    def tick(self) -> None:
        unread = self._reckoning.unread
        if unread:
            self._reckoning.add_a_file()
            if unread and not len(unread) % _PAGES_A_STEP:
                self.table.touch()
        if not unread:
            self.tick_ms = None
            self._choose_the_game()
            self._pages = max(1, (len(self._ranking) + _ROWS - 1) // _ROWS)
            self._turn_to(self._page)
            self.table.touch()

    def draw(self, canvas: Canvas) -> None:
        if self.tick_ms is not None:
            canvas.text("Adding up...", WIDTH // 2, TOP + 9, SMALL, CENTRED)
            canvas.outline(14, TOP + 21, 100, 5)
            canvas.fill(15, TOP + 22, 98 - 98 * len(self._reckoning.unread) // max(1, self._files), 3)
        elif not self._ranking:
            lines = self._why_empty()
            canvas.lines(lines, WIDTH // 2, TOP + 19 - 4 * len(lines), CENTRED)
        else:
            columns = (("BEST", 92), ("AVG", WIDTH)) if self._page >= self._pages else _WINS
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
        if self._period == _MONTH and not standings.this_month(self.table.keeper)[1]:
            return ["The date is not known.", "Set it under History."]
        return [("No finished games yet", "No games tonight", "No games this month")[self._period]]

    def _is_at_the_end(self) -> bool:
        return not self._ranking or self._page == 2 * self._pages - 1

    def _begin(self, with_scores: bool) -> None:
        keeper = self.table.keeper
        self._reckoning = standings.Reckoning(
            keeper, standings.in_period(keeper, standings.PERIODS[self._period]), with_scores
        )
        self._with_scores, self._ranking = with_scores, []
        self._standings: standings.Standings | None = None
        self._files, self._pages, self._shown_title = len(self._reckoning.unread), 1, self._title
        self.tick_ms = 0

    def _choose_the_game(self) -> None:
        own_key = self._own_key
        games = [it for it in self._reckoning.games if it.latest.code == self._code or it.latest.game_key == own_key]
        self._others = [game.latest.game_key for game in games if game.latest.game_key != own_key]
        for game in games:
            if self._key < 0 or self._key == game.latest.game_key:
                self._key, self._standings, self._ranking = game.latest.game_key, game, game.ranking()
                self._shown_title = (self.table.past().game(game.latest) or {}).get("title", self._title)

    def _turn_to(self, page: int) -> None:
        self._page = page % (2 * self._pages)
        if self._page >= self._pages and not self._with_scores:
            self._begin(True)
            return
        added, first = self._standings, self._page % self._pages * _ROWS
        if not added:
            return
        people = self._ranking[first : first + _ROWS]
        names = [person.screen_name if person else "?" for person in self.table.roster.people.get(people)]
        self._rows = []
        for at, (person, tag) in enumerate(zip(people, shorten(names, _NAME_WIDTH))):
            if self._page >= self._pages:
                cells = [str(added.best[person]), f"{added.total[person] / added.played[person]:.1f}"]
            else:
                cells = [str(added.played[person]), str(added.won[person]), f"{added.percent_won(person)}%"]
            self._rows.append((str(added.rank(self._ranking, first + at)), tag, cells))


class Tonight(Standings):
    """Of the game on the table."""

    def __init__(self, table: "Table", title: str = "", page: int = 0, period: int = _TONIGHT, key: int = -1) -> None:
        game = table.game
        super().__init__(table, title or (title_of(game.code) if game else ""), page, period, key)
