"""List the past games, or change one.

tableside history
tableside history --score 9f2c41d0 Zoë 2 14      Zoë's entry in round 2 becomes 14
tableside history --score 9f2c41d0 Zoë 2 26 --moon no
tableside history --date 9f2c41d0 "2026-03-01 19:40"
tableside history --ignore 9f2c41d0              out of the standings; --count puts it back in
tableside history --remove 9f2c41d0              --removed lists it, and --restore puts it back
"""

import argparse
import re
from typing import Any

from .. import dates, options
from ..engine.score_pad.events import MOON
from ..errors import BadInput
from ..open_saves import open_saves
from ..saves import Saves

_LISTS = {
    "remove": "take a game out of the history",
    "restore": "put a removed game back",
    "ignore": "keep a game in the history, and out of the standings",
    "count": "have an ignored game count again",
}


def configure(parser: argparse.ArgumentParser) -> None:
    for flag, help in _LISTS.items():
        parser.add_argument(f"--{flag}", nargs="+", action="extend", default=[], metavar="ID", help=help)
    for flag, metavar, help in (
        ("--date", ("ID", "WHEN"), "2026-03-01, or with 19:40 too"),
        ("--score", ("ID", "NAME", "ROUND", "POINTS"), "the points as entered; a game without rounds has only round 1"),
    ):
        parser.add_argument(flag, nargs=len(metavar), action="append", default=[], metavar=metavar, help=help)
    parser.add_argument(
        "--moon", type=str.lower, choices=("yes", "no"), help="with --score: whether a round of Hearts was a moon"
    )
    parser.add_argument("--removed", action="store_true", help="list the removed games")
    options.add_store(parser)


def run(arguments: argparse.Namespace) -> int:
    dated = [(game_id, dates.parse(when)[0]) for game_id, when in arguments.date]
    scored = [
        (game_id, name, _whole("ROUND", round), _whole("POINTS", points))
        for game_id, name, round, points in arguments.score
    ]
    is_change = bool(dated or scored or any(getattr(arguments, flag) for flag in _LISTS))
    with open_saves(arguments, is_change) as saves:
        lines = []
        for game_id in arguments.restore:
            _find(saves, game_id, is_removed=True).set_removed(False)
            lines.append(f"Restored {game_id}")
        for game_id, minutes in dated:
            _find(saves, game_id).set_date(minutes)
            lines.append(f"Dated {game_id} {dates.for_reading(saves.module('keeper.clock').to_text(minutes))}")
        lines += _correct(saves, scored, arguments.moon)
        for game_id in arguments.ignore:
            _find(saves, game_id).set_ignored(True)
            lines.append(f"The standings ignore {game_id}; `tableside history --count {game_id}` takes that back")
        for game_id in arguments.count:
            _find(saves, game_id).set_ignored(False)
            lines.append(f"The standings count {game_id}")
        for game_id in arguments.remove:
            _find(saves, game_id).set_removed(True)
            lines.append(f"Removed {game_id}; `tableside history --restore {game_id}` puts it back")
        if arguments.removed or not is_change:
            none = "No removed games." if arguments.removed else "No finished games yet."
            lines += [_line(saves, game) for game in saves.past().games(removed=arguments.removed)] or [none]
    print("\n".join(lines))
    return 0


def _whole(what: str, text: str) -> int:
    if not re.fullmatch(r"[-+−]?\d{1,9}", text.strip()):
        raise BadInput(f"{what} must be a whole number, not {text[:20]!r}; nothing was changed")
    return int(text.replace("−", "-"))


def _find(saves: Saves, game_id: str, is_removed: bool = False) -> Any:
    try:
        game = saves.past().to_change(game_id.strip().lower())
        if game.is_removed != is_removed:
            raise ValueError(f"the game {game_id} {'has been' if game.is_removed else 'has not been'} removed")
    except ValueError as error:
        raise BadInput(f"{error}, so nothing was changed; `tableside history` lists the games") from None
    return game


def _correct(saves: Saves, scored: list[tuple[str, str, int, int]], moon: str | None) -> list[str]:
    """The moon is asked about last, since a round may look like one only while it is half corrected."""
    games = {game_id: _find(saves, game_id) for game_id, *_ in scored}
    try:
        for game_id, name, round, points in scored:
            games[game_id].set_score(_seat_of(saves, games[game_id], name), round, points)
        rounds = dict.fromkeys((game_id, round) for game_id, _, round, _ in scored)
        unclear = [_answer_the_moon(games[game_id], round, moon) for game_id, round in rounds]
        if moon and not any(unclear):
            raise ValueError("--moon answers for a round that --score leaves unclear, and there is none")
    except ValueError as error:
        raise BadInput(f"{error.args[0]}; nothing was changed") from None
    return [line for game in games.values() for line in _corrected(saves, game)]


def _seat_of(saves: Saves, game: Any, name: str) -> int:
    names, spelling = saves.past().names(game.record)[0], saves.module("keeper.spelling")
    alike = [seat for seat, other in enumerate(names) if spelling.folded(other) == spelling.folded(spelling.tidy(name))]
    if not alike:
        raise ValueError(f"{name} did not play in {game.record.id.hex()}, which had {', '.join(names)}")
    return min(alike, key=lambda seat: names[seat] != name)


def _answer_the_moon(game: Any, round: int, moon: str | None) -> bool:
    """Return whether the round can be read both as a moon and as it was entered."""
    answers = dict(game.game.result().details.get("moons", ()) if game.game.has_corrections else ())
    if round in answers and moon:
        game.apply(MOON(round=round, shot=int(moon == "yes")))
    elif round in answers and answers[round] is None:
        raise ValueError(f"was round {round} of {game.record.id.hex()} a moon? Add --moon yes or --moon no")
    return round in answers


def _corrected(saves: Saves, game: Any) -> list[str]:
    if game.is_reopened:
        return [f"Corrected {game.record.id.hex()}. It is the game on the table, and is no longer over"]
    note = "Only its scores were kept, so only the total follows, and any places that the totals decided."
    return [_line(saves, saves.past().game(game.record))] + [note] * (not game.game.has_corrections)


def _line(saves: Saves, game: dict[str, Any]) -> str:
    sides: dict[object, list[dict[str, Any]]] = {}
    for seat, player in sorted(
        enumerate(game["players"]), key=lambda pair: pair[1]["place"] or len(game["players"]) + 1
    ):
        sides.setdefault(("team", player["team"]) if "team" in player else seat, []).append(player)
    unit = "" if game["unit"] == "points" else f" ({game['unit']})"
    scores = ", ".join(_side(players, unit) for players in sides.values())
    notes = " (ended early)" * bool(game.get("ended_early")) + " (ignored)" * bool(game.get("ignored"))
    return f"{game['id']}  {dates.for_reading(game['date']):16}  {saves.title_of(game)}{notes}: {scores}"


def _side(players: list[dict[str, Any]], unit: str) -> str:
    first, has_left = players[0], all(player.get("left") for player in players)
    names = " & ".join(player["name"] + " (left)" * bool(player.get("left") and not has_left) for player in players)
    total = "" if first["total"] is None else f" {first['total']}{unit}"
    return f"{first['place'] or '-'}. {names}{total}" + " (left)" * has_left
