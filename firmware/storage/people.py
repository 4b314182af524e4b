"""Everyone who has ever had a name here, in pages of twelve. A person's number is their place, from 1."""

import json

from micropython import const

from . import files
from .damage import give_up_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .files import Notify

_A_PAGE = const(12)  # Fewer would waste flash, where a page of long names takes a whole block.


class Person:
    """`key` is the same for names that are one person's. `old_key` is what format version 1 knew them by."""

    def __init__(self, number: int, name: str, screen_name: str, is_removed: bool, key: int, old_key: int = 0) -> None:
        self.number = number
        self.name = name
        self.screen_name = screen_name
        self.is_removed = is_removed
        self.key = key
        self.old_key = old_key


class People:
    """Only pages that have yet to be saved stay in memory. Each page has a second copy."""

    def __init__(self, folder: str, notify: "Notify") -> None:
        self._folder = folder
        self._notify = notify
        self.unsaved: dict[int, list[Any]] = {}
        self.version = 0  # Counts the changes.

    def __iter__(self) -> "Iterator[Person]":
        page = 0
        while True:
            entries = self._page(page)
            for at, entry in enumerate(entries):
                yield Person(1 + page * _A_PAGE + at, *entry)
            if len(entries) < _A_PAGE:
                return
            page += 1

    def get(self, numbers: list[int]) -> list[Person | None]:
        """Each page is read once. None stands for 0, which is a guest, and for a number that nobody has."""
        found = {}
        for page in {(number - 1) // _A_PAGE for number in numbers if number}:
            for number, entry in enumerate(self._page(page, numbers), 1 + page * _A_PAGE):
                if number in numbers:
                    found[number] = Person(number, *entry)
        return [found.get(number) for number in numbers]

    def put(self, person: Person) -> None:
        """Change someone, or add them with the next number."""
        page, at = divmod(person.number - 1, _A_PAGE)
        entries = self.unsaved[page] = self._page(page)
        entries[at : at + 1] = [[person.name, person.screen_name, person.is_removed, person.key, person.old_key]]
        self.version += 1

    def save(self) -> None:
        for page in sorted(self.unsaved):
            pieces = files.with_lengths([json.dumps(entry).encode() for entry in self.unsaved[page]])
            for path in self._paths(page):
                files.write(path, files.seal(page, pieces))
            del self.unsaved[page]

    def _paths(self, page: int) -> "Iterator[str]":
        """One at a time, since making a string is slow and the copy is seldom read."""
        yield f"{self._folder}/people-{page}"
        yield f"{self._folder}/people-{page}-copy"

    def _page(self, page: int, only: list[int] | None = None) -> "list[Any]":
        """Parsing is slow, so with `only`, the entries of other people may be None."""
        if page in self.unsaved:
            return self.unsaved[page]

        def parse(at: int, part: bytes) -> "Any":
            return _parse(part) if not only or 1 + page * _A_PAGE + at in only else None

        damaged = []
        entries = None
        for path in self._paths(page):
            try:
                found = files.read_parts(path, 0, parse)
                if found:
                    entries = found[1]
                    break
            except (ValueError, TypeError, RuntimeError):
                only = None  # The copy is to replace the whole page.
                damaged.append(path)
        if damaged:
            entries = self.unsaved[page] = give_up_names(self._notify, damaged, entries, page * _A_PAGE, _A_PAGE)
        return entries or []


def _parse(part: bytes) -> "Any":
    entry = json.loads(part)
    if list(map(type, entry)) != [str, str, bool, int, int]:
        raise ValueError
    return entry
