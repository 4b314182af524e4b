"""Games between bots, and how sure their results are."""

import math
from collections.abc import Iterator

from .engine.chance import Chance
from .engines import load

_Z_95 = 1.959964
_STREAMS = 8  # A game's seeds: one for the deal, and one for each seat.


def play_games(game: str, bots: list[str], games: int, seed: int) -> Iterator[list[int]]:
    """Each game's places. The first turn moves on a seat each game, and no two seeds share a game."""
    dealt_game, thinkers = load(game, "dealt").DealtGame, load(game, "bots").BOTS
    for number in range(games):
        streams = ((seed << 32) + number) * _STREAMS
        dealt = dealt_game(len(bots), streams, number % len(bots))
        chances = [Chance(streams + 1 + seat) for seat in range(len(bots))]
        while not dealt.finished:
            seat = dealt.turn
            *_, (move, _why) = thinkers[bots[seat]](dealt.view(seat), chances[seat])
            dealt.apply(move)
        yield dealt.places()


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a share."""
    spread = _Z_95 * math.sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    centre, scale = wins + _Z_95**2 / 2, games + _Z_95**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
