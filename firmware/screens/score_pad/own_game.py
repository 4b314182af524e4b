"""Naming a table's own game. ui/strip.py has the buttons."""

from engine.score_pad.presets import MOST_LETTERS, own_game

from ...ui.screen import Leave
from ...ui.speller import Speller
from .set_up import SetUp, remembered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.screen import Go


class Title(Speller):
    keys = Speller.keys + "1234567890"
    most_letters = MOST_LETTERS

    def header(self) -> tuple[str, str]:
        return "Our own game", "Its name"

    def finish(self) -> "Go":
        return Leave(1, SetUp(self.table, remembered(self.table, own_game(self.spelled(), 0, 0))))
