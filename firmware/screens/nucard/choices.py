"""The table's choices for a match, which are remembered for the next, and starting one with them."""

from engine.nucard.match import ADD_DIGITS, COUNT_CARDS, PLAY_ON
from engine.nucard.number import USUAL_LENGTH, draw_number
from engine.nucard.tracked import TrackedMatch

from ...storage.settings import Setting
from .game import Nucard
from .luck import fresh_chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table

LENGTH = "nucard-length"
TYPED = Setting("nucard-typed", "Number", False, (False, "drawn for us"), (True, "typed in"))
PLACING = Setting(
    "nucard-placing",
    "Places",
    COUNT_CARDS,
    (COUNT_CARDS, COUNT_CARDS),
    (ADD_DIGITS, ADD_DIGITS),
    (PLAY_ON, PLAY_ON),
)
SPARES = Setting("nucard-spares", "Tender", False, (False, "no spare cards"), (True, "spares allowed"))


def chosen_length(table: "Table") -> int:
    return table.settings.get(LENGTH, USUAL_LENGTH)  # type: ignore[no-any-return]


def start(table: "Table", seats: int, typed_number: str = "") -> None:
    """Start a match with the chosen options. Without a number, the device draws one."""
    settings = table.settings
    number = typed_number or draw_number(fresh_chance(), chosen_length(table))
    placing = settings[PLACING] if seats > 2 else COUNT_CARDS
    table.start(Nucard(TrackedMatch(seats, number, placing, settings[SPARES], bool(typed_number))))
