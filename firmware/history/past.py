"""Past games in the public JSON shape, under the names that people have now, and changing one."""

from engine.result import Result
from engine.seats import places

from ..keeper.clock import to_text
from ..storage import files
from ..storage import history as history_writing
from ..storage.history import GAMES_A_PAGE, HIDDEN, REMOVED, REOPENED, History
from .filing import file_games, to_record, to_summary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ..keeper.keeper import Keeper
    from ..storage.history import Record


class Past:
    """The history may change between two games of an iteration. The games that remain still come once each."""

    def __init__(self, keeper: "Keeper") -> None:
        self._keeper = keeper
        self.history = History(keeper.news.notify)

    def __len__(self) -> int:
        return sum([self._count(page) for page in self.history.pages()])

    def records(self, newest_first: bool = False, skip: int = 0) -> "Iterator[Record]":
        pages = self.history.pages()
        for page in reversed(pages) if newest_first else pages:
            count = self._count(page) if skip else 0
            if skip and skip >= count:
                skip -= count
                continue
            records = [record for record in self.history.records(page) if not record.flags & HIDDEN]
            if newest_first:
                records.reverse()
            yield from records[skip:]
            skip = 0

    def games(self, newest_first: bool = False, skip: int = 0) -> "Iterator[dict[str, Any]]":
        for record in self.records(newest_first, skip):
            game = self.game(record)
            if game:
                yield game

    def game(self, record: "Record") -> "dict[str, Any] | None":
        """With its `id` and `date`. None if its file turns out to be nonsense, and is set aside."""
        try:
            game = to_summary(record, self.history.pieces(record), self.names(record)[0])
        except OSError:
            return None
        except (ValueError, TypeError, KeyError, RuntimeError):
            self.history.give_up(record.page)
            return None
        game["date"] = to_text(record.minutes)
        return game

    def names(self, record: "Record") -> tuple[list[str], list[str]]:
        """Each seat's whole name, and its screen name."""
        return self._keeper.roster.names(line_up_of(record))

    def find(self, game_id: str) -> "Record":
        """Removed games too. Raises ValueError."""
        for page in reversed(self.history.pages()):
            for record in self.history.records(page):
                if record.id.hex() == game_id:
                    return record
        raise ValueError(f"no past game has the id {game_id}")

    def to_change(self, game_id: str) -> "PastGame":
        return PastGame(self._keeper, game_id)

    def _count(self, page: int) -> int:
        try:
            version, count = self.history.frame(page)
        except OSError:
            return 0
        return count if version == files.VERSION and count <= GAMES_A_PAGE else len(self.history.records(page))


def line_up_of(record: "Record") -> list[int]:
    return [record.players[at] for at in range(0, len(record.players), 3)]


class PastGame:
    """Each change is on flash when it returns, and may raise OSError. Whatever is refused raises ValueError."""

    def __init__(self, keeper: "Keeper", game_id: str) -> None:
        keeper.save()
        file_games(keeper)  # The game may still be waiting to be filed.
        self._keeper, self._past = keeper, Past(keeper)
        self.record = self._past.find(game_id)
        if self.record.flags & REOPENED:
            raise ValueError(f"the game {game_id} has been reopened, and is not finished")

    @property
    def is_removed(self) -> bool:
        return bool(self.record.flags & REMOVED)

    def set_removed(self, is_removed: bool) -> None:
        self.record.flags = self.record.flags & ~REMOVED | REMOVED * is_removed
        self._write(self.record)

    def set_date(self, minutes: int) -> None:
        self.record.minutes = minutes
        self._write(self.record)

    def give_seat(self, seat: int, person: int) -> None:
        """Give a seat's scores to this person, or for 0 to a guest. One who has another seat changes places."""
        line_up = [found.number if found else 0 for found in self._keeper.roster.persons(line_up_of(self.record))]
        players = list(self.record.players)
        if person and person in line_up:
            players[3 * line_up.index(person)] = line_up[seat]
        players[3 * seat] = person
        self.record.players = tuple(players)
        self._write(self.record)

    def set_score(self, seat: int, round: int | None, score: int) -> None:
        """Correct a round, counted from 0, or with None the total of a game that has no rounds. Places follow."""
        old, game = self.record, self._past.game(self.record)
        if not game:
            raise ValueError("that game could not be read")
        player = game["players"][seat]
        if round is None:
            player["total"] = score
        else:
            player["total"] = (player["total"] or 0) + score - (player["rounds"][round] or 0)
            player["rounds"][round] = score
        _place_again(game, bool(player.get("left")))
        record, pieces = to_record(old.id, old.code, line_up_of(old), Result.from_summary(game))
        record.page, record.minutes, record.evening = old.page, old.minutes, old.evening
        self._write(record, pieces)

    def _write(self, record: "Record", pieces: list[bytes] | None = None) -> None:
        history_writing.replace(self._past.history, record, pieces)
        self.record = self._past.find(record.id.hex())


def _place_again(game: "dict[str, Any]", among_leavers: bool) -> None:
    """Those who left are placed apart from the rest, and a place that no score decided stays as it is."""
    players = [
        player
        for player in game["players"]
        if player["total"] is not None and player["place"] and bool(player.get("left")) == among_leavers
    ]
    above = min([player["place"] for player in players] or [1]) - 1
    ranks = places([player["total"] for player in players], Result.from_summary(game).highest_wins)
    for player, rank in zip(players, ranks):
        player["place"] = above + rank
