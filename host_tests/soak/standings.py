"""The standings, by docs/game-night.md."""

from collections import defaultdict, namedtuple
from fractions import Fraction

from .model import person
from .sheets import places_by

Row = namedtuple("Row", "rank played won best average")


def standings_of(state, filed):
    """By game, and then by name, for these past games, which come oldest first."""
    results, is_highest_best = defaultdict(lambda: defaultdict(list)), {}
    for game in [it.game for it in filed if not (it.is_reopened or it.is_removed or it.is_ignored)]:
        sheet, by_person = game.sheet.ended(), defaultdict(list)
        is_highest_best[sheet.name] = sheet.highest_wins
        for holder, player in zip(game.holders, sheet.players, strict=True):
            if holder and player.place:
                by_person[person(state, holder)].append(player)
        for number, players in by_person.items():
            player = min(players, key=lambda it: it.place)  # Two who were merged may have met.
            score = player.place if sheet.is_by_place else player.total
            results[sheet.name][state.names[number]].append((player.place, score if player.is_whole else None))
    return {game: _rows(by_name, max if is_highest_best[game] else min) for game, by_name in results.items()}


def _rows(by_name, best_of):
    won = {name: sum(place == 1 for place, _ in results) for name, results in by_name.items()}
    ranks = places_by([(-won[name], -Fraction(won[name], len(results))) for name, results in by_name.items()])
    rows = {}
    for rank, (name, results) in zip(ranks, by_name.items(), strict=True):
        whole = [score for _, score in results if score is not None]
        tenths = (Fraction(10 * sum(whole), len(whole)) + Fraction(1, 2)) // 1 if whole else None
        rows[name] = Row(rank, len(results), won[name], best_of(whole, default=None), tenths / 10 if whole else None)
    return rows
