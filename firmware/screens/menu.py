"""The game's own rows, then the device's. Button scripts count rows, so add new ones at the end.

less: up    more: down    next: choose
"""

from ..games import Game
from ..ui.lists import ListScreen, opens
from ..ui.undoing import redo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.lists import Row

# Each of engine/actions.py's actions, its row and its screen.
_ACTIONS = (
    ("leave", "Someone left", "actions.WhoLeft"),
    ("join", "Someone joins", "names.who_plays.WhoJoins"),
    ("end_game", "End the game", "actions.end_game"),
    ("set_starter", "Who starts", "actions.WhoStarts"),
)


class Menu(ListScreen):
    def header(self) -> tuple[str, str]:
        return "Menu", ""

    def rows(self) -> "list[Row]":
        table, game = self.table, Game.at(self.table)
        rows = (game.menu(table) if game else []) + [
            ("Redo", "" if table.keeper.shown.can_redo else "nothing", lambda: redo(table)),
            opens(table, "New game", "home.Home"),
            opens(table, "Names", "names.seating.Names"),
            opens(table, "History", "history.contents.Contents"),
            opens(table, "Phones", "phones.Phones", "on" if table.settings.get("phones") else ""),
            opens(table, "Settings", "settings.Settings"),
            opens(table, "Self-test", "self_test.SelfTest"),
        ]
        if not game:
            return rows + [opens(table, "Help and referee", "guides.Guides")]
        rows += [opens(table, label, screen) for name, label, screen in _ACTIONS if game.offers(name)]
        rows.append(opens(table, "Recent steps", "steps.Steps"))
        rows += [] if game.is_practice else [opens(table, "Timer", "timer.start")]
        return rows + game.last_rows(table)
