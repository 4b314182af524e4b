"""Changing a past game. None of this touches the game in progress. Whatever is refused raises ValueError."""

from engine.result import Result
from engine.seats import places

from ..storage import history_writing
from ..storage.history import REMOVED, REOPENED
from .past import Past, line_up_of
from .records import Pieces, to_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..storage.history import Record
    from .keeper import Keeper


class PastGame:
    """Each change is on flash when it returns, and may raise OSError."""

    def __init__(self, keeper: "Keeper", game_id: str) -> None:
        keeper.save()  # The game may still be waiting to be filed.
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
        line_up = [found.number if found else 0 for found in self._keeper.persons(line_up_of(self.record))]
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
        record, pieces = to_record(old.id, old.code, line_up_of(old), game)
        record.page, record.minutes, record.evening = old.page, old.minutes, old.evening
        self._write(record, pieces)

    def _write(self, record: "Record", pieces: Pieces | None = None) -> None:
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
