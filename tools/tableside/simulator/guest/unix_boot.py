"""Boots the installed firmware on MicroPython's unix port: FLASH SEED SOCKET_MODULE REPLY_FD REQUEST_FD."""

import gc
import os
import struct
import sys

import file_flash
import vfs
from seeded import SeededOs
from unix_link import Link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def free_heap() -> int:
    gc.collect()
    return gc.mem_free()  # type: ignore[attr-defined, no-any-return]


def boot(flash: str, seed: str, socket: str, replies: str, requests: str) -> None:
    modules: dict[str, Any] = sys.modules
    link = modules["link"] = Link(int(replies), int(requests))
    modules["os"] = SeededOs(os, seed)
    modules["time"] = __import__("virtual_time")
    modules["select"] = __import__("virtual_select")
    modules["network"] = __import__("network")
    if not link.is_reachable():
        modules["socket"] = __import__(socket)

    def collect() -> None:
        link.report_heap(free_heap())

    def threshold(amount: int) -> None:
        gc.threshold(amount * struct.calcsize("P") // 4)  # type: ignore[attr-defined]

    def mem_free() -> int:
        return free_heap() * 4 // struct.calcsize("P")

    modules["gc"] = type("gc", (), {"collect": collect, "mem_free": mem_free, "threshold": threshold})
    program = vfs.VfsPosix(flash.rpartition("/")[0] + "/program")  # type: ignore[attr-defined]
    file_flash.mount(flash)
    vfs.mount(program, "/program")
    sys.path.insert(0, "/program")
    __import__("main")


boot(*sys.argv[1:])
