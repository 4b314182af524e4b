"""Changing a past game. The game in progress is left alone.

Mend, _Choice    less: up    more: down    next: choose
_Score           less: one less    more: one more    next: save    digit: the number
"""

from micropython import const

from ...history.past import PastGame
from ...keeper.clock import to_text
from ...storage.history import REMOVED
from ...ui.canvas import CENTRED, TOP, WIDTH, Canvas
from ...ui.fitting import shorten
from ...ui.lists import ListScreen
from ...ui.screen import NOTHING, Leave, Screen
from ..names.giving import WhoseScores
from .dating import Date

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go

_NAME_WIDTH = const(70)
_MOST_SCORE = const(999)


class Mend(ListScreen):
    """A game that is removed stays here, so that it can be put back."""

    counts_on = NOTHING
    resumes = False

    def __init__(self, table: "Table", game_id: str) -> None:
        super().__init__(table)
        self._id, self._past = game_id, table.past()
        self._record = self._past.find(game_id)

    def header(self) -> tuple[str, str]:
        return "Mend this game", "removed" if self._record.flags & REMOVED else ""

    def rows(self) -> "list[Row]":
        if self._record.flags & REMOVED:
            return [("Put it back", "", lambda: self._change(lambda game: game.set_removed(False)))]
        return [
            ("Correct a score", "", self._correct_a_score),
            ("Correct a player", "", self._correct_a_player),
            ("Date", (to_text(self._record.minutes) or "none")[:10], self._date),
            ("Tonight began with it", "", self._begin_tonight),
            ("Remove it", "", lambda: self._change(lambda game: game.set_removed(True))),
        ]

    def _correct_a_score(self) -> "Go":
        if self._id == self.table.game_id:
            self.table.notify("Still on the table", "Use Correct a score in the menu. The history then follows.")
            return None
        record = self._past.find(self._id)
        game, tags = self._past.game(record), shorten(self._past.names(record)[1], _NAME_WIDTH)
        players = game["players"] if game else []
        rows = [self._player_row(seat, tags[seat], player) for seat, player in enumerate(players)]
        return _Choice(self.table, "Whose score?", [row for row in rows if row[1]] or [("No scores", "", self.back)])

    def _player_row(self, seat: int, tag: str, player: "dict[str, Any]") -> "Row":
        def score(round: int | None, value: int, depth: int) -> Screen:
            def save(new: int) -> "Go":
                self._change(lambda game: game.set_score(seat, round, new), f"{tag} is now {new}")
                return Leave(depth)

            return _Score(self.table, tag if round is None else f"{tag}: R{round + 1}", value, save)

        def round_row(round: int, value: int) -> "Row":
            return f"Round {round + 1}", str(value), lambda: score(round, value, 3)

        def choose() -> "Go":
            rows = [round_row(round, value) for round, value in enumerate(player["rounds"]) if value is not None]
            return _Choice(self.table, "Which round?", rows) if rows else score(None, player["total"], 2)

        has_none = player["total"] is None or set(player["rounds"]) == {None}
        return tag, "" if has_none else str(player["total"]), choose

    def _correct_a_player(self) -> "Go":
        names = self._past.names(self._past.find(self._id))[1]
        return WhoseScores(self.table, self._id, names)

    def _date(self) -> "Go":
        def save(minutes: int) -> None:
            self._change(lambda game: game.set_date(minutes))

        return Date(self.table, self._record.minutes, save)

    def _begin_tonight(self) -> None:
        """A power cut between two games splits an evening, when there is no clock to say otherwise."""
        if not self._record.evening:
            self.table.say("NOT POSSIBLE", "It is from before evenings")
            return
        self.table.settings.set("tonight", self._record.evening)
        self.table.say("TONIGHT NOW INCLUDES", "its evening, and all since")

    def _change(self, change: "Callable[[PastGame], None]", said: str = "") -> None:
        try:
            game = self._past.to_change(self._id)
            change(game)
            self._record = game.record
            if said:
                self.table.say("CORRECTED", said)
        except (OSError, ValueError):
            self.table.notify("Not changed", "The history could not be written. The flash may be full.")


class _Choice(ListScreen):
    counts_on = NOTHING
    resumes = False

    def __init__(self, table: "Table", question: str, rows: "list[Row]") -> None:
        super().__init__(table)
        self._question, self._rows = question, rows

    def header(self) -> tuple[str, str]:
        return self._question, ""

    def rows(self) -> "list[Row]":
        return self._rows


class _Score(Screen):
    counts_on = NOTHING
    labels = ("-", "+", "", "Save")
    resumes = False

    def __init__(self, table: "Table", whose: str, value: int, save: "Callable[[int], Go]") -> None:
        super().__init__(table)
        self._whose, self._was, self._value, self._save = whose, value, value, save
        self._typed = 0

    def header(self) -> tuple[str, str]:
        return self._whose, f"was {self._was}"

    def less(self) -> None:
        self._value, self._typed = max(-_MOST_SCORE, self._value - 1), 0

    def more(self) -> None:
        self._value, self._typed = min(_MOST_SCORE, self._value + 1), 0

    def digit(self, digit: int) -> None:
        """# changes the sign."""
        if digit > 9:
            self._value = -self._value
        else:
            self._value = self._typed = self._typed % 100 * 10 + digit

    def next(self) -> "Go":
        return self._save(self._value)

    def draw(self, canvas: Canvas) -> None:
        canvas.digits(str(self._value), WIDTH // 2, TOP + 8, align=CENTRED)
