"""The games, and every game's help and referee, whatever is being played.

less: up    more: down    next: choose
"""

from ..games import TABLE_GAMES, declared_by, game_class, part_of
from ..ui.fonts import BOLD, RIGHT
from ..ui.lists import ListScreen, opens
from ..ui.screen import NOTHING
from .help import Buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.lists import Row


class Home(ListScreen):
    counts_on = NOTHING
    font = BOLD

    def header(self) -> tuple[str, str]:
        return "Tableside", "Pick a game"

    def rows(self) -> "list[Row]":
        rows = [self._row(code, title) for code, title, _ in TABLE_GAMES]
        return rows + [opens(self.table, "Help and referee", Guides, RIGHT)]

    def _row(self, code: int, title: str) -> "Row":
        return title, RIGHT, lambda: game_class(code).set_up(self.table)


class Guides(ListScreen):
    counts_on = NOTHING

    def header(self) -> tuple[str, str]:
        return "Help and referee", ""

    def catch_up(self) -> None:
        self._rows = [
            opens(self.table, f"{title} {word}", part_of(code, f"{word}.{word[0].upper()}{word[1:]}"))
            for code, title, _ in TABLE_GAMES
            for word in declared_by(code, "GUIDES", ())
        ] + [opens(self.table, "The buttons", Buttons)]

    def rows(self) -> "list[Row]":
        return self._rows
