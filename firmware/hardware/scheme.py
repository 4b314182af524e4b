"""What a kind of controls consists of. schemes.py lists the kinds."""

# In place of a hold's intent, for a key that acts as it goes down.
REPEATS = -1
ONCE = -2


class Scheme:
    """`keys` are (name, tap, hold). `marks` stand by the four labels, and `hints` name the
    gestures for undo and for the menu.

    With `marks_holds`, a mark stands for its key's hold, and otherwise for the key. With `highlights`, there are
    too few keys for four labels, so one key moves a highlight along them.
    With `confirms`, the action key is called "confirm", so it also stands for next where action has no label.
    """

    def __init__(
        self,
        keys: tuple[tuple[str, int, int], ...],
        marks: tuple[str, ...],
        hints: tuple[str, str],
        marks_holds: bool = False,
        highlights: bool = False,
        confirms: bool = False,
    ) -> None:
        self.keys = keys
        self.marks = marks
        self.hints = hints
        self.marks_holds = marks_holds
        self.highlights = highlights
        self.confirms = confirms
