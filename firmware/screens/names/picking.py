"""A list of people to choose from. Only the rows that are showing are read from flash.

less: up    more: down    next: choose
"""

from micropython import const

from ...keeper.roster import MOST_NAMES, Roster
from ...ui.lists import ListScreen
from ...ui.screen import screen_class
from ...ui.tags import shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...storage.people import Person
    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go

NAME_WIDTH = const(80)

_ROWS_A_PAGE = const(4)


class PersonList(ListScreen):
    """The roster by name, or with `lists_removed` those who were removed, and then the `last_rows`."""

    lists_removed = False
    _version = _page = -1

    def choose(self, person: "Person") -> "Go":
        raise NotImplementedError

    def note(self, number: int) -> str:
        """What stands beside a person."""
        return ""

    def last_rows(self) -> "list[Row]":
        return []

    def rows(self) -> "Any":
        keeper = self.table.keeper
        if self._version != keeper.people.version:
            self._numbers = Roster(keeper).listed(self.lists_removed)
            self._version, self._page = keeper.people.version, -1
        self._last = self.last_rows() or ([] if self._numbers else [("No names", "", self.back)])
        return self

    def __len__(self) -> int:
        return len(self._numbers) + len(self._last)

    def __bool__(self) -> bool:
        return True

    def __getitem__(self, at: int) -> "Row":
        if at >= len(self._numbers):
            return self._last[at - len(self._numbers)]
        page, at = divmod(at, _ROWS_A_PAGE)
        if page != self._page:
            found = self.table.keeper.people.get(self._numbers[page * _ROWS_A_PAGE :][:_ROWS_A_PAGE])
            self._page, self._persons = page, [person for person in found if person]
            self._tags = shorten([person.screen_name for person in self._persons], NAME_WIDTH)
        person = self._persons[at]
        return self._tags[at], self.note(person.number), lambda: self.choose(person)


def new_name_row(table: "Table", seat: int | None = None) -> "Row":
    def choose() -> "Go":
        if len(Roster(table.keeper).listed()) < MOST_NAMES:
            return screen_class("names.new_name.NewName")(table, seat)  # type: ignore[no-any-return]
        table.say("THE ROSTER IS FULL", "Remove a name first")
        return None

    return "New name", "", choose


def take_chair(table: "Table", seat: int, person: "Person | None", may_move: bool) -> None:
    """Seat them, and say what that did to the game on the table."""
    keeper = table.keeper
    name = person.screen_name if person else f"P{seat + 1}"
    if Roster(keeper).seat(seat, person, may_move):
        table.say("GUEST NAMED IN THIS GAME", f"P{seat + 1} is now {shorten([name], NAME_WIDTH)[0]}")
    elif keeper.journal.game:
        names = keeper.screen_names  # A phone may have left fewer seats since this one was chosen.
        if seat >= len(names) or names[seat] != name:
            table.say("FOR THE NEXT GAME", "No scores have moved")
