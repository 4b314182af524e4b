"""What a phone might ask for, given the state that it last saw: a route and a body."""

from engine.score_pad.presets import PRESETS

from .dates import as_text

_NAMES = (
    *["Ann", "Bo", "Zoë", "Li Wei", "李雷", "Мария", "Sam A", "Sam B", "Alexander", "Alexandra", "O'Neil", 'D "J" K'],
    *[f"{letter} {'Ж' * 19}{'李' * 19}" for letter in "ABCD"],
)
_GAMES = ("number-chain", "nucard") * 3 + tuple(preset.name for preset in PRESETS) + ("own",)
# Against 1 for any other route that the state offers.
_WEIGHTS = {"score": 40, "penalty": 40, "next": 25, "win": 15, "tender": 12, "flip": 3, "pivot": 3, "rematch": 4}
_WEIGHTS |= {"end_game": 0.3, "leave": 0.6, "set_limit": 0.3, "come_back": 4}
_NEAR_A_MONTHS_END = (1_772_319_600, 1_835_478_000)  # 23:00 on the last of February, in 2026 and in a leap year.


def wish(chance, state):
    players = state.get("players", [])
    weights = {route: _WEIGHTS.get(route, 1) for route in state.get("may", {})}
    weights |= {"new": 0.3 if players and not state["finished"] else 10, "name": 1.5, "rename": 0.5, "mend": 2}
    weights |= {"undo": 3 * bool(state["undo"]), "redo": 15 * bool(state["redo"])}
    (route,) = chance.choices(list(weights), list(weights.values()))
    if route in ("score", "penalty"):
        seat = chance.choice(state["may"][route])
        return _score(chance, state, seat, players[seat].get("next_round", state["round"]))
    if route == "mend" and players:
        return _score(chance, state, chance.randrange(len(players)), chance.randint(1, state["round"] or 1))
    if route in ("new", "mend"):
        return "new", _new_game(chance) | {"revision": state["revision"]}
    if route == "name":
        return route, {"seat": chance.randrange(max(4, len(players))), "name": _someone(chance)}
    if route == "rename":
        was = chance.choice(players)["name"] if players else chance.choice(_NAMES)
        return route, {"was": was, "name": f"{chance.choice(_NAMES)[:37]} {chance.randrange(99)}"}
    seats = state.get("may", {}).get(route)
    body = {"revision": state["revision"]} | ({"seat": chance.choice(seats)} if isinstance(seats, list) else {})
    return route, body | {
        "flip": {"to": chance.choice(["pivot", "relay"])},
        "pivot": {"pivot": chance.choice("0123456789?")},
        "name_digit": {"digit": "7"},
        "cover_card": {"card": "5A"},
        "set_limit": {"limit": chance.choice([0, 3, 60])},
        "moon": {"round": (state.get("moons") or [[1]])[-1][0], "shot": 0},
        "join": {"name": _someone(chance)},
    }.get(route, {})


def wish_for_the_past(chance, game, is_removed):
    """`game` is from the history."""
    roll, body = chance.random(), {"past": game["id"]}
    if is_removed or roll < 0.12:
        return "past", body | {"removed": not is_removed}
    if roll < 0.24:
        return "past", body | {"ignored": not game.get("ignored")}
    if roll < 0.36:
        return "past", body | {"date": as_text(_some_time(chance))}
    seat = chance.randrange(len(game["players"]))
    round = chance.randint(1, len(game["players"][seat]["rounds"]) or 1)
    if roll < 0.6:
        return "past", body | {"seat": seat, "round": round, "points": chance.randrange(40)}
    route, score = _score(chance, game, seat, round)
    return route, body | score


def wish_for_the_time(chance, known):
    """A phone that is right, or a little out, or from abroad, or far out."""
    error = chance.choice([0, 0, 90, -3600, 3800, -4000, -8 * 3600, 9 * 86_400])
    seconds = int(known) + error if known and chance.random() < 0.9 else _some_time(chance)
    return {"seconds": max(seconds, 1_750_000_000), "sure": chance.random() < 0.4}


def _some_time(chance):
    return chance.choice(_NEAR_A_MONTHS_END) + chance.randrange(7200)


def _someone(chance):
    return chance.choice(_NAMES) if chance.random() < 0.75 else None


def _new_game(chance):
    game = chance.choice(_GAMES)
    is_pad = game not in ("number-chain", "nucard")
    body = {"game": game, "seats": chance.choice([2, 3, 3, 4, 4, 7, 10] if is_pad else [2, 3, 4])}
    if chance.random() < 0.6:
        people = chance.sample([*_NAMES, None, None, None], body["seats"])
        body["people"] = people
    if game == "nucard":
        body["placing"] = chance.choice(["play on", "count the cards", "add the digits"])
    return body | (_pad_options(chance, game, body["seats"]) if is_pad else {})


def _pad_options(chance, game, seats):
    """Some do not suit the game, and are refused."""
    is_by_rounds = game in ("golf", "five-crowns")
    options = {"limit": 3 if is_by_rounds else 60} if chance.random() < 0.7 else {}
    if game == "own":
        ends = chance.choice(["rounds", "total", "first"])
        options = {"title": "Ours", "wins": chance.choice(["lowest", "highest"]), "ends": ends}
        options["limit"] = 4 if ends == "rounds" else 60
    elif chance.random() < 0.15:
        options["ends"] = "first"
    if seats > 2 and chance.random() < 0.3:
        order = chance.sample(range(seats), seats)
        options["teams"] = chance.choice([2, min(5, seats - 1), [order[:1], order[1:]]])
    shares = {"counts_down": 0.25 * (not is_by_rounds), "sit_out_free": 0.12, "jack": 0.5 * (game == "hearts")}
    return options | {switch: True for switch, share in shares.items() if chance.random() < share}


def _score(chance, state, seat, round):
    player = state["players"][seat]
    if state["game"] == "nucard":
        return "score", {"seat": seat, "points": chance.randrange(40), "was": player["total"]}
    body = {"round": round, "seat": seat, "was": [*player["rounds"], None][round - 1]}
    if state["game"] == "number-chain":
        return "penalty", body | {"cards": chance.randrange(30), "wilds": chance.randrange(3)}
    if chance.random() < 0.06:
        return "score", body | {"sat_out": True}
    points = chance.choice([0, 0, 0, 26] if state["game"] == "hearts" else [0, -2, 5, *chance.sample(range(60), 3)])
    if state.get("jack") and chance.random() < 0.3:
        points -= 10
    elif state["game"] == "canasta" and chance.random() < 0.5:
        points *= chance.choice([50, -50, 1500])
    return "score", body | {"points": points} | ({"ended": True} if chance.random() < 0.2 else {})
