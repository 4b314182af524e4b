"""Adding up one game's history for each name: played, won, best and average."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Records:
    """Lowest is best. A game without rounds gives its winner no score, so there the place is the score."""

    def __init__(self, game: str) -> None:
        self._game = game
        self._by_name: dict[str, tuple[int, int, int, int]] = {}
        self.by_place = False

    def add(self, game: "dict[str, Any]") -> None:
        for player in game["players"] if game["game"] == self._game else ():
            self.by_place = not player["rounds"]
            score = player["place" if self.by_place else "total"]
            played, won, best, total = self._by_name.get(player["name"], (0, 0, score, 0))
            self._by_name[player["name"]] = (played + 1, won + (player["place"] == 1), min(best, score), total + score)

    def rows(self) -> list[list[str]]:
        """Name, played, won, best and average; most wins first, then the lower average."""
        ranked = [
            (-won, (20 * total + played) // (2 * played), name, played, best)
            for name, (played, won, best, total) in self._by_name.items()
        ]
        return [
            [name, str(played), str(-minus_won), str(best), f"{tenths // 10}.{tenths % 10}"]
            for minus_won, tenths, name, played, best in sorted(ranked)
        ]
