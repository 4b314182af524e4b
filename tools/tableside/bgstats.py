"""The history as a play file for the BG Stats app. It follows the app's own exports, and has not been imported."""

import uuid
from datetime import datetime
from typing import Any

from .saves import Saves, report

_NAMESPACE = uuid.UUID("6f1c2b0e-5d0a-4a57-9a53-7a3c1d0b8e42")
_UNDATED = "1970-01-01 00:00"  # Every play must have a date.
_GUEST = 0


def play_file(saves: Saves) -> dict[str, Any]:
    """Each UUID follows from a name or a game's id, so that the app can recognise a second import."""
    past, now = saves.past(), f"{datetime.now():%Y-%m-%d %H:%M:%S}"
    players: dict[int, dict[str, Any]] = {}
    games: dict[str, dict[str, Any]] = {}
    plays = []
    for record in past.records():
        game = past.game(record)
        entry = games.setdefault(game["game"], _game(saves, game, len(games) + 1, now))
        scores = []
        for seat, person in enumerate(saves.table.roster.persons(record.line_up())):
            player = players.setdefault(person.number if person else _GUEST, _player(person, len(players) + 1, now))
            scores.append(_score(game, seat, player["id"]))
        plays.append(_play(game, entry["id"], scores, now))
    if undated := sum(play["playDate"].startswith(_UNDATED) for play in plays):
        report("No date", f"{undated} of the games are given as 1 January 1970; `tableside history --date` dates one")
    return {
        "about": "Games recorded by Tableside, as a play file for BG Stats.",
        "players": list(players.values()),
        "locations": [],
        "games": list(games.values()),
        "plays": plays,
        "userInfo": {"meRefId": next((it["id"] for it in players.values() if not it["isAnonymous"]), len(players))},
    }


def _uuid(*key: str) -> str:
    return str(uuid.uuid5(_NAMESPACE, ":".join(key)))


def _player(person: Any, number: int, now: str) -> dict[str, Any]:
    return {
        "id": number,
        "uuid": _uuid("player", person.name) if person else _uuid("guest"),
        "name": person.name if person else "Guest",
        "isAnonymous": not person,
        "modificationDate": now,
    }


def _game(saves: Saves, game: dict[str, Any], number: int, now: str) -> dict[str, Any]:
    return {
        "id": number,
        "uuid": _uuid("game", game["game"]),
        "name": saves.title_of(game),
        "modificationDate": now,
        "highestWins": game["highest_wins"],
        "noPoints": False,
        "cooperative": False,
        "usesTeams": False,
        "bggId": 0,
    }


def _score(game: dict[str, Any], seat: int, player_id: int) -> dict[str, Any]:
    player = game["players"][seat]
    return {
        "playerRefId": player_id,
        "score": None if player["total"] is None else str(player["total"]),
        "winner": player["place"] == 1,
        "startPlayer": False,
        "newPlayer": False,
        "rank": player["place"] or 0,
        "seatOrder": seat + 1,
    } | ({"team": str(player["team"] + 1)} if "team" in player else {})


def _play(game: dict[str, Any], game_id: int, scores: list[dict[str, Any]], now: str) -> dict[str, Any]:
    date = f"{game['date'] or _UNDATED}:00"
    rounds = {at for player in game["players"] for at, score in enumerate(player["rounds"]) if score is not None}
    return {
        "uuid": _uuid("play", game["id"]),
        "playDate": date,
        "entryDate": date,
        "modificationDate": now,
        "gameRefId": game_id,
        "durationMin": 0,
        "rounds": len(rounds),
        "scoringSetting": 0,
        "usesTeams": any("team" in score for score in scores),
        "ignored": game.get("ignored", False),
        "manualWinner": True,  # A tender, or a player who left, decides places where the scores do not.
        "playerScores": scores,
        "expansionPlays": [],
    }
