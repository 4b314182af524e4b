"""A finished game, whatever file or device it is from, and what there is to say about those that were read."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ..engine.result import Result
from ..saves import Saves

MOST_TOTAL = 9_999_999  # Of either sign: what the score pad can reach.
MOST_ROUNDS = 99
LAST_PLACE = 63


@dataclass(eq=False)
class Played:
    """`where` helps the user find it. `names` are by seat, with None for a guest, and `minutes` is 0 for no date.

    `record` is the game as a device keeps it, if the file has that. Its people are still that device's.
    """

    where: str
    names: list[str | None]
    result: Result
    code: int
    minutes: int
    id: bytes | None = None
    is_ignored: bool = False
    record: Any = None

    @property
    def game(self) -> str:
        """The public name."""
        return str(self.result.details["game"])

    @property
    def label(self) -> str:
        """What --as-new calls it: the number of its first line, or else its id."""
        return self.where.removeprefix("line ")

    @property
    def is_imported(self) -> bool:
        """Whether it came from a file that does not have the devices' ids."""
        return bool(self.result.details.get("imported"))


@dataclass
class Remarks:
    """Each maps some words to the games, rows or people that they are about. `details` are whole lines."""

    skipped: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    notes: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    details: list[str] = field(default_factory=list)


def kept_games(saves: Saves) -> list[Played]:
    """All of a device's history, oldest first, with the games that are hidden."""
    past, records, roster = saves.past(), saves.module("history.records"), saves.table.roster
    numbers = [person.number for person in roster.people]
    names = {number: person.name for number, person in zip(numbers, roster.persons(numbers), strict=True) if person}
    return [
        Played(
            record.id.hex(),
            [names.get(number) for number in record.line_up()],
            records.as_ended(past.open(record)),
            record.code,
            record.minutes,
            record.id,
            bool(record.flags & saves.module("storage.history").IGNORED),
            record,
        )
        for page in past.history.pages()
        for record in past.history.page(page)
    ]


def unless_a_guest(name: str, seat: int) -> str | None:
    """Our exports call a guest after their seat."""
    return None if name == f"P{seat + 1}" else name


def places_by(ranks: Sequence[Any], sides: Sequence[object] = ()) -> list[int]:
    """The lowest rank is first, and ties share a place. Partners must have the same rank, and count once."""
    by_side = dict(zip(sides or range(len(ranks)), ranks, strict=True)).values()
    return [1 + sum(other < rank for other in by_side) for rank in ranks]
