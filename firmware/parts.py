"""The program does not fit in the heap, so it is loaded a part at a time, and a part is forgotten once it is left.

What the app imports at start stays. Any other module may be forgotten and imported again, so it must keep no
state. One that belongs to no part, such as a widget, is forgotten at once, and lives on only while the code
that imported it does.
"""

import sys

from .heap import Clearing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_GAME = "firmware.screens.{0}.game engine.{0}.match engine.{0}.events engine.{0}.tracked"

# Where an object in use was defined, and the modules that stay loaded for it, as prefixes. The first match
# counts. {0} and {1} are the next two words of the defining module's name.
PARTS = (
    # What a poll needs. Changes and downloads are loaded for one request.
    ("firmware.phone.", "firmware.phone.hotspot firmware.phone.server firmware.phone.connection firmware.phone.api"),
    ("firmware.screens.history.", "firmware.screens.history.{0} firmware.keeper.past firmware.storage.history"),
    ("firmware.screens.names.", "firmware.screens.names.{0} firmware.screens.names.picking firmware.keeper.roster"),
    # The person's turn and the bots' follow each other too closely to be loaded each time.
    ("firmware.screens.practice.turn", "firmware.screens.practice.turn firmware.screens.practice.watch"),
    ("firmware.screens.practice.watch", "firmware.screens.practice.turn firmware.screens.practice.watch"),
    ("firmware.screens.practice.", "firmware.screens.practice.{0} firmware.screens.practice.rules"),
    # Each file or package in a game's folder: a phase, its help, its referee or its practice. Any keeps the game.
    # A screen that has no folder, such as the menu, is a part by itself.
    ("firmware.screens.", "firmware.screens.{0}.{1} " + _GAME),
)

_running: "list[Parts]" = []  # The app's, once it has started.


def load(module: str) -> "Any":
    """A module by its full name, imported if need be."""
    if module not in sys.modules:
        try:
            with Clearing():
                __import__(module)
        except MemoryError:
            for parts in _running:
                parts.forget_unused(module)
            with Clearing(is_last_try=True):
                __import__(module)
    return sys.modules[module]


class Parts:
    """Make it once everything that must stay has been imported. `in_use` gives the objects whose code must stay."""

    def __init__(self, in_use: "Callable[[], list[object]]") -> None:
        _running[:] = [self]
        self._in_use = in_use
        self._resident = set(sys.modules)
        self._as_left: object = None

    def forget_unused(self, loading: str = "") -> None:
        """Forget every part but those in use and that of the module `loading`. The next collection frees them."""
        origins = {getattr(type(thing), "__module__", "") for thing in self._in_use()}
        origins.add(loading)
        if self._as_left == (origins, len(sys.modules)):  # As after most presses, and making strings is slow.
            return
        kept = [prefix for origin in origins for prefix in _prefixes(origin)]
        others = [module for module in sys.modules if module not in self._resident]
        for module in others:
            if _is_ours(module) and not _is_kept(module, kept):
                package, _, leaf = module.rpartition(".")
                if hasattr(sys.modules.get(package), leaf):
                    delattr(sys.modules[package], leaf)
                del sys.modules[module]
        self._as_left = (origins, len(sys.modules))


def _prefixes(module: str) -> list[str]:
    for origin, prefixes in PARTS:
        if module.startswith(origin):
            return prefixes.format(*(module[len(origin) :].split(".") + [""])).split()
    return []


def _is_ours(module: str) -> bool:
    return module.startswith("firmware.") or module.startswith("engine.")


def _is_kept(module: str, prefixes: list[str]) -> bool:
    """The packages above a prefix stay too."""
    for prefix in prefixes:  # noqa: SIM110 (a generator would double the time that forgetting takes)
        if module.startswith(prefix) or prefix.startswith(module):
            return True
    return False
