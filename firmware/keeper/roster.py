"""The people that the device knows, and who sits where. naming.py adds and renames them.

Whatever is refused raises ValueError, with why.
"""

from engine.seats import FEWEST_SEATS, LARGEST_TABLE, check_seat

from .seating import CHOSEN, GIVEN, MERGED, REMOVED, SEATED, Seating

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..storage.people import Person
    from .keeper import Keeper

MOST_NAMES = 99


class Roster:
    def __init__(self, keeper: "Keeper") -> None:
        self._keeper = keeper

    def __iter__(self) -> "Iterator[Person]":
        """Everyone who has not been merged into someone else, removed or not, in the order that they came."""
        merged = self._keeper.settings.get("merged", {})
        for person in self._keeper.people:
            if not merged or str(person.number) not in merged:
                yield person

    def listed(self, removed: bool = False) -> list[int]:
        """The numbers of those in the roster, or of those `removed`, by name. `keeper.persons` looks them up."""
        keys = [
            person.name.encode().lower()[:24] + b"\0" + person.number.to_bytes(2, "big")
            for person in self
            if person.is_removed == removed
        ]
        return [int.from_bytes(key[-2:], "big") for key in sorted(keys)]

    def remove(self, person: "Person", is_a_step: bool = True) -> None:
        """No game changes. `add` brings them back, and so does undo if it `is_a_step`."""
        if not person.is_removed:
            self._change(is_a_step, REMOVED, person.number, 0)

    def bring_back(self, person: "Person") -> "Person":
        self._check_room()
        person.is_removed = False
        return self._put(person)

    def merge(self, person: "Person", into: "Person", is_a_step: bool = True) -> None:
        """All of `person`'s games become `into`'s."""
        if person.number == into.number:
            raise ValueError(f"{into.name} is one person already")
        if into.is_removed and not person.is_removed:
            into.is_removed = False
            self._put(into)
        self._change(is_a_step, MERGED, person.number, into.number)

    def carry_out(self, is_done: bool, what: int, number: int, into: int) -> None:
        """Remove or merge someone, or take that back."""
        keeper = self._keeper
        if what == MERGED:
            merged = dict(keeper.settings.get("merged", {}))
            merged.pop(str(number), None)
            if is_done:
                merged[str(number)] = into
            keeper.settings.set("merged", merged)
            keeper.people.version += 1
            return
        for person in keeper.people.get([number]):
            if person:
                person.is_removed = is_done
                keeper.people.put(person)

    def seat(self, seat: int, person: "Person | None", may_move: bool = False) -> bool:
        """Put someone in a chair, or nobody. One who has another chair is refused, or if they `may_move`, swaps.

        Nobody's scores move. Return whether this named a guest, who held that seat of the game on the table.
        """
        check_seat(seat, LARGEST_TABLE)
        game, before = self._keeper.journal.game, self._keeper.journal.seating
        chairs, line_up, number = self._keeper.chairs(), self._line_up(), person.number if person else 0
        was_there = chairs[seat] == number
        if person and number in chairs and not was_there:
            if not may_move:
                raise ValueError(
                    f"{person.name} is in seat {chairs.index(number) + 1}; if there are two, add an initial"
                )
            chairs[chairs.index(number)] = chairs[seat]
        chairs[seat] = number
        names_guest = bool(game and seat < game.seats and number and not line_up[seat] and number not in line_up)
        if names_guest:
            line_up[seat] = number
        if names_guest or not was_there:
            self._step(Seating(chairs, line_up, before.chosen).as_event(SEATED, number, seat))
        return names_guest

    def set_next(self, numbers: list[int]) -> None:
        """Who plays the next game, in seating order, with 0 for a guest. The game on the table is left alone."""
        self.check_line_up(numbers)
        before = self._keeper.journal.seating
        after = Seating(numbers, before.line_up, len(numbers))
        if after.pack() != before.pack():
            self._step(after.as_event(CHOSEN))

    def check_line_up(self, numbers: list[int]) -> None:
        if not FEWEST_SEATS <= len(numbers) <= LARGEST_TABLE:
            raise ValueError(f"a game takes {FEWEST_SEATS} to {LARGEST_TABLE} players, not {len(numbers)}")
        for person in self._keeper.persons(numbers):
            if person and numbers.count(person.number) > 1:
                raise ValueError(f"{person.name} cannot have two seats; if there are two, add an initial")

    def give_seat(self, seat: int, number: int) -> None:
        """Give a seat's scores in the game on the table to someone else. One who is playing changes places."""
        before, line_up = self._keeper.journal.seating, self._line_up()
        if line_up[seat] != number:
            if number and number in line_up:
                line_up[line_up.index(number)] = line_up[seat]
            line_up[seat] = number
            self._step(Seating(before.chairs, line_up, before.chosen).as_event(GIVEN, number, seat))

    def _check_room(self) -> None:
        if sum([not person.is_removed for person in self]) >= MOST_NAMES:
            raise ValueError(f"the roster is full at {MOST_NAMES} names; remove one first")

    def _line_up(self) -> list[int]:
        """As people are known now, after any merges."""
        game, line_up = self._keeper.journal.game, self._keeper.journal.seating.line_up
        persons = self._keeper.persons(line_up[: game.seats if game else 0])
        return [person.number if person else 0 for person in persons] + [0] * (LARGEST_TABLE - len(persons))

    def _change(self, is_a_step: bool, what: int, number: int, into: int) -> None:
        self.carry_out(True, what, number, into)
        if is_a_step:
            self._keeper.journal.apply(self._keeper.journal.seating.as_event(what, number, into))
        self._keeper.changed(self._keeper.journal)

    def _step(self, event: bytes) -> None:
        self._keeper.journal.apply(event)
        self._keeper.changed(self._keeper.journal)

    def _put(self, person: "Person") -> "Person":
        self._keeper.people.put(person)
        self._keeper.changed(self._keeper.journal)
        return person
