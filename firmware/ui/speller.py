"""Typing a name on a strip of letters. Each word gets a capital."""

from micropython import const

from .strip import Entry

_SPACE = const("_")


class Speller(Entry):
    """A subclass says what `finish` does with `spelled`."""

    hurries = False
    keys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ" + _SPACE + "-"
    most_letters = 14  # As many as the screen holds of the widest.

    def wanted(self) -> str:
        return self.keys if len(self.typed) < self.most_letters else ""

    def can_finish(self) -> bool:
        return bool(self.spelled().strip())

    def picture(self) -> str:
        return "(" + self.spelled().replace(" ", "~") + ("_)" if self.wanted() else ")")

    def prompt(self) -> str:
        return "_ is a space"

    def spelled(self) -> str:
        name = ""
        for key in self.typed:
            name += " " if key == _SPACE else key if not name or name[-1] in " -" else key.lower()
        return name
