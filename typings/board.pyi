"""`tableside build` writes this module from the board's file."""

from typing import Any

BOARD: dict[str, Any]
