"""Who plays the game on the table, and who plays the next. Whatever is refused raises ValueError, with why."""

from engine.seats import FEWEST_SEATS, LARGEST_TABLE, MOST_SEATS, check_seat

from .seating import CHOSEN, GIVEN, JOINED, SEATED, Seating

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..storage.people import Person
    from ..storage.settings import Settings
    from .journal import Journal
    from .roster import Roster


class LineUp:
    """People are their numbers here, and 0 is a guest. Each change is a step that undo can take back."""

    def __init__(
        self, roster: "Roster", settings: "Settings", journal: "Journal", changed: "Callable[[], None]"
    ) -> None:
        self._roster = roster
        self._settings = settings
        self._journal = journal
        self._changed = changed
        self._names_for: object = None
        self._names: tuple[list[str], list[str]] = ([], [])

    @property
    def seating(self) -> Seating:
        return self._journal.seating

    def names(self) -> tuple[list[str], list[str]]:
        """Whole names and screen names, by seat, for at least four. They are read from flash only after a change."""
        game, version = self._journal.game, self._roster.people.version
        line_up = self.seating.line_up[: max(MOST_SEATS, game.seats if game else 0)]
        if self._names_for != (line_up, version):
            self._names, self._names_for = self._roster.names(line_up), (line_up, version)
        return self._names

    def playing(self) -> list[int]:
        """By seat of the game on the table, as people are known now, after any merges."""
        game = self._journal.game
        persons = self._roster.persons(self.seating.line_up[: game.seats if game else 0])
        return [person.number if person else 0 for person in persons]

    def chairs(self) -> list[int]:
        """Who sits in each chair, less anyone who has been removed or would sit twice."""
        chairs: list[int] = []
        for person in self._roster.persons(self.seating.chairs):
            chairs.append(person.number if person and not person.is_removed and person.number not in chairs else 0)
        return chairs

    def next(self) -> tuple[list[int], int]:
        """The chairs for the next game, and how many play: whoever was chosen, or else all who have not left."""
        chairs, seating, game = self.chairs(), self.seating, self._journal.game
        if seating.chosen or not game:
            return chairs, seating.chosen or self._settings.get("seats", FEWEST_SEATS)
        left = [seat for seat, marks in enumerate(game.result().marks) if marks.get("left")]
        if game.seats - len(left) < FEWEST_SEATS:
            left = []
        for seat in reversed(left):
            person = seating.line_up[seat]
            if person in chairs if person else not chairs[seat]:
                chairs.pop(chairs.index(person) if person else seat)
        return chairs, game.seats - len(left)

    def next_seats(self, most: int) -> int:
        return max(FEWEST_SEATS, min(most, self.next()[1]))

    def join(self, event: bytes, person: int) -> None:
        """Apply the game's `event` for a newcomer, and give the new seat to this person."""
        chairs, line_up = self.chairs(), self.playing()
        if person and person in line_up:
            raise ValueError("that person is in this game already")
        line_up = self.seating.line_up[: len(line_up)]
        self._journal.apply(event)
        if not (person and person in chairs[: len(line_up)]):
            chairs = [0 if other == person else other for other in chairs]
            chairs[len(line_up)] = person
        self._step(Seating(chairs, line_up + [person], self.seating.chosen).as_event(JOINED, person))

    def seat(self, seat: int, person: "Person | None", may_move: bool = False) -> bool:
        """Put someone in a chair, or nobody. One who has another chair is refused, or if they `may_move`, swaps.

        Nobody's scores move. Return whether this named a guest, who held that seat of the game on the table.
        """
        check_seat(seat, LARGEST_TABLE)
        before = self.seating
        chairs, line_up, number = self.chairs(), self.playing(), person.number if person else 0
        was_there = chairs[seat] == number
        if person and number in chairs and not was_there:
            if not may_move:
                raise ValueError(
                    f"{person.name} is in seat {chairs.index(number) + 1}; if there are two, add an initial"
                )
            chairs[chairs.index(number)] = chairs[seat]
        chairs[seat] = number
        names_guest = bool(seat < len(line_up) and number and not line_up[seat] and number not in line_up)
        if names_guest:
            line_up[seat] = number
        if names_guest or not was_there:
            self._step(Seating(chairs, line_up, before.chosen).as_event(SEATED, number, seat))
        return names_guest

    def set_next(self, numbers: list[int]) -> None:
        """Who plays the next game, in seating order, with 0 for a guest. The game on the table is left alone."""
        self.check(numbers)
        before = self.seating
        after = Seating(numbers, before.line_up, len(numbers))
        if after.pack() != before.pack():
            self._step(after.as_event(CHOSEN))

    def check(self, numbers: list[int]) -> None:
        if not FEWEST_SEATS <= len(numbers) <= LARGEST_TABLE:
            raise ValueError(f"a game takes {FEWEST_SEATS} to {LARGEST_TABLE} players, not {len(numbers)}")
        for person in self._roster.persons(numbers):
            if person and numbers.count(person.number) > 1:
                raise ValueError(f"{person.name} cannot have two seats; if there are two, add an initial")

    def give_seat(self, seat: int, number: int) -> None:
        """Give a seat's scores in the game on the table to someone else. One who is playing changes places."""
        before, line_up = self.seating, self.playing()
        if line_up[seat] != number:
            if number and number in line_up:
                line_up[line_up.index(number)] = line_up[seat]
            line_up[seat] = number
            self._step(Seating(before.chairs, line_up, before.chosen).as_event(GIVEN, number, seat))

    def _step(self, event: bytes) -> None:
        self._journal.apply(event)
        self._changed()
