"""Adding up one game's history for each name: played, won, best and average."""

from engine.result import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Records:
    """A game without rounds gives its winner no score, so there the place is the score."""

    def __init__(self, game: str) -> None:
        self._game = game
        self._by_name: dict[str, tuple[int, int, int, int, int]] = {}
        self.by_place = False
        self._sign = 1  # -1 once a game shows that highest wins.

    def add(self, game: "dict[str, Any]") -> None:
        if game["game"] != self._game:
            return
        for player in game["players"]:
            if player["place"] is None or (player["rounds"] and player["total"] is None):
                continue  # They completed no round.
            self.by_place = not player["rounds"]
            score = player["place" if self.by_place else "total"]
            played, won, low, high, total = self._by_name.get(player["name"], (0, 0, score, score, 0))
            won += player["place"] == 1
            self._by_name[player["name"]] = (played + 1, won, min(low, score), max(high, score), total + score)
        if not self.by_place and Result.from_summary(game).highest_wins:
            self._sign = -1

    def rows(self) -> list[list[str]]:
        """Name, played, won, best and average; most wins first, then the better average."""
        ranked = [
            (-won, self._sign * total / played, name, played, low if self._sign > 0 else high)
            for name, (played, won, low, high, total) in self._by_name.items()
        ]
        return [
            [name, str(played), str(-minus_won), str(best), f"{self._sign * mean:.1f}"]
            for minus_won, mean, name, played, best in sorted(ranked)
        ]
