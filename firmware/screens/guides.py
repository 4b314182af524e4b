"""Every game's help and referee, whatever is being played.

less: up    more: down    next: choose
"""

from ..games import TABLE_GAMES, declared_by, folder_of
from ..ui.lists import ListScreen, opens

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table import Table
    from ..ui.lists import Row


class Guides(ListScreen):
    def __init__(self, table: "Table", cursor: int = 0) -> None:
        super().__init__(table, cursor)
        self._rows = [
            opens(table, f"{title} {word}", f"{folder_of(code)}.{word}.{word[0].upper()}{word[1:]}")
            for code, title, _ in TABLE_GAMES
            for word in declared_by(code, "GUIDES", ())
        ] + [opens(table, "The buttons", "buttons.Buttons")]

    def header(self) -> tuple[str, str]:
        return "Help and referee", ""

    def rows(self) -> "list[Row]":
        return self._rows
