"""Noting what the next card must match.

Notes                       less: up    more: down    next: choose
NamedDigit, UnderCaptain    as for any strip
"""

from engine.nucard.cards import DIGITS, LETTERS
from engine.nucard.events import CLEAR_NOTE, NOTE_CARD, NOTE_DIGIT

from ...ui.lists import ListScreen
from ...ui.strip import Entry
from .game import apply_and_return, match_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.lists import Row
    from ...ui.screen import Go


class Notes(ListScreen):
    row_height = 12

    def header(self) -> tuple[str, str]:
        return "Note what to match", ""

    def rows(self) -> "list[Row]":
        table, match = self.table, match_at(self.table)
        rows: list[Row] = [
            ("Digit named for a #", match.named_digit or "", lambda: NamedDigit(table)),
            ("Card under a Captain", match.under_captain or "", lambda: UnderCaptain(table)),
        ]
        if match.named_digit or match.under_captain:
            rows.insert(0, ("Clear the note", "", lambda: apply_and_return(table, CLEAR_NOTE())))
        return rows


class NamedDigit(Entry):
    erases = False
    add_label = "Note"

    def header(self) -> tuple[str, str]:
        return "Named for a #", ""

    def wanted(self) -> str:
        return "" if self.typed else DIGITS

    def picture(self) -> str:
        return "[#] = (_)"

    def prompt(self) -> str:
        return "Which digit was named?"

    def finish(self) -> "Go":
        return apply_and_return(self.table, NOTE_DIGIT(digit=self.typed))


class UnderCaptain(Entry):
    def header(self) -> tuple[str, str]:
        return "Under a Captain", ""

    def wanted(self) -> str:
        return (DIGITS, LETTERS, "")[len(self.typed)]

    def picture(self) -> str:
        return "[Captain] on (" + (self.typed + "__")[:2] + ")"

    def prompt(self) -> str:
        return "And its letter?" if self.typed else "The card's digit?"

    def finish(self) -> "Go":
        return apply_and_return(self.table, NOTE_CARD(card=self.typed))
