"""The device's own settings. A game keeps its settings with its screens."""

from .settings import Setting


def _minutes(*counts: int) -> list[tuple[int, str]]:
    return [(count, f"{count} min") for count in counts] + [(0, "Never")]


DIM_AFTER = Setting("dim", "Dim after", 2, *_minutes(1, 2, 5, 10))
DARK_AFTER = Setting("dark", "Dark after", 15, *_minutes(5, 15, 30, 60))
BRIGHTNESS = Setting("brightness", "Brightness", 127, (48, "Low"), (127, "Medium"), (255, "High"))
TURNED = Setting("turned", "Upside down", False, (False, "No"), (True, "Yes"))
BATTERY = Setting(
    "battery",
    "Battery",
    "",
    ("", "No gauge"),
    ("lipo", "LiPo"),
    ("2-alkaline", "2 alkaline"),
    ("3-alkaline", "3 alkaline"),
    ("3-nimh", "3 NiMH"),
)

ALL = (DIM_AFTER, DARK_AFTER, BRIGHTNESS, TURNED, BATTERY)
