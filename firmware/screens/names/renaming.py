"""Renaming someone, and merging two who are one person. Both reach the history.

less: up    more: down    next: choose
"""

from ...ui.fitting import shorten
from ...ui.fonts import DOWN, UP
from ...ui.lists import ListScreen
from ...ui.screen import NOTHING, Leave
from .new_name import Rename
from .picking import NAME_WIDTH, PersonList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...storage.people import Person
    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go


class WhoToRename(PersonList):
    def header(self) -> tuple[str, str]:
        return "Rename or merge", ""

    def choose(self, person: "Person") -> "Go":
        return Changes(self.table, person.number)


class Changes(ListScreen):
    counts_on = NOTHING

    def __init__(self, table: "Table", number: int, cursor: int = 0) -> None:
        super().__init__(table, cursor)
        self._number = number
        (person,) = table.roster.people.get([number])
        self._tag = shorten([person.screen_name if person else "?"], NAME_WIDTH)[0]

    def state(self) -> "list[Any]":
        return [self._number, self.cursor]

    def header(self) -> tuple[str, str]:
        return self._tag, ""

    def rows(self) -> "list[Row]":
        return [
            ("Type a new name", "", lambda: self._type(False)),
            ("Type a screen name", "", lambda: self._type(True)),
            ("Merge into someone", "", lambda: _MergeInto(self.table, self._number, self._tag)),
        ]

    def _type(self, is_for_the_screen: bool) -> "Go":
        return Rename(self.table, self._number, is_for_the_screen)


class _MergeInto(PersonList):
    labels = (UP, DOWN, "", "Merge")
    resumes = False

    def __init__(self, table: "Table", number: int, tag: str) -> None:
        super().__init__(table)
        self._number, self._tag = number, shorten([tag], NAME_WIDTH // 2)[0]

    def header(self) -> tuple[str, str]:
        return f"{self._tag}'s games go to", ""

    def choose(self, person: "Person") -> "Go":
        (merged,) = self.table.roster.people.get([self._number])
        if not merged or merged.number == person.number:
            self.table.say("THE SAME PERSON", "Choose someone else")
            return None
        self.table.roster.merge(merged, person)
        self.table.say("MERGED INTO", person.screen_name)
        return Leave(2)
