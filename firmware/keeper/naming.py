"""Finding, adding and renaming people. Whatever is refused raises ValueError, with why."""

from micropython import const

from ..storage.people import Person
from .roster import Roster
from .spelling import folded, key_of, nearest, tidy

_MOST_PEOPLE = const(2000)  # With those who have been removed, and are kept for their past games.


class Registrar(Roster):
    """A roster that also takes typed names."""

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
        for other in self._keeper.people:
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
