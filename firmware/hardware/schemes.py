"""What each kind of controls means, and how the screen labels it."""

from ..intents import ACTION, LESS, MENU, MORE, MOVE, NEXT, PRESS, UNDO, WILD

# In place of a hold's intent, for a key that acts as it goes down.
REPEATS = -1
ONCE = -2


class Scheme:
    """`keys` are (name, tap, hold). `marks` stand by the four labels, and `hint` in the header."""

    def __init__(
        self,
        keys: tuple[tuple[str, int, int], ...],
        marks: tuple[str, ...],
        hint: str,
        marks_holds: bool = False,
        highlights: bool = False,
    ) -> None:
        self.keys = keys
        self.marks = marks
        self.hint = hint
        self.marks_holds = marks_holds
        self.highlights = highlights


# Icons of the tiny font.
_UNDO, _MENU, _TICK, _TURN_LEFT, _TURN_RIGHT, _PUSH = "\x05\x06\x0e\x11\x12\x13"

_LETTERS = (("a", LESS, REPEATS), ("b", MORE, REPEATS), ("c", ACTION, UNDO), ("d", NEXT, MENU))
_KEYPAD_KEYS = {key[0]: key for key in _LETTERS + (("*", UNDO, ONCE), ("#", WILD, ONCE))}
KEYPAD_LAYOUT = "123a456b789c*0#d"

SCHEMES = {
    "four-buttons": Scheme(_LETTERS, ("", "", _UNDO, _MENU), f"HOLD {_UNDO} {{}}  HOLD {_MENU} MENU", marks_holds=True),
    "two-keys": Scheme(
        (("key0", MOVE, UNDO), ("key1", PRESS, MENU)),
        ("", "", "", ""),
        "K0 MOVE  HOLD K0 {}, K1 MENU",
        highlights=True,
    ),
    "encoder": Scheme(
        (("con", ACTION, ONCE), ("psh", NEXT, MENU), ("bak", UNDO, ONCE)),
        (_TURN_LEFT, _TURN_RIGHT, _TICK, _PUSH),
        f"{_TICK} CON  BAK {{}}  HOLD {_PUSH} MENU",
    ),
    "keypad": Scheme(
        tuple([_KEYPAD_KEYS.get(key) or (key, int(key), ONCE) for key in KEYPAD_LAYOUT]),
        ("A", "B", "C", "D"),
        "* {}  HOLD D MENU",
    ),
}
