"""Who plays the next game, and who joins this one.

WhoPlays    less: up    more: down    action: done    next: tick or untick, and go down
WhoJoins    less: up    more: down    next: choose
"""

from engine.seats import FEWEST_SEATS, LARGEST_TABLE

from ...games import Game
from ...ui.fonts import DOWN, TICK, UP
from ...ui.screen import BACK, TO_GAME
from .new_name import new_name_row
from .picking import PersonList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...storage.people import Person
    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go


class WhoPlays(PersonList):
    """Each tick takes the next seat. It opens with the people who would play anyway."""

    def __init__(
        self, table: "Table", most: int = LARGEST_TABLE, cursor: int = 0, ticked: list[int] | None = None
    ) -> None:
        super().__init__(table, cursor)
        chairs, seats = table.line_up.next()
        self._most = most
        self._usual = [number for number in chairs[: min(seats, most)] if number]
        self._ticked = self._usual[:] if ticked is None else ticked

    @property
    def unsaved(self) -> bool:  # type: ignore[override]
        return self._ticked != self._usual

    @property
    def labels(self) -> tuple[str, str, str, str]:  # type: ignore[override]
        """With two keys a third label would slow every step, so there Done is only the last row."""
        numbers, is_quick = self._numbers, not self.table.controls.scheme.highlights
        tick = "Choose" if self.cursor >= len(numbers) else "Untick" if numbers[self.cursor] in self._ticked else "Tick"
        return UP, DOWN, "Done" if is_quick else "", tick

    def state(self) -> "list[Any]":
        return [self._most, self.cursor, self._ticked]

    def header(self) -> tuple[str, str]:
        return "Who is playing?", str(len(self._ticked))

    def note(self, number: int) -> str:
        return f"{TICK} seat {self._ticked.index(number) + 1}" if number in self._ticked else ""

    def last_rows(self) -> "list[Row]":
        guests = self._ticked.count(0)
        return [
            ("Done", "", self.action),
            ("Add a guest", str(guests or ""), lambda: self._tick(0)),
            new_name_row(self.table),
            ("Untick all", "", self._ticked.clear),
        ]

    def choose(self, person: "Person") -> None:
        if person.number in self._ticked:
            self._ticked.remove(person.number)
        else:
            self._tick(person.number)
        self.more()

    def action(self) -> "Go":
        """Too few are made up with guests."""
        ticked = self._ticked + [0] * (FEWEST_SEATS - len(self._ticked))
        if self._ticked:
            self.table.line_up.set_next(ticked)
            self.table.say("THE NEXT GAME", f"has {len(ticked)} players")
        return BACK

    def _tick(self, number: int) -> None:
        if len(self._ticked) < self._most:
            self._ticked.append(number)
        else:
            self.table.say(f"THE MOST IS {self._most}", "Untick someone first")


class WhoJoins(PersonList):
    def header(self) -> tuple[str, str]:
        return "Who joins?", ""

    def note(self, number: int) -> str:
        return "in the game" if number in self.table.line_up.seating.line_up else ""

    def last_rows(self) -> "list[Row]":
        return [("A guest", "", lambda: self.choose(None)), new_name_row(self.table)]

    def choose(self, person: "Person | None") -> "Go":
        table = self.table
        game = Game.at(table)
        join = game.offers("join")
        if join:
            try:
                table.line_up.join(join(), person.number if person else 0)
            except ValueError:
                table.say("IN THE GAME ALREADY", "Choose someone else")
                return None
            table.say(f"JOINS IN SEAT {game.seats}", table.line_up.names()[1][game.seats - 1])
        return TO_GAME
