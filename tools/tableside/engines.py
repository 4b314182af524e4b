"""Finding the games in the engine by what their folders hold."""

import importlib
from typing import Any

from . import SOURCES


def games_with(module: str) -> list[str]:
    """The public names of the games that have this module."""
    return sorted(path.parent.name.replace("_", "-") for path in (SOURCES / "engine").glob(f"*/{module}.py"))


def load(game: str, module: str) -> Any:
    return importlib.import_module(f"tableside.engine.{game.replace('-', '_')}.{module}")
