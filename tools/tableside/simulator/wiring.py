"""A board's controls as contacts, each joining a pin to ground or to another pin."""

from ..boards import Board

GROUND = -1
Contact = tuple[int, int]

_KEYPAD = "123a456b789c*0#d"


def contacts(board: Board) -> dict[str, Contact]:
    """By the name that scripts and the page use. The knob's two are "tra" and "trb"."""
    controls = board["controls"]
    if controls["kind"] == "keypad":
        return {key: (controls["columns"][at % 4], controls["rows"][at // 4]) for at, key in enumerate(_KEYPAD)}
    options = ("kind", "steps_per_detent", "reverse")
    return {name: (pin, GROUND) for name, pin in controls.items() if name not in options}


def buttons(board: Board) -> list[str]:
    return [name for name in contacts(board) if name not in ("tra", "trb")]


def has_knob(board: Board) -> bool:
    return "tra" in board["controls"]
