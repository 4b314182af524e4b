"""The game's own rows, then the device's. Button scripts count rows, so add new ones at the end.

less: up    more: down    next: choose
"""

from ..ui.lists import ListScreen, opens

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table import Table
    from ..ui.lists import Row


class Menu(ListScreen):
    def __init__(self, table: "Table", cursor: int = 0) -> None:
        """The game is asked once, so that the code that makes its rows can be unloaded."""
        super().__init__(table, cursor)
        self._game_rows: list[Row] = table.game.menu(table) if table.game else []

    def header(self) -> tuple[str, str]:
        return "Menu", ""

    def rows(self) -> "list[Row]":
        table = self.table
        return self._game_rows + [
            ("Redo", "" if table.shown.can_redo else "nothing", table.redo),
            opens(table, "New game", "home.Home"),
            opens(table, "Names", "names.Names"),
            opens(table, "History", "history.contents.Contents"),
            opens(table, "Phones", "phones.Phones", "on" if table.settings.get("phones") else ""),
            opens(table, "Settings", "settings.Settings"),
            opens(table, "Self-test", "self_test.SelfTest"),
        ]
