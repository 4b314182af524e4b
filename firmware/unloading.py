"""Forgetting modules that were loaded on demand. MicroPython would keep them all, and the heap cannot.

Whatever is forgotten is imported afresh when next asked for, so such a module must hold no state.
"""

import sys

from .ui.screen import known_classes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

_ERRORS = "engine.errors"  # A second copy would not catch what the first raises.
_PLAIN = (int, str, tuple, bytes, bool, list, dict)


def unload_all_but(users: "list[Any]", resident: list[str]) -> "Generator[int, None, bool]":
    """Keep the modules that these objects and their attributes come from, and what those modules use.

    The search takes longer than a press may wait, so it yields 0 after each module. It returns
    False, with nothing done, if something was imported meanwhile.
    """
    modules, count = sys.modules, len(sys.modules)
    unused = set(modules).difference(resident)
    yield 0
    unused = {name for name in unused if _may_go(name)}
    holders = [users] + [list(user.__dict__.values()) for user in users if user]
    while holders and unused:
        yield 0
        for name in [_module_of(thing) for thing in holders.pop() if type(thing) not in _PLAIN]:
            if name in unused:
                unused.remove(name)
                holders.append(list(modules[name].__dict__.values()))
    if len(modules) != count:
        return False
    known_classes.clear()
    for name in unused:
        package, _, leaf = name.rpartition(".")
        if package:
            delattr(modules[package], leaf)
        del modules[name]
    return True


def _may_go(name: str) -> bool:
    ours = name == "microdot" or name.startswith("firmware.") or name.startswith("engine.")
    return ours and name != _ERRORS and not hasattr(sys.modules[name], "__path__")


def _module_of(thing: "Any") -> "Any":
    if type(thing) is type(sys):
        return thing.__name__
    return getattr(thing, "__module__", None) or getattr(thing, "__globals__", {}).get("__name__")
