"""The doctor's examination: what is so on a board, and the cure for whatever is wrong."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..boards import Board
from ..build import MANIFEST, listed_files, size_report
from ..freezing.structures import SECTOR
from ..picos import too_old
from ..simulator import wiring
from .connection import Connection

_CRASH_LOG = "data/crash.log"
_LOW_FLASH_KB = 32
_REINSTALL = "run `tableside flash`; saved games are kept"


class Finding(NamedTuple):
    topic: str
    fact: str
    cure: str = ""


def examine(connection: Connection, board: Board | None) -> Iterator[Finding]:
    """`board` replaces the installed one, for checking wiring before or against an install."""
    stored = connection.read(MANIFEST, _CRASH_LOG)
    listed = listed_files(stored.get(MANIFEST))
    about, found = connection.call("describe"), connection.call("survey", list(listed), [])
    fact, _, cure = (too_old(about["micropython"]) or ".".join(map(str, about["micropython"]))).partition("; ")
    yield Finding("MicroPython", f"{fact} on {about['machine']}", cure)
    installed = json.loads(stored[MANIFEST]) if listed else {}
    if listed:
        board = board or installed["board"]
        yield Finding("Tableside", f"{installed['version']} for the {installed['board']['name']} board")
        yield _image(connection, installed.get("image"), about["has_radio"])
        yield _files(listed, found["digests"])
    else:
        yield Finding("Tableside", "not installed, or its manifest is damaged", "run `tableside flash`")
    if board:
        yield _display(connection, board["panel"])
        yield _buttons(connection, board)
    free_kb = found["free"] // 1024
    yield Finding("Flash", f"{free_kb} KB free", "remove files with `mpremote rm`" if free_kb < _LOW_FLASH_KB else "")
    damaged = [path for path in connection.call("list_files", "data") if path.startswith("data/damaged-")]
    if damaged:
        yield Finding("Saves", f"set aside: {' '.join(damaged)}", "remove them with `mpremote rm`; none is in use")
    crash = stored.get(_CRASH_LOG, b"").decode(errors="replace").strip().splitlines()
    yield Finding(
        "Last crash",
        " ".join(line.strip() for line in crash[-2:]) or "none",
        f"report it with `mpremote cat :{_CRASH_LOG}`, then remove that file" if crash else "",
    )


def _image(connection: Connection, record: dict[str, Any] | None, has_radio: bool) -> Finding:
    if not record:
        return Finding("Image", "none: this version does not run from flash", _REINSTALL)
    hooked = dict(record["hooked"])
    spans = [(record["start"], record["size"]), *((at, SECTOR) for at in hooked)]
    image, *sectors = connection.call("digests", spans, module="on_flash")
    if sectors != list(hooked.values()):
        return Finding("Image", "not in use: MicroPython was replaced, or an install was interrupted", _REINSTALL)
    if image != record["digest"]:
        return Finding("Image", "damaged", _REINSTALL)
    return Finding("Image", f"whole, {size_report(record['size'], has_radio)}")


def _files(listed: dict[str, str], digests: dict[str, str]) -> Finding:
    faults = [
        f"{path} is {'damaged' if path in digests else 'missing'}"
        for path, digest in listed.items()
        if digests.get(path) != digest
    ]
    if faults:
        return Finding("Files", ", ".join(faults), _REINSTALL)
    return Finding("Files", f"all {len(listed)} are whole")


def _display(connection: Connection, panel: Board) -> Finding:
    if panel["bus"] == "spi":
        return Finding("Display", "on SPI, which cannot answer; use the menu's self-test")
    addresses = connection.call("scan_i2c", panel["sda"], panel["scl"], panel.get("reset"), module="probe")
    fact = f"answering on I2C: {' '.join(f'0x{address:02X}' for address in addresses) or 'nothing'}"
    if {0x3C, 0x3D} & set(addresses):
        return Finding("Display", fact)
    return Finding("Display", fact, f"check VCC to 3V3, GND, SDA to GP{panel['sda']} and SCL to GP{panel['scl']}")


def _buttons(connection: Connection, board: Board) -> Finding:
    contacts = {name: wiring.contacts(board)[name] for name in wiring.buttons(board)}
    stuck = connection.call("closed_contacts", contacts, module="probe")
    if not stuck:
        return Finding("Buttons", "none is stuck")
    return Finding(
        "Buttons",
        "stuck down: " + ", ".join(f"{name.upper()} (GP{contacts[name][0]})" for name in stuck),
        "look for a short; a four-legged button may need a quarter turn",
    )
