"""Starting a game. A table's own games, and any limit that it changes, are remembered.

Games, Options    less: up    more: down    next: choose
SetUp             less: one player fewer    more: one more    next: the options
Choose, Title     as a dial, and as a strip
"""

from micropython import const

from engine.score_pad.match import BY_ROUNDS, HIGHEST_WINS
from engine.score_pad.presets import MOST_LETTERS, PRESETS, own_game
from engine.score_pad.requests import options_of
from engine.seats import LARGEST_TABLE

from ...keeper.spelling import nearest
from ...ui.fonts import RIGHT
from ...ui.lists import ListScreen
from ...ui.screen import NOTHING, Leave
from ...ui.strip import Speller
from ..players import Players
from . import CODE
from .help import Help
from .limit import Limit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go

    Line = Sequence[Any]  # As in PRESETS.

_REMEMBERED = const("pad_games")
_MOST_OWN = const(8)
# What an own game's limit starts from.
_TOTAL = const(100)
_ROUNDS = const(10)


def remembered(table: "Table", game: "Line") -> "Line":
    """The game as it was last started."""
    for line in table.settings.get(_REMEMBERED, []):
        if line[0] == game[0]:
            return line if _is_own(game) else tuple(game[:3]) + (line[3],)
    return game


def _is_own(game: "Line") -> bool:
    return game[0] not in [preset[0] for preset in PRESETS]


class Games(ListScreen):
    counts_on = NOTHING

    def header(self) -> tuple[str, str]:
        return "Score pad", "Which game?"

    def rows(self) -> "list[Row]":
        return [self._row(game) for game in list(PRESETS) + self._own()] + [("Our own game", RIGHT, self._add)]

    def _own(self) -> "list[Line]":
        return [line for line in self.table.settings.get(_REMEMBERED, []) if _is_own(line)]

    def _row(self, game: "Line") -> "Row":
        return nearest(game[1]), "", lambda: SetUp(self.table, remembered(self.table, game))

    def _add(self) -> "Go":
        if len(self._own()) < _MOST_OWN:
            return Title(self.table)
        self.table.notify("No room", f"The pad remembers {_MOST_OWN} games of your own. Choose one, and forget it.")
        return None


class SetUp(Players):
    labels = ("-", "+", "", "Next")
    most_seats = LARGEST_TABLE

    def __init__(self, table: "Table", game: "Line", seats: int = 0) -> None:
        super().__init__(table, seats)
        self._game = game

    def state(self) -> "list[Any]":
        return [self._game, self.seats]

    def header(self) -> tuple[str, str]:
        return nearest(self._game[1]), ""

    def next(self) -> "Go":
        return Options(self.table, self._game, self.remember())


class Options(ListScreen):
    counts_on = NOTHING

    def __init__(self, table: "Table", game: "Line", seats: int, cursor: int = 0) -> None:
        super().__init__(table, cursor)
        self._game, self._seats = list(game), seats

    def state(self) -> "list[Any]":
        return [self._game, self._seats, self.cursor]

    def header(self) -> tuple[str, str]:
        return nearest(self._game[1]), ""

    def rows(self) -> "list[Row]":
        table, (_, title, rules, limit) = self.table, self._game
        rows: list[Row] = [("Start the game", RIGHT, self._start)]
        end = "when we say" if not limit else "after rounds" if rules & BY_ROUNDS else "at a total"
        limit_row: Row = ("Limit", str(limit or "none"), self._set_limit)
        if not _is_own(self._game):
            return rows + [limit_row, ("Help", "", lambda: Help(table, None, title))]
        rows.append(("Winner", "highest" if rules & HIGHEST_WINS else "lowest", self._flip))
        rows.append(("It ends", end, self._next_end))
        return rows + [limit_row] * bool(limit) + [("Forget this game", "", self._forget)]

    def _set_limit(self) -> "Go":
        return Choose(self.table, self._game, self._seats)

    def _flip(self) -> None:
        self._game[2] ^= HIGHEST_WINS

    def _next_end(self) -> None:
        rules, limit = self._game[2:]
        by_rounds = bool(limit) and not rules & BY_ROUNDS
        self._game[2:] = rules & HIGHEST_WINS | BY_ROUNDS * by_rounds, _ROUNDS if by_rounds else 0 if limit else _TOTAL

    def _others(self) -> "list[Line]":
        return [line for line in self.table.settings.get(_REMEMBERED, []) if line[0] != self._game[0]]

    def _forget(self) -> "Go":
        self.table.settings.set(_REMEMBERED, self._others())
        self.table.say("FORGOTTEN", "Its history is kept")
        return Leave(2)

    def _start(self) -> None:
        self.table.settings.set(_REMEMBERED, [self._game] * (tuple(self._game) not in PRESETS) + self._others())
        self.table.new_game(CODE, dict(options_of(*self._game), game=self._game[0], seats=self._seats))


class Choose(Limit):
    """The limit of a game that is being set up. `game` is a line as in PRESETS."""

    counts_on = NOTHING

    def __init__(self, table: "Table", game: "list[Any]", seats: int, typed: str | None = None) -> None:
        super().__init__(table, game[2], game[3], typed)
        self._game, self._seats = game, seats

    def state(self) -> "list[Any]":
        return [self._game, self._seats, self.typed]

    def next(self) -> "Go":
        return Leave(2, Options(self.table, self._game[:3] + [self.value], self._seats))


class Title(Speller):
    counts_on = NOTHING
    keys = Speller.keys + "1234567890"
    most_letters = MOST_LETTERS

    def header(self) -> tuple[str, str]:
        return "Our own game", "Its name"

    def finish(self) -> "Go":
        return Leave(1, SetUp(self.table, remembered(self.table, own_game(self.spelled(), 0, 0))))
