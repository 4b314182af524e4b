"""Presses at a hurried table's pace, on any board. Unlike a script's steps, they never stop to look."""

LESS, MORE, ACTION, NEXT = range(11, 15)

# By kind of controls: the buttons for action, next and undo.
_BUTTONS = {
    "four-buttons": ("c", "d", "c"),
    "keypad": ("c", "d", "*"),
    "encoder": ("con", "psh", "bak"),
    "two-keys": ("key1", "key1", "key0"),
}


def click(device, button, ms=40, after=60):
    device.set_contact(button, True)
    device.run(ms)
    device.set_contact(button, False)
    device.run(after)


def _buttons(device):
    return _BUTTONS[device.board["controls"]["kind"]]


def aim(device, intent):
    """The button that gives this intent, once any highlight has been moved to it. None is the knob."""
    if not device.highlight:
        if intent < ACTION:
            return None if "psh" in device.contacts else "ab"[intent - LESS]
        return _buttons(device)[intent - ACTION]
    for _ in range(3):
        if device.highlight.chosen(device.screen) not in (None, intent):
            click(device, "key0", after=220)
    return "key0" if intent < NEXT and device.highlight.chosen(device.screen) is None else "key1"


def press(device, *intents):
    for intent in intents:
        button = aim(device, intent)
        if button:
            click(device, button, 80, 220)
        else:
            device.turn(1 if intent == MORE else -1)


def undo(device):
    """A hold that only just counts, or the undo button."""
    button = _buttons(device)[2]
    click(device, button, 650 if button in ("c", "key0") else 80, 220)


def menu(device):
    click(device, _buttons(device)[1], 650, 220)
