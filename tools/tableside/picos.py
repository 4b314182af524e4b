"""The four boards that Tableside runs on."""

from typing import NamedTuple


class Model(NamedTuple):
    """`download` is the board's name at micropython.org, and the start of its UF2 file's."""

    name: str
    chip: str
    has_radio: bool
    download: str


PICO = Model("Pico", "RP2040", False, "RPI_PICO")
PICO_W = Model("Pico W", "RP2040", True, "RPI_PICO_W")
PICO_2 = Model("Pico 2", "RP2350", False, "RPI_PICO2")
PICO_2_W = Model("Pico 2 W", "RP2350", True, "RPI_PICO2_W")
MODELS = (PICO, PICO_W, PICO_2, PICO_2_W)
