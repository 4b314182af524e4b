"""Play bots against each other, and count their wins.

The first turn moves on one seat each game. A shared first place is nobody's win.
The same seed gives the same games.

examples:
  tableside selfplay GAME --seats expert,casual --games 1000 --seed 1
  tableside selfplay GAME --seats expert,random,random --games 200 --json
"""

import argparse
import json

from ..engine.seats import FEWEST_SEATS, MOST_SEATS
from ..engines import games_with, load
from ..errors import BadInput
from ..selfplay import play_games, wilson_interval


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=games_with("bots"))
    parser.add_argument(
        "--seats",
        default="expert,random",
        metavar="BOT,BOT",
        help="2 to 4 of random, casual and expert (default: %(default)s)",
    )
    parser.add_argument("--games", type=int, default=100, metavar="N", help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="default: %(default)s")
    parser.add_argument("--json", action="store_true", help='print {"games": N, "wins": [...]}')


def run(arguments: argparse.Namespace) -> int:
    # Every command's module is imported at start-up, and only this one needs tqdm.
    from tqdm import tqdm

    bots, games = _bots(arguments.game, arguments.seats), arguments.games
    if games < 1:
        raise BadInput(f"--games must be 1 or more, not {games}")
    wins = [0] * len(bots)
    results = play_games(arguments.game, bots, games, arguments.seed)
    for places in tqdm(results, total=games, unit="game", leave=False, disable=None):
        if places.count(1) == 1:
            wins[places.index(1)] += 1
    print(json.dumps({"games": games, "wins": wins}) if arguments.json else _table(bots, wins, games))
    return 0


def _bots(game: str, seats: str) -> list[str]:
    bots, known = [name.strip().lower() for name in seats.split(",")], load(game, "bots").BOTS
    for bot in bots:
        if bot not in known:
            raise BadInput(f"there is no bot called {bot!r}: choose from {', '.join(known)}")
    if not FEWEST_SEATS <= len(bots) <= MOST_SEATS:
        raise BadInput(f"--seats needs {FEWEST_SEATS} to {MOST_SEATS} bots, like expert,random, not {len(bots)}")
    return bots


def _table(bots: list[str], wins: list[int], games: int) -> str:
    lines = ["seat  bot       wins   share  95% interval"]
    for seat, (bot, won) in enumerate(zip(bots, wins, strict=True), 1):
        low, high = wilson_interval(won, games)
        lines.append(f"P{seat:<4} {bot:<7} {won:>6} {won / games:>7.1%}  {low:.1%} to {high:.1%}")
    lines.append(f"games: {games}, with first place shared: {games - sum(wins)}")
    return "\n".join(lines)
