"""Board files: finding one, and refusing any mistake in it before it reaches a Pico."""

import difflib
import reprlib
from collections.abc import Collection
from pathlib import Path
from typing import Any

import tomli

from . import SOURCES
from .errors import BadInput
from .host_files import KB
from .text_files import read_text

Board = dict[str, Any]

DEFAULT = "breadboard"
CHIPS = ("ssd1306", "ssd1315", "ssd1309", "sh1106", "sh1107")

_MOST_BYTES = 64 * KB
_RADIO_PINS = (23, 24, 25, 29)
_BUS_PINS = {"i2c": ("sda", "scl"), "spi": ("sck", "mosi", "cs", "dc")}
_CONTROL_PINS = {
    "four-buttons": ("a", "b", "c", "d"),
    "two-keys": ("key0", "key1"),
    "encoder": ("tra", "trb", "psh", "bak", "con"),
    "keypad": ("rows", "columns"),
}


class _Mistake(Exception):
    pass


def names() -> list[str]:
    return sorted(path.stem for path in (SOURCES / "boards").glob("*.toml"))


def load(name: str = DEFAULT, chip: str | None = None) -> Board:
    """The board with this name or at this path, with every default filled in. `chip` replaces its own."""
    path = SOURCES / "boards" / f"{name.lower()}.toml" if name.lower() in names() else Path(name)
    if not path.is_file():
        raise BadInput(f"no board is called {name}; use {', '.join(names())}, or the path of a board file")
    try:
        document = _Section("", tomli.loads(read_text(path, _MOST_BYTES, "a board file").lower()), {})
        document.allow_only("panel", "controls")
        panel, controls = _panel(document.section("panel")), _controls(document.section("controls"))
    except tomli.TOMLDecodeError as error:
        raise BadInput(f'{path}: {error}; write each line once, as key = 4 or key = "word"') from None
    except RecursionError:
        raise BadInput(f"{path}: brackets or keys are nested too deeply; a list is written [6, 7, 8, 9]") from None
    except _Mistake as mistake:
        raise BadInput(f"{path}: {mistake}") from None
    return {"name": path.stem.lower(), "panel": panel | {"chip": chip or panel["chip"]}, "controls": controls}


class _Section:
    """Each method checks one key and returns its value. `pins` maps those in use to their keys."""

    def __init__(self, prefix: str, values: dict[str, Any], pins: dict[int, str]) -> None:
        self._prefix, self.values, self._pins = prefix, values, pins

    def allow_only(self, *keys: str) -> None:
        for key in self.values:
            if key not in keys:
                near = difflib.get_close_matches(key, keys, 1)
                cure = f"did you mean {near[0]}?" if near else f"remove it, or use one of {', '.join(keys)}"
                raise _Mistake(f"unknown key {self._prefix}{key}; {cure}")

    def section(self, key: str) -> "_Section":
        if not isinstance(self.values.get(key), dict):
            raise _Mistake(f"[{key}] is missing; add that section")
        return _Section(f"{key}.", self.values[key], self._pins)

    def choice(self, key: str, options: Collection[Any], default: Any = None) -> Any:
        value = self.values.get(key, default)
        if not any(type(value) is type(option) and value == option for option in options):
            shown = [f"{option:#x}" if key == "address" else str(option).lower() for option in options]
            fault = "is missing" if value is None else f"cannot be {reprlib.repr(value)}"
            raise _Mistake(f"{self._prefix}{key} {fault}; use one of {', '.join(shown)}")
        return value

    def pin(self, key: str) -> Any:
        name = self._prefix + key
        if key not in self.values:
            raise _Mistake(f"{name} is missing; add it with its GP number")
        value = self.values[key]
        if key not in _CONTROL_PINS["keypad"]:
            return self._claim(name, value)
        if not isinstance(value, list) or len(value) != 4:
            raise _Mistake(f"{name} needs four pins; write it as [6, 7, 8, 9]")
        return [self._claim(name, pin) for pin in value]

    def _claim(self, name: str, pin: Any) -> int:
        if type(pin) is not int or not 0 <= pin <= 29:
            raise _Mistake(f"{name} cannot be {reprlib.repr(pin)}; use a bare GP number, 0 to 22 or 26 to 28")
        if pin in _RADIO_PINS:
            raise _Mistake(f"{name} is GP{pin}, which belongs to the radio; use 0 to 22 or 26 to 28")
        if pin in self._pins:
            raise _Mistake(f"{name} is GP{pin}, and so is {self._pins[pin]}; move one to a free pin")
        self._pins[pin] = name
        return pin


def _panel(section: _Section) -> Board:
    section.allow_only("chip", "bus", "address", "reset", "upside_down", *_BUS_PINS["i2c"], *_BUS_PINS["spi"])
    bus = section.choice("bus", _BUS_PINS, "i2c")
    panel: Board = {
        "chip": section.choice("chip", CHIPS),
        "bus": bus,
        "upside_down": section.choice("upside_down", (False, True), False),
    } | {key: section.pin(key) for key in _BUS_PINS[bus]}
    if "reset" in section.values:
        panel["reset"] = section.pin("reset")
    if bus == "i2c":
        panel["address"] = section.choice("address", (0x3C, 0x3D), 0x3C)
        if panel["sda"] % 2:
            raise _Mistake(f"panel.sda cannot be GP{panel['sda']}; use an even pin, with scl on the next")
        if panel["scl"] % 4 != panel["sda"] % 4 + 1:
            raise _Mistake(
                f"panel.scl GP{panel['scl']} is not on the I2C bus of sda GP{panel['sda']}; "
                "use a pair such as 4 and 5, or 6 and 7"
            )
    elif panel["sck"] % 4 != 2 or panel["mosi"] % 4 != 3 or (panel["sck"] ^ panel["mosi"]) & 8:
        raise _Mistake("panel.sck and panel.mosi are not one SPI bus; use a pair such as 10 and 11, or 18 and 19")
    section.allow_only(*panel)
    return panel


def _controls(section: _Section) -> Board:
    kind = section.choice("kind", _CONTROL_PINS)
    controls = {"kind": kind}
    if kind == "encoder":
        controls["steps_per_detent"] = section.choice("steps_per_detent", (1, 2, 4), 4)
        controls["reverse"] = section.choice("reverse", (False, True), False)
    section.allow_only(*controls, *_CONTROL_PINS[kind])
    return controls | {key: section.pin(key) for key in _CONTROL_PINS[kind]}
