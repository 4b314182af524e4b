"""Switching phones on and off, and the way in for a phone.

less: up    more: down    next: choose
"""

from ..storage.settings import Setting
from ..ui.lists import ListScreen, opens, setting_row
from ..ui.screen import screen_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.lists import Row
    from ..ui.screen import Go

_VIEW_ONLY = Setting("view-only", "Phones may", False, (False, "join in"), (True, "only watch"))


class Phones(ListScreen):
    def header(self) -> tuple[str, str]:
        return "Phones", "own Wi-Fi" if self.table.has_radio else "need a Pico W"

    def rows(self) -> "list[Row]":
        table = self.table
        if not table.has_radio:
            return [("This board has no Wi-Fi", "", self.back)]
        if not table.settings.get("phones"):
            return [("Switch on", "", self._switch_on), setting_row(table, _VIEW_ONLY)]
        return [
            opens(table, "Show the codes", "join.Join"),
            setting_row(table, _VIEW_ONLY),
            ("Switch off", "", lambda: table.settings.set("phones", None)),
        ]

    def _switch_on(self) -> "Go":
        self.table.settings.set("phones", True)
        return screen_class("join.Join")(self.table)  # type: ignore[no-any-return]
