"""Tableside's host tools, and the rules engine as `tableside.engine`."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

SOURCES = _PACKAGE if (_PACKAGE / "engine").is_dir() else _PACKAGE.parents[1]
"""The folder that holds engine/, firmware/ and boards/: this package once installed, else the checkout."""

if SOURCES != _PACKAGE:
    __path__.append(str(SOURCES))
