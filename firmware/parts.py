"""Importing a module by its name."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load(module: str) -> "Any":
    if module not in sys.modules:
        __import__(module)
    return sys.modules[module]
