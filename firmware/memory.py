"""Loads screens just before they are needed and frees memory afterwards, both while nobody is waiting.

MicroPython keeps every module that was ever imported, and the heap cannot hold them all.
"""

import gc
import sys

from .ui.screen import known_classes, screen_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .table import Table
    from .ui.navigator import Navigator

_PAUSE_MS = 1200
_MOST_DRAWINGS = 6
# Left to fill, the heap ends up with lasting objects strewn all over it, and then has no room in one piece
# for MicroPython's table of names when that next doubles.
_MOST_GARBAGE = 40_000
_LOOKS_LIKE_A_HOLD_MS = 250


class Memory:
    def __init__(self, table: "Table", navigator: "Navigator") -> None:
        gc.threshold(_MOST_GARBAGE)  # type: ignore[attr-defined]
        self._table = table
        self._stack = navigator.stack
        self._resident = [name for name in sys.modules if name.startswith("firmware.")]
        self._modules = self._drawings = 0
        self._tidying = table.device.timers.add(self._tidy)
        self._collecting = table.device.timers.add(_collect)
        self._holding = table.device.timers.add(self._load_menu)

    def in_use(self) -> None:
        """After each drawing. In a long run of presses the heap would fill, and one of them pay for it."""
        self._drawings += 1
        self._tidying.start(_PAUSE_MS if self._drawings < _MOST_DRAWINGS else 0)

    def anticipate(self) -> None:
        """A button is down that acts when it comes up."""
        self._tidying.start(_PAUSE_MS)
        self._holding.start(_LOOKS_LIKE_A_HOLD_MS)
        for name in self._stack[-1].ahead():
            screen_class(name)

    def release(self) -> None:
        table = self._table
        _unload_all_but(self._stack + [table.game, table.journal.game, table.hotspot], self._resident)
        self._modules = len(sys.modules)

    def _load_menu(self) -> None:
        if self._table.device.controls.deciding:
            screen_class("menu.Menu")

    def _tidy(self) -> None:
        """Collecting garbage now spares a press from it. It is a job of its own, so a press waits for only one."""
        self._drawings = 0
        if len(sys.modules) != self._modules:
            self.release()
        self._collecting.start(0)


def _collect() -> None:
    gc.collect()


def _unload_all_but(users: "list[Any]", resident: list[str]) -> None:
    """Forget the modules loaded on demand that neither these objects nor their attributes come from.

    Whatever is forgotten is imported afresh when next asked for, so such a module must hold no state.
    """
    modules = sys.modules
    unused = {name for name in modules if name not in resident and _may_go(name)}
    things = users + [value for user in users if user for value in user.__dict__.values()]
    while things and unused:
        name = _module_of(things.pop())
        if name in unused:
            unused.remove(name)
            things.extend(modules[name].__dict__.values())
    known_classes.clear()
    for name in unused:
        package, _, leaf = name.rpartition(".")
        if package:
            delattr(modules[package], leaf)
        del modules[name]


def _may_go(name: str) -> bool:
    ours = name == "microdot" or name.startswith("firmware.") or (name.startswith("engine.") and name.count(".") > 1)
    return ours and not hasattr(sys.modules[name], "__path__")


def _module_of(thing: "Any") -> "Any":
    if isinstance(thing, (int, str, tuple)):
        return None
    if isinstance(thing, type(sys)):
        return thing.__name__
    return getattr(thing, "__module__", None) or getattr(thing, "__globals__", {}).get("__name__")
