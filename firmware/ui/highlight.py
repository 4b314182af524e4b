"""Four labels on two keys: one key moves a highlight along them, and the other presses the one that it is on."""

from ..intents import LESS, MORE, MOVE, NEXT, PRESS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .screen import Screen


class Highlight:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.intent = MORE

    def resolve(self, intent: int, screen: "Screen") -> int | None:
        """What an intent means on this screen. None if it only moved the highlight."""
        if intent not in (MOVE, PRESS):
            return intent
        chosen = self.chosen(screen)
        if chosen is None:
            return MORE if intent == MOVE else NEXT
        if intent == PRESS:
            if chosen == NEXT:
                self.reset()  # The next seat opens as the first did, so that a press too many cannot skip it.
            return chosen
        self.intent = _first_labelled(screen, chosen + 1)
        return None

    def chosen(self, screen: "Screen") -> int | None:
        """None on a screen that needs only `more` and `next`, which the keys then are."""
        if not screen.labels[2] and (screen.wraps or not screen.labels[0]):
            return None
        return _first_labelled(screen, self.intent)

    def labels(self, screen: "Screen") -> tuple[tuple[str, str, str, str], tuple[str, ...], int | None]:
        """The labels to draw, the key that presses or, with an arrow, moves to each, and the slot to highlight."""
        labels, chosen = screen.labels, self.chosen(screen)
        if chosen is None:
            return ("", labels[1], "", labels[3]), ("", "K0", "", "K1"), None
        marks = {_first_labelled(screen, chosen + 1): "K0\x12", chosen: "K1"}
        return labels, tuple([marks.get(LESS + slot, "") for slot in range(4)]), chosen - LESS


def _first_labelled(screen: "Screen", start: int) -> int:
    """The first intent that has a label, going round from `start`."""
    for step in range(4):
        slot = (start - LESS + step) % 4
        if screen.labels[slot]:
            return LESS + slot
    return NEXT
