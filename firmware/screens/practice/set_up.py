"""Starting practice or a lesson. The choices are remembered.

less: up    more: down    next: choose
"""

from ...games import TABLE_GAMES, declared_by
from ...ui.fonts import RIGHT
from ...ui.lists import ListScreen, setting_row
from .game import BOTS, PACE, SKILL, deal, teach

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go


class SetUp(ListScreen):
    needs_room = True
    _has_game: bool | None = None

    def __init__(self, table: "Table", cursor: int = 0) -> None:
        super().__init__(table, cursor)
        self._games = [(code, title) for code, title, _ in TABLE_GAMES if declared_by(code, "HAS_PRACTICE")]

    def header(self) -> tuple[str, str]:
        return "Practice", "against bots"

    def rows(self) -> "list[Row]":
        table = self.table
        rows: list[Row] = []
        if table.settings.get("phones"):  # The heap cannot hold both.
            return [("First, switch phones off", "", lambda: table.settings.set("phones", None))]
        if self._has_game is None:
            self._has_game = table.keeper.practice_journal().has_game
        if self._has_game:
            rows.append(("Carry on", RIGHT, lambda: table.keeper.set_practising(True)))
        for code, title in self._games:
            rows += self._rows_of(code, title)
        return rows + [setting_row(table, setting) for setting in (BOTS, SKILL, PACE)]

    def next(self) -> "Go":
        """Practice takes nearly all the heap, and a long evening leaves less than a fresh start does."""
        keeper = self.table.keeper
        was_practising = keeper.is_practising
        try:
            return self.rows()[self.cursor][2]()  # Not by `super`: the deepest of all imports follow.
        except MemoryError:
            if keeper.is_practising and not was_practising:
                keeper.set_practising(False)
            self.table.say("SHORT OF MEMORY", "Switch off and on first")
            return None

    def _rows_of(self, code: int, title: str) -> "list[Row]":
        return [
            (f"Learn {title}", RIGHT, lambda: teach(self.table, code)),
            (f"Play {title}", RIGHT, lambda: deal(self.table, code)),
        ]
