"""NUCARD's own rows in the menu."""

from engine.nucard.match import PLAY

from ...ui.lists import opens
from ...ui.screen import TO_GAME
from .events import END_PLAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go
    from .game import Nucard


def menu_rows(game: "Nucard", table: "Table") -> "list[Row]":
    def end_play() -> "Go":
        table.apply(bytes((END_PLAY,)))
        return TO_GAME

    match = game.match
    rows = [opens(table, "Referee", "nucard.referee.Referee"), opens(table, "Help", "nucard.help.Help")]
    if match.winners and not match.finished:
        rows.append(opens(table, "Places so far", "nucard.standings.Standings"))
    if match.scores.count(None) < game.seats:
        rows.append(opens(table, "Correct a score", "nucard.counting.Scores"))
    if match.phase == PLAY and game.dealt:
        rows.append(("Stop and score", "", end_play))
    return rows
