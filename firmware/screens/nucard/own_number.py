"""A table's own choice of number.

Length        less: shorter    more: longer    next: keep it    digit: the length
TypeNumber    as for any strip
"""

from engine.errors import RuleError
from engine.nucard.cards import DIGITS
from engine.nucard.number import check_number

from ...ui.numerals import MOST_DIGITS
from ...ui.screen import BACK
from ...ui.stepper import Stepper
from ...ui.strip import Entry
from .choices import LENGTH, chosen_length, start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...ui.screen import Go


class Length(Stepper):
    labels = ("-", "+", "", "Save")
    lowest = 1
    highest = MOST_DIGITS

    def __init__(self, table: "Table", length: int = 0) -> None:
        super().__init__(table)
        self.value = length or chosen_length(table)

    @property
    def unsaved(self) -> bool:  # type: ignore[override]
        return self.value != chosen_length(self.table)

    def state(self) -> "list[Any]":
        return [self.value]

    def header(self) -> tuple[str, str]:
        return "Length", "House rule"

    def caption(self) -> list[str]:
        return ["digit in" if self.value == 1 else "digits in", "the number"]

    def next(self) -> "Go":
        self.table.settings.set(LENGTH, self.value)
        return BACK


class TypeNumber(Entry):
    hurries = False
    finish_label = "Start"

    def __init__(self, table: "Table", seats: int, cursor: int = 0, typed: str = "") -> None:
        super().__init__(table, cursor, typed)
        self._seats = seats

    def state(self) -> "list[Any]":
        return [self._seats, self.cursor, self.typed]

    def header(self) -> tuple[str, str]:
        return "NUCARD number", f"{len(self.typed)}/{chosen_length(self.table)}"

    def wanted(self) -> str:
        return DIGITS if len(self.typed) < chosen_length(self.table) else ""

    def picture(self) -> str:
        return "(" + self.typed + "_" * (chosen_length(self.table) - len(self.typed)) + ")"

    def prompt(self) -> str:
        return "Enter it digit by digit" if self.wanted() else "Is that right?"

    def add(self, key: str) -> "Go":
        try:
            check_number(self.typed + key)
        except RuleError:
            self.table.say("NO HAND COULD HOLD IT", f"The pack has too few {key}s")
            return None
        return super().add(key)

    def finish(self) -> None:
        start(self.table, self._seats, self.typed)
