"""Which of a file's games are ours with something changed, where no id can tell.

A game that is counted twice goes unnoticed, and one that is held back is reported. So a doubt counts as an edit.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator

from ..dates import A_DAY
from .people import People
from .played import Played

_MOST_TO_A_CLUE = 10  # All undated games share a day, and to compare each with each would take too long.


class _Outline:
    """What is compared of a game. A player's result is their total or, without one, their place."""

    def __init__(self, played: Played, people: People) -> None:
        result, keys = played.result, people.by_seat(played)
        places = [f"place {place}" for place in result.places]
        results = [place if total is None else str(total) for total, place in zip(result.totals, places, strict=True)]
        self.played, self.title = played, people.as_written(played.game)
        self.day, self.time = divmod(played.minutes, A_DAY)
        self.seats = tuple(sorted(zip(keys, results, strict=True)))
        self.totals, self.has_totals = _totals(played, people), set(result.totals) != {None}
        self.people = _bag(keys)
        self.by_result = _bag(results), _bag(self.seats)
        self.by_place = _bag(places), _bag(zip(keys, places, strict=True))
        self.rounds = frozenset(enumerate(itertools.zip_longest(*result.rounds)))
        self.scores = _bag((round, score) for round, scores in self.rounds for score in scores)


_Clues = Callable[[_Outline], Iterable[object]]
_Likeness = Callable[[_Outline, _Outline], int]


def find_edits(
    games: list[Played], history: list[Played], claimed: set[Played], people: People
) -> dict[Played, Played]:
    """Our copy of each of the `games` that has one, surest first. The file's other games have `claimed` theirs."""
    here = [_Outline(played, people) for played in history if played not in claimed]
    counts = Counter(_totals(played, people) for played in history)
    days = {(it.title, it.day) for it in here}
    outlines = (_Outline(played, people) for played in games if here)
    there = [it for it in outlines if (it.title, it.day) in days or it.totals in counts]

    def by_rare_totals(game: _Outline) -> Iterator[object]:
        """With other names, or on another date. Totals that come up again and again, such as 1 and 0, say nothing."""
        if game.has_totals and counts[game.totals] == 1:
            yield game.totals, game.played.minutes, game.rounds
            if claimed or len(game.rounds) > 1:
                yield game.totals, game.seats, game.rounds

    copies: dict[Played, Played] = {}
    for clues, likeness in ((_but_for_one_cell, _likeness), (_in_part, _likeness), (by_rare_totals, lambda *_: 1)):
        copies |= _paired(there, here, clues, likeness)
        taken = set(copies.values())
        there, here = [it for it in there if it.played not in copies], [it for it in here if it.played not in taken]
    return copies


def _paired(there: list[_Outline], here: list[_Outline], clues: _Clues, likeness: _Likeness) -> dict[Played, Played]:
    """Only games that share a clue are compared, and each of ours answers for one."""
    by_clue: dict[object, dict[_Outline, None]] = defaultdict(dict)
    for ours in here:
        for clue in clues(ours):
            by_clue[clue][ours] = None
    copies = {}
    for game in there:
        near = (it for clue in clues(game) for it in itertools.islice(by_clue.get(clue, ()), _MOST_TO_A_CLUE))
        # Two games that both have a device's id are never one.
        alike = {it: likeness(game, it) for it in dict.fromkeys(near) if not game.played.id or it.played.is_imported}
        if any(alike.values()):
            ours = max(alike, key=alike.__getitem__)
            copies[game.played] = ours.played
            for clue in clues(ours):
                by_clue[clue].pop(ours, None)
    return copies


def _but_for_one_cell(game: _Outline) -> Iterator[object]:
    for at, seat in enumerate(game.seats):
        for half in seat:
            yield game.title, game.day, game.seats[:at] + game.seats[at + 1 :], half


def _in_part(game: _Outline) -> Iterator[object]:
    for part in (*game.seats, *game.rounds, game.people):
        yield game.title, game.day, part


def _likeness(game: _Outline, ours: _Outline) -> int:
    """Of two games of one title and day: 0 if they are two games, and otherwise how much they share."""
    if game.time and ours.time and game.time != ours.time:
        return 0
    if 2 * len(game.scores & ours.scores) < min(len(game.scores), len(ours.scores)):
        return 0
    (results, seats), (our_results, our_seats) = (
        it.by_result if game.has_totals and ours.has_totals else it.by_place for it in (game, ours)
    )
    count, agree = max(len(seats), len(our_seats)), len(seats & our_seats)
    people, rounds = len(game.people & ours.people), len(game.rounds & ours.rounds)
    has_its_people, has_its_results = people == count, results == our_results
    signs = (
        2 * agree > count,
        2 * agree == count and (has_its_people or has_its_results),
        has_its_people and has_its_results and agree == count - 2,  # Two results have changed hands.
        has_its_people and 2 * rounds >= len(ours.rounds) > 0,  # A moon at Hearts changes every total.
        rounds >= len(ours.rounds) - 1 > 0 and len(game.scores ^ ours.scores) <= 2,  # All but one score.
        game.time == ours.time > 0 and not ours.played.is_imported and 2 * people >= count,
    )
    return 1 + agree + people + rounds if any(signs) else 0


def _totals(played: Played, people: People) -> object:
    """With the title, and whoever scored them."""
    return people.as_written(played.game), *sorted(map(str, played.result.totals))


def _bag(items: Iterable[object]) -> frozenset[object]:
    """A set that keeps repeats, such as two guests."""
    return frozenset((item, nth) for item, count in Counter(items).items() for nth in range(count))
