"""What tables do in any game: engine/actions.py's actions, and what may follow a game.

less: up    more: down    next: choose
"""

import os

from micropython import const

from engine.words import later

from ..games import Game
from ..language import t
from ..storage.settings import Setting
from ..table import TAKE_TURNS
from ..ui.lists import ListScreen, opens, setting_row
from ..ui.screen import THE_GAME, TO_GAME, Leave
from .history.standings import Tonight
from .home import Home
from .names.who_plays import WhoJoins, WhoPlays

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table import Table
    from ..ui.lists import Row
    from ..ui.screen import Go

_NAME_WIDTH = const(84)
_TAKE_TURNS = Setting(TAKE_TURNS, later("Take turns"), False, (False, later("off")), (True, later("on")))


def end_game(table: "Table") -> "Go":
    game = Game.at(table)
    event = game.offers("end_game")
    if event:
        scores = game.result().count_scores()
        table.apply(event())
        heading = t("PART OF A ROUND DROPPED") if game.result().count_scores() < scores else ""
        table.say(heading, t("Ended. Undo reopens it"))
    return TO_GAME


class OneLeft(ListScreen):
    """A game's screen while its match `lacks_players`."""

    row_height = 12

    def header(self) -> tuple[str, str]:
        return t("One player remains"), ""

    def rows(self) -> "list[Row]":
        return [opens(self.table, t("Someone joins"), WhoJoins), opens(self.table, t("End the game"), end_game)]


class WhoLeft(ListScreen):
    counts_on = THE_GAME
    name, question = "leave", later("Who left?")

    def header(self) -> tuple[str, str]:
        return t(self.question), ""

    def rows(self) -> "list[Row]":
        """A phone may have moved the game on since this was opened."""
        return [self._row(seat) for seat in self._seats()] or [(t("Too late for that"), "", lambda: TO_GAME)]

    def _seats(self) -> list[int]:
        game = Game.at(self.table)
        return [seat for seat in range(game.seats) if game.offers(self.name, seat)]

    def _row(self, seat: int) -> "Row":
        return self.table.tags(_NAME_WIDTH)[seat], "", lambda: self._choose(seat)

    def _choose(self, seat: int) -> "Go":
        table, game = self.table, Game.at(self.table)
        event = game.offers(self.name, seat)
        if event:
            said = game.describe(event(seat=seat), table.tags(_NAME_WIDTH))
            table.apply(event(seat=seat))
            table.say("", t(said))
        return TO_GAME


class WhoStarts(WhoLeft):
    name, question = "set_starter", later("Who starts?")

    def rows(self) -> "list[Row]":
        return super().rows() + [(t("Draw for us"), "", self._draw), setting_row(self.table, _TAKE_TURNS)]

    def _draw(self) -> "Go":
        seats = self._seats() or [0]
        return self._choose(seats[int.from_bytes(os.urandom(3), "big") % len(seats)])


class WhatNext(ListScreen):
    """What can follow a game, besides a rematch. Its last screen opens this."""

    counts_on = THE_GAME

    def header(self) -> tuple[str, str]:
        return t("What next?"), ""

    def rows(self) -> "list[Row]":
        table = self.table
        return [
            (t("Who is playing?"), "", self._ask_who_plays),
            opens(table, t("Tonight's standings"), Tonight),
            opens(table, t("Another game"), Home),
            setting_row(table, _TAKE_TURNS),
        ]

    def _ask_who_plays(self) -> "Go":
        """It replaces this list, so that leaving it lands on the last screen, at Rematch."""
        return Leave(1, WhoPlays(self.table, Game.at(self.table).most_seats))
