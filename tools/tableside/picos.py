"""The four boards that Tableside runs on, and the MicroPython that they need."""

from collections.abc import Sequence
from typing import NamedTuple

DOWNLOADS = "https://micropython.org/download/"
OLDEST_MICROPYTHON = (1, 24)
_ADVISED_MICROPYTHON = "1.28.0"


class Model(NamedTuple):
    name: str
    chip: str
    has_radio: bool
    sdk_name: str


PICO = Model("Pico", "RP2040", False, "pico")
PICO_W = Model("Pico W", "RP2040", True, "pico_w")
PICO_2 = Model("Pico 2", "RP2350", False, "pico2")
PICO_2_W = Model("Pico 2 W", "RP2350", True, "pico2_w")
MODELS = (PICO, PICO_W, PICO_2, PICO_2_W)

# What each chip's boot ROM calls the drive that it shows in BOOTSEL mode.
DRIVES = {"RP2040": "RPI-RP2", "RP2350": "RP2350"}


def too_old(version: Sequence[int]) -> str | None:
    if tuple(version) >= OLDEST_MICROPYTHON:
        return None
    have, need = (".".join(map(str, numbers)) for numbers in (version, OLDEST_MICROPYTHON))
    return f"MicroPython {have} is too old; install {need} or later"


def suitable(sdk_name: str) -> str:
    """The MicroPython to install in place of one that cannot take the program."""
    name = next((f"the {model.name}" for model in MODELS if model.sdk_name == sdk_name), "your Pico")
    return f"MicroPython {_ADVISED_MICROPYTHON} for {name} (Arm, not RISC-V) from {DOWNLOADS}"
