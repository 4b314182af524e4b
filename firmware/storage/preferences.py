"""The device's own settings, as the menu offers them. A game keeps its settings with its screens."""

from .settings import BRIGHTNESS, DARK_AFTER, DIM_AFTER, Setting


def _minutes(*counts: int) -> list[tuple[int, str]]:
    return [(count, f"{count} min") for count in counts] + [(0, "Never")]


ALL = (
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
