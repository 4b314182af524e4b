"""What each kind of controls means, and how the screen labels it."""

from ..intents import ACTION, LESS, MENU, MORE, MOVE, NEXT, PRESS, UNDO, WILD
from .scheme import ONCE, REPEATS, Scheme

# Icons of the tiny font.
_UNDO, _MENU, _TURN_LEFT, _TURN_RIGHT, _PUSH = "\x05\x06\x11\x12\x13"

_LETTERS = (("a", LESS, REPEATS), ("b", MORE, REPEATS), ("c", ACTION, UNDO), ("d", NEXT, MENU))
_KEYPAD_KEYS = {key[0]: key for key in _LETTERS + (("*", UNDO, ONCE), ("#", WILD, ONCE))}
KEYPAD_LAYOUT = "123a456b789c*0#d"

SCHEMES = {
    "four-buttons": Scheme(_LETTERS, ("", "", _UNDO, _MENU), ("HOLD C", "HOLD D"), marks_holds=True),
    "two-keys": Scheme(
        (("key0", MOVE, UNDO), ("key1", PRESS, MENU)),
        ("", "", "", ""),
        ("HOLD K0", "HOLD K1"),
        highlights=True,
    ),
    "encoder": Scheme(
        (("con", ACTION, ONCE), ("psh", NEXT, MENU), ("bak", UNDO, ONCE)),
        (_TURN_LEFT, _TURN_RIGHT, "CON", _PUSH),
        ("BAK", "HOLD KNOB"),
        confirms=True,
    ),
    "keypad": Scheme(
        tuple([_KEYPAD_KEYS.get(key) or (key, int(key), ONCE) for key in KEYPAD_LAYOUT]),
        ("A", "B", "C", "D"),
        ("*", "HOLD D"),
    ),
}
