"""Which of a file's games the history has already.

A game is known first by its id. One without an id gets one from what it holds and from how many just like it came
before it in the file, so it is still known after it has been corrected here, and two alike both count. Failing that it
is known by its date, people and scores, and each game here answers for only one in the file. Last, one that is
much like a game that is left over is taken for an edit of it.
"""

import hashlib
import itertools
from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from ..dates import A_DAY
from .edits import find_edits
from .people import People
from .played import Played

_IDS_TO_TRY = 3


class Matcher:
    """`ours` are the games of the history, and any unfinished one on the table. `match` fills in `edits`."""

    def __init__(self, ours: list[Played], people: People) -> None:
        self._people, self._by_id = people, {played.id: played for played in ours}
        self._alike: dict[object, deque[Played]] = defaultdict(deque)
        self._claimed: set[Played] = set()
        self._history = [played for played in ours if played.record]
        self.edits: dict[Played, Played] = {}
        for played in self._history:
            scores = self._scores(played, people.by_seat(played))
            for when in (played.minutes, ("day", played.minutes // A_DAY), "any"):
                for has_an_id in {False, played.is_imported}:
                    self._alike[scores, when, has_an_id].append(played)

    def match(self, games: list[Played], as_new: Collection[Played]) -> dict[Played, Played]:
        """Our copy of each that has one. The rest are given ids that no game here has.

        The user says that those `as_new` are not the games that they look like. One without an id gets a second one,
        by which it is known from then on, so that saying so twice adds it once.
        """
        firsts = dict(zip(games, self._first_ids(games), strict=True))
        seconds = {game: game.id or _digest(firsts[game] + b"as new") for game in games}
        firsts |= {game: seconds[game] for game in as_new}
        copies = {
            game: ours
            for game in games
            if (ours := self._with_its_id(game, seconds[game]) or self._with_its_id(game, firsts[game]))
        }
        self._claimed.update(copies.values())
        unknown = [game for game in games if game not in as_new] if self._history else []
        for is_exact in (True, False):
            for game in unknown:
                if game not in copies and (ours := self._with_its_scores(game, is_exact)):
                    copies[game] = ours
        # A play of BG Stats keeps its id through any edit.
        unknown = [game for game in unknown if game not in copies and not (game.id and game.is_imported)]
        if unknown:
            self.edits = find_edits(unknown, self._history, self._claimed, self._people)
            copies |= self.edits
        for game in (game for game in games if game not in copies):
            if game.id and (earlier := self._with_its_id(game, game.id)):  # The file has it twice.
                copies[game] = earlier
            else:
                game.id = next(it for it in _ids_from(firsts[game]) if it not in self._by_id)
                self._by_id[game.id] = game
        return copies

    def differs(self, game: Played, ours: Played) -> bool:
        """In anything that both of them hold."""

        def outcome(played: Played) -> Counter[object]:
            result = played.result
            rounds = [tuple(filter(None, own)) if has_rounds else () for own in result.rounds]
            return Counter(zip(self._people.by_seat(played), result.totals, result.places, rounds, strict=True))

        has_rounds = any(game.result.rounds) and any(ours.result.rounds)
        are_whole = not (game.is_imported or ours.is_imported)
        marks_differ = (game.minutes, game.is_ignored) != (ours.minutes, ours.is_ignored)
        return outcome(game) != outcome(ours) or (are_whole and marks_differ)

    def _first_ids(self, games: list[Played]) -> Iterator[bytes]:
        seen = Counter[object]()
        for game in games:
            if game.id:
                yield game.id
                continue
            content = game.minutes, self._scores(game, [self._people.as_written(name) for name in game.names])
            seen[content] += 1
            yield _digest(ascii((content, seen[content])).encode())

    def _with_its_id(self, game: Played, first: bytes) -> Played | None:
        found = (self._by_id.get(game_id) for game_id in itertools.islice(_ids_from(first), _IDS_TO_TRY))
        return next((ours for ours in found if ours and self._is_one_game(game, ours)), None)

    def _is_one_game(self, game: Played, ours: Played) -> bool:
        """Two devices may have drawn the same id. Two copies of one game still agree in most things."""
        people = [set(self._people.by_seat(played)) - {b""} for played in (game, ours)]
        totals = [Counter(played.result.totals) for played in (game, ours)]
        has_its_people = bool(people[0] & people[1]) or not all(people)
        has_its_totals = 2 * (totals[0] & totals[1]).total() >= len(game.names)
        has_its_date = game.minutes == ours.minutes if game.minutes and ours.minutes else None
        if self._people.as_written(game.game) != self._people.as_written(ours.game):
            return False
        return has_its_totals or has_its_date is not False if has_its_people else bool(has_its_totals and has_its_date)

    def _with_its_scores(self, game: Played, is_exact: bool) -> Played | None:
        """Two games that both have a device's id are never one. Unless it `is_exact`, either may lack a time of day."""
        day, time = divmod(game.minutes, A_DAY)
        when: object = game.minutes if is_exact else day * A_DAY if time else ("day", day)
        if not is_exact and not game.minutes and any(game.result.rounds):
            when = "any"  # It has been dated here since it was exported.
        key = self._scores(game, self._people.by_seat(game)), when, bool(game.id) and not game.is_imported
        alike = self._alike.get(key)
        while alike:
            if (ours := alike.popleft()) not in self._claimed:
                self._claimed.add(ours)
                return ours
        return None

    def _scores(self, played: Played, people: Sequence[bytes]) -> Any:
        """In no order of seats. Places count only where a total is missing, since --wins may have decided them."""
        totals = played.result.totals
        places = played.result.places if None in totals else [0] * len(totals)
        seats = sorted(zip(people, map(str, totals), map(str, places), strict=True))
        return self._people.as_written(played.game), tuple(seats)


def _ids_from(game_id: bytes) -> Iterator[bytes]:
    """The ids that a game takes in turn if another game has the one before."""
    while True:
        yield game_id
        game_id = _digest(game_id)


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:4]
