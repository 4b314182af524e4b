"""The device's settings.

less: up    more: down    next: change
"""

from ..storage.settings import BRIGHTNESS, DARK_AFTER, DIM_AFTER, Setting
from ..ui.fonts import DOWN, UP
from ..ui.lists import ListScreen, setting_row
from ..ui.screen import NOTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.lists import Row


def _minutes(*counts: int) -> list[tuple[int, str]]:
    return [(count, f"{count} min") for count in counts] + [(0, "Never")]


_SETTINGS = (
    Setting("dim", "Dim after", DIM_AFTER, *_minutes(1, 2, 5, 10)),
    Setting("dark", "Dark after", DARK_AFTER, *_minutes(5, 15, 30, 60)),
    Setting("brightness", "Brightness", BRIGHTNESS, (48, "Low"), (127, "Medium"), (255, "High")),
    Setting("turned", "Upside down", False, (False, "No"), (True, "Yes")),
    Setting(
        "battery",
        "Battery",
        "",
        ("", "No gauge"),
        ("lipo", "LiPo"),
        ("2-alkaline", "2 alkaline"),
        ("3-alkaline", "3 alkaline"),
        ("3-nimh", "3 NiMH"),
    ),
)


class Settings(ListScreen):
    counts_on = NOTHING
    labels = (UP, DOWN, "", "Change")

    def header(self) -> tuple[str, str]:
        return "Settings", ""

    def rows(self) -> "list[Row]":
        return [setting_row(self.table, setting) for setting in _SETTINGS]
