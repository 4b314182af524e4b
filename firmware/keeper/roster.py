"""The people that the device knows. Whatever is refused raises ValueError, with why."""

from micropython import const

from ..storage.people import Person
from .seating import MERGED, REMOVED
from .spelling import folded, key_of, nearest, tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ..storage.people import People
    from ..storage.settings import Settings
    from .journal import Journal

MOST_NAMES = 99
_MOST_PEOPLE = const(2000)  # With those who have been removed, and are kept for their past games.


class Roster:
    def __init__(
        self, people: "People", settings: "Settings", journal: "Journal", changed: "Callable[[], None]"
    ) -> None:
        self.people = people
        self._settings = settings
        self._journal = journal
        self._changed = changed
        self._listed: list[list[int]] = []
        self._listed_at = -1

    def __iter__(self) -> "Iterator[Person]":
        """Everyone who has not been merged into someone else, removed or not, in the order that they came."""
        merged = self._settings.get("merged", {})
        for person in self.people:
            if not merged or str(person.number) not in merged:
                yield person

    def persons(self, numbers: list[int]) -> list[Person | None]:
        """Look people up by number. A guest is None, and someone who was merged is whoever they were merged into."""
        merged = self._settings.get("merged", {})
        return self.people.get([merged_into(merged, number) for number in numbers] if merged else numbers)

    def names(self, numbers: list[int]) -> tuple[list[str], list[str]]:
        """Of people by seat: each whole name, and each screen name. A guest is P1, P2 and so on."""
        persons = self.persons(numbers)
        names = [person.name if person else f"P{seat + 1}" for seat, person in enumerate(persons)]
        return names, [person.screen_name if person else name for person, name in zip(persons, names)]

    def listed(self, removed: bool = False) -> list[int]:
        """The numbers of those in the roster, or of those `removed`, by name."""
        while self._listed_at != self.people.version:
            for _ in self.read_ahead():
                pass
        return self._listed[removed]

    def read_ahead(self) -> "Iterator[None]":
        """Make the lists for `listed` in short steps. With hundreds of people it is too slow for a press."""
        version = self.people.version
        keys: tuple[list[bytes], list[bytes]] = ([], [])
        for person in self:
            keys[person.is_removed].append(person.name.encode().lower()[:24] + b"\0" + person.number.to_bytes(2, "big"))
            yield
        if version == self.people.version:
            self._listed = [[key[-2] << 8 | key[-1] for key in sorted(some)] for some in keys]
            self._listed_at = version

    def find(self, text: str) -> Person | None:
        """Whoever has this name, removed or not, in any letter case.

        Format version 1 could hold both Zoë and ZOË, so someone with exactly this spelling comes first.
        """
        name = tidy(text)
        key = key_of(name)
        alike = [person for person in self if person.key == key and folded(person.name) == folded(name)]
        alike.sort(key=lambda person: (person.name != name, person.is_removed, person.number))
        return alike[0] if alike else None

    def get(self, text: str) -> Person:
        person = self.find(text)
        if not person:
            raise ValueError(f"nobody in the roster is called {text}")
        return person

    def add(self, text: str, screen_name: str = "") -> Person:
        """Someone who is known already stays as they are, and someone who was removed comes back with their games."""
        person = self.find(text)
        if person:
            return self.bring_back(person) if person.is_removed else person
        self._check_room()
        last = 0
        for other in self.people:
            last = other.number
        if last >= _MOST_PEOPLE:
            raise ValueError(f"the device has known {_MOST_PEOPLE} people; rename one who was removed")
        return self._name(Person(last + 1, "", "", False, 0), tidy(text), screen_name)

    def rename(self, person: Person, text: str, screen_name: str = "") -> Person:
        """Past games show the new name too."""
        other = self.find(text)
        if other and other.number != person.number:
            raise ValueError(f"someone else is called {other.name}; merge the two if they are one person")
        return self._name(person, tidy(text), screen_name)

    def set_screen_name(self, person: Person, text: str) -> None:
        name = tidy(text)
        if len(name.encode()) != len(name):
            raise ValueError("a screen name takes only A to Z, digits and plain punctuation")
        if self._is_taken(name, person):
            raise ValueError(f"someone else shows as {name}")
        person.screen_name = name
        self._put(person)

    def remove(self, person: Person, is_a_step: bool = True) -> None:
        """No game changes. `add` brings them back, and so does undo if it `is_a_step`."""
        if not person.is_removed:
            self._change(is_a_step, REMOVED, person.number, 0)

    def bring_back(self, person: Person) -> Person:
        self._check_room()
        person.is_removed = False
        return self._put(person)

    def merge(self, person: Person, into: Person, is_a_step: bool = True) -> None:
        """All of `person`'s games become `into`'s."""
        if person.number == into.number:
            raise ValueError(f"{into.name} is one person already")
        if into.is_removed and not person.is_removed:
            into.is_removed = False
            self._put(into)
        self._change(is_a_step, MERGED, person.number, into.number)

    def carry_out(self, is_done: bool, what: int, number: int, into: int) -> None:
        """Remove or merge someone, or take that back."""
        if what == MERGED:
            merged = dict(self._settings.get("merged", {}))
            merged.pop(str(number), None)
            if is_done:
                merged[str(number)] = into
            self._settings.set("merged", merged)
            self.people.version += 1
            return
        for person in self.people.get([number]):
            if person:
                person.is_removed = is_done
                self.people.put(person)

    def _check_room(self) -> None:
        if len(self.listed()) >= MOST_NAMES:
            raise ValueError(f"the roster is full at {MOST_NAMES} names; remove one first")

    def _change(self, is_a_step: bool, what: int, number: int, into: int) -> None:
        self.carry_out(True, what, number, into)
        if is_a_step:
            self._journal.apply(self._journal.seating.as_event(what, number, into))
        self._changed()

    def _put(self, person: Person) -> Person:
        self.people.put(person)
        self._changed()
        return person

    def _name(self, person: Person, name: str, screen_name: str) -> Person:
        person.name, person.key = name, key_of(name)
        screen_name = screen_name or nearest(name)
        person.screen_name = numbered(screen_name, person.number, self._is_taken(screen_name, person))
        return self._put(person)

    def _is_taken(self, screen_name: str, person: Person) -> bool:
        lower = screen_name.lower()
        return any(other.screen_name.lower() == lower for other in self if other.number != person.number)


def numbered(screen_name: str, number: int, is_taken: bool) -> str:
    """Someone whose name the screen cannot spell, or spells as another's, shows their number. It never changes."""
    if not screen_name:
        return f"No.{number}"
    return f"{screen_name} {number}" if is_taken else screen_name


def merged_into(merged: dict[str, int], number: int) -> int:
    """`merged` is the setting: for each person who was merged, the one who was kept."""
    for _ in merged:
        number = merged.get(str(number), number)
    return number
