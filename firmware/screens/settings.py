"""The device's settings.

less: up    more: down    next: change
"""

from ..storage import preferences
from ..ui.fonts import DOWN, UP
from ..ui.lists import ListScreen, setting_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.lists import Row


class Settings(ListScreen):
    labels = (UP, DOWN, "", "Change")

    def header(self) -> tuple[str, str]:
        return "Settings", ""

    def rows(self) -> "list[Row]":
        return [setting_row(self.table, setting) for setting in preferences.ALL]
