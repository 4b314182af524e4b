"""A game's presets, where its engine has a presets.py: their help for the device, and all of them for the page."""

import inspect
from typing import Any

from . import SOURCES, engines


def presets_of(folder: str) -> list[dict[str, Any]]:
    """The last is a table's own game, which has no help."""
    if not (SOURCES / "engine" / folder / "presets.py").exists():
        return []
    module = engines.load(folder, "presets")
    return [
        {
            **{key: getattr(kind, key) for key in ("name", "title", "limit", "ends", "step", "in_pairs")},
            "help": inspect.getdoc(kind) if kind in module.PRESETS else "",
            "switches": [switch for switch in module.SWITCHES if kind().offers(switch[0])],
            "may_race": kind().offers("first"),
        }
        for kind in [*module.PRESETS, module.Scoring]
    ]


def help_topics(folder: str) -> str:
    """They go at the top of the game's help.txt."""
    return "".join(f"== {preset['title']}\n{preset['help']}\n\n" for preset in presets_of(folder) if preset["help"])
