"""Boots the firmware on MicroPython's unix port. Its argument is a JSON file, which holds those of `boot`."""

import json
import os
import sys

import file_flash
import vfs
from ballast import Ballast, free_bytes
from seeded import SeededOs
from unix_link import Link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def boot(
    flash: str, program: str, seed: str, socket: str, pipes: list[int], probe: int, guests: list[str], share: int | None
) -> None:
    """With a `share`, everything is imported first, and then only that many bytes are left free."""
    ballast = Ballast(share) if share else None
    modules: dict[str, Any] = sys.modules
    link = modules["link"] = Link(*pipes)
    modules["os"] = SeededOs(os, seed)
    modules["time"] = __import__("virtual_time")
    modules["select"] = __import__("virtual_select")
    modules["network"] = __import__("network")
    phones = __import__(socket)
    if not link.is_reachable():
        modules["socket"] = phones
    pin = __import__("machine").Pin(probe)
    pin.irq(lambda _: link.report_vitals(free_bytes(), getattr(phones, "replies", [0, 0])), pin.IRQ_RISING)

    folder = vfs.VfsPosix(program)  # type: ignore[attr-defined]
    file_flash.mount(flash)
    vfs.mount(folder, "/program")
    sys.path.insert(0, "/program")
    for name in guests:
        __import__(name)
    if ballast:
        for name in __import__("contents").MODULES:
            __import__(name)
        ballast.fill()
    __import__("main")


with open(sys.argv[1]) as file:
    arguments = json.load(file)
boot(**arguments)
