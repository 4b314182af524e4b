"""How a game stands or ended: the one record behind score sheets, the history, standings and exports."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

POINTS = "points"

_PLAYER_KEYS = ("name", "rounds", "total", "place")
_GAME_KEYS = ("players", "finished", "highest_wins", "unit")


class Result:
    """Each list is by seat, and None is a score or a place that is not known. `rounds` may hold empty lists.

    `unit` says what a total is, in a word. `details` are the game's own keys in the JSON shape, and `marks`
    each player's.
    """

    def __init__(
        self,
        rounds: "Sequence[Sequence[int | None]]",
        totals: "Sequence[int | None]",
        places: "Sequence[int | None]",
        finished: bool,
        highest_wins: bool = False,
        unit: str = POINTS,
        details: "dict[str, Any] | None" = None,
        marks: "list[dict[str, Any]] | None" = None,
    ) -> None:
        self.rounds = rounds
        self.totals = totals
        self.places = places
        self.finished = finished
        self.highest_wins = highest_wins
        self.unit = unit
        self.details = details or {}
        self.marks = marks or [{} for _ in totals]

    def ranking(self) -> list[int]:
        """The seats in order of place. Those without one follow, and until the end, leavers come last."""
        ranks = [
            ("left" in marks and not self.finished, place or len(self.places) + 1, "left" in marks, seat)
            for seat, (place, marks) in enumerate(zip(self.places, self.marks))
        ]
        return [rank[-1] for rank in sorted(ranks)]

    def count_scores(self) -> int:
        """How many are known. In a game without rounds, a total is the score."""
        by_seat = self.rounds if self.unit == POINTS else [self.totals]
        return len([1 for own in by_seat for score in own if score is not None])

    def summary(self, game: str, names: list[str]) -> "dict[str, Any]":
        """The public JSON shape, for the game of this public name."""
        summary: dict[str, Any] = {"game": game, "round": None, "condition": None, "pivot": None}
        summary.update(self.details)
        by_seat = zip(names, self.rounds, self.totals, self.places)
        players = [dict(zip(_PLAYER_KEYS, values), **marks) for values, marks in zip(by_seat, self.marks)]
        summary.update(zip(_GAME_KEYS, (players, self.finished, self.highest_wins, self.unit)))
        return summary

    @staticmethod
    def from_summary(summary: "dict[str, Any]") -> "Result":
        """Where a summary does not say whether high or low wins, its places do."""
        players = summary["players"]
        rounds = [player.get("rounds") or [] for player in players]
        totals = [player.get("total") for player in players]
        places = [player.get("place") for player in players]
        placed = sorted([pair for pair in zip(places, totals) if None not in pair])
        return Result(
            rounds,
            totals,
            places,
            summary["finished"],
            summary.get("highest_wins", bool(placed) and placed[0][0] < placed[-1][0] and placed[0][1] > placed[-1][1]),
            summary.get("unit", POINTS),
            _without(summary, _GAME_KEYS),
            [marks_of(player) for player in players],
        )


def marks_of(player: "dict[str, Any]") -> "dict[str, Any]":
    """What one of the JSON shape's `players` has besides the keys that every game gives."""
    return _without(player, _PLAYER_KEYS)


def _without(values: "dict[str, Any]", keys: tuple[str, ...]) -> "dict[str, Any]":
    return {key: value for key, value in values.items() if key not in keys}
