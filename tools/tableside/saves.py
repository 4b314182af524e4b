"""Reading a device's saves on the host, with the firmware's own code."""

import os
from types import SimpleNamespace
from typing import Any

from .simulator.flash import Flash
from .simulator.sandbox import Sandbox

_NO_CLOCK = SimpleNamespace(ticks_ms=int, ticks_add=int.__add__, ticks_diff=int.__sub__, sleep_ms=None)


def open_table(flash: Flash) -> Any:
    """The firmware's Table. Opening it can set damaged files aside, so pass a copy to leave one untouched."""
    sandbox = Sandbox(flash, time=_NO_CLOCK)
    sandbox.modules["os"].urandom = os.urandom
    table = sandbox.load("firmware.table").Table()
    table.replay()
    return table


def saved_state(flash: Flash) -> dict[str, Any]:
    """The saved game, in the public JSON shape."""
    return dict(open_table(Flash(flash.image())).summary())
