"""The number, for a ruling on a tender when the device has no match.

As for any strip, and action: on to the cards
"""

from engine.errors import RuleError
from engine.nucard.cards import DIGITS
from engine.nucard.number import check_number

from ...ui.numerals import MOST_DIGITS
from ...ui.screen import screen_class
from ...ui.strip import Entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.screen import Go


class WhichNumber(Entry):
    def header(self) -> tuple[str, str]:
        return "A tender", "Referee"

    def wanted(self) -> str:
        return DIGITS if len(self.typed) < MOST_DIGITS else ""

    def can_finish(self) -> bool:
        return bool(self.typed)

    def picture(self) -> str:
        return f"({self.typed}{'_' if self.wanted() else ''})"

    def prompt(self) -> str:
        return "First, the NUCARD number"

    def finish(self) -> "Go":
        try:
            check_number(self.typed)
        except RuleError:
            self.table.say("NO HAND COULD HOLD IT", "The pack has too few")
            return None
        return screen_class("nucard.referee.CheckTender")(self.table, 0, "", self.typed)  # type: ignore[no-any-return]
