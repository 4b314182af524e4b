"""List the past games, or change one. The game in progress is left alone.

tableside history
tableside history --remove 9f2c41d0
tableside history --date 9f2c41d0 "2026-03-01 19:40"
"""

import argparse
from typing import Any

from .. import dates, options
from ..errors import BadInput
from ..open_saves import open_saves
from ..saves import Saves


def configure(parser: argparse.ArgumentParser) -> None:
    for flag, help in (("--remove", "take a game out of the history"), ("--restore", "put a removed game back")):
        parser.add_argument(flag, nargs="+", action="extend", default=[], metavar="ID", help=help)
    parser.add_argument(
        "--date", nargs=2, action="append", default=[], metavar=("ID", "WHEN"), help="2026-03-01, or with 19:40 too"
    )
    options.add_store(parser)


def run(arguments: argparse.Namespace) -> int:
    dated = [(game_id, dates.parse(when)[0]) for game_id, when in arguments.date]
    is_change = bool(arguments.remove or arguments.restore or dated)
    with open_saves(arguments, is_change) as saves:
        lines = []
        for game_id in arguments.restore:
            _find(saves, game_id, is_removed=True).set_removed(False)
            lines.append(f"Restored {game_id}")
        for game_id, minutes in dated:
            _find(saves, game_id).set_date(minutes)
            lines.append(f"Dated {game_id} {saves.module('keeper.clock').to_text(minutes)}")
        for game_id in arguments.remove:
            _find(saves, game_id).set_removed(True)
            lines.append(f"Removed {game_id}; `tableside history --restore {game_id}` puts it back")
        if not is_change:
            lines = [_line(saves, game) for game in saves.past().games()] or ["No finished games yet."]
    print("\n".join(lines))
    return 0


def _find(saves: Saves, game_id: str, is_removed: bool = False) -> Any:
    try:
        game = saves.past().to_change(game_id.strip().lower())
        if game.is_removed != is_removed:
            raise ValueError(f"the game {game_id} {'has been' if game.is_removed else 'has not been'} removed")
    except ValueError as error:
        raise BadInput(f"{error}, so nothing was changed; `tableside history` lists the games") from None
    return game


def _line(saves: Saves, game: dict[str, Any]) -> str:
    players = sorted(game["players"], key=lambda player: player["place"] or len(game["players"]) + 1)
    unit = "" if game["unit"] == "points" else f" ({game['unit']})"
    scores = ", ".join(
        f"{player['place'] or '-'}. {player['name']}"
        + ("" if player["total"] is None else f" {player['total']}{unit}")
        + " (left)" * bool(player.get("left"))
        for player in players
    )
    early = " (ended early)" * bool(game.get("ended_early"))
    return f"{game['id']}  {game['date'] or 'no date':16}  {saves.title_of(game)}{early}: {scores}"
