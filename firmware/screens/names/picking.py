"""A list of people to choose from. Only the rows that are showing are read from flash.

less: up    more: down    next: choose
"""

from micropython import const

from ...ui.fitting import shorten
from ...ui.lists import ListScreen
from ...ui.screen import NOTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...storage.people import Person
    from ...ui.lists import Row
    from ...ui.screen import Go

NAME_WIDTH = const(80)

_ROWS_A_PAGE = const(4)


class PersonList(ListScreen):
    """The roster by name, or with `lists_removed` those who were removed, and then the `last_rows`."""

    counts_on = NOTHING
    lists_removed = False
    _version = _page = -1

    def choose(self, person: "Person") -> "Go":
        raise NotImplementedError

    def note(self, number: int) -> str:
        """What stands beside a person."""
        return ""

    def last_rows(self) -> "list[Row]":
        return []

    def catch_up(self) -> None:
        roster = self.table.roster
        if self._version != roster.people.version:
            self._numbers = roster.listed(self.lists_removed)
            self._version, self._page = roster.people.version, -1

    def rows(self) -> "Any":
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
            found = self.table.roster.people.get(self._numbers[page * _ROWS_A_PAGE :][:_ROWS_A_PAGE])
            self._page, self._persons = page, [person for person in found if person]
            self._tags = shorten([person.screen_name for person in self._persons], NAME_WIDTH)
        person = self._persons[at]
        return self._tags[at], self.note(person.number), lambda: self.choose(person)
