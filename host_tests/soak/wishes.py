"""What a phone might ask for, given the state that it last saw: a route and a body."""

from engine.score_pad.presets import PRESETS

_NAMES = (
    *["Ann", "Bo", "Zoë", "Li Wei", "李雷", "Мария", "Sam A", "Sam B", "Alexander", "Alexandra", "O'Neil", 'D "J" K'],
    *[f"{letter} {'Ж' * 19}{'李' * 19}" for letter in "ABCD"],
)
_GAMES = ("number-chain", "nucard") * 3 + tuple(preset.name for preset in PRESETS) + ("own",)
# Against 1 for any other route that the state offers.
_WEIGHTS = {"score": 40, "penalty": 40, "next": 25, "win": 15, "tender": 12, "flip": 3, "pivot": 3, "rematch": 4}
_WEIGHTS |= {"end_game": 0.3, "leave": 0.6, "set_limit": 0.3}


def wish(chance, state):
    players = state.get("players", [])
    weights = {route: _WEIGHTS.get(route, 1) for route in state.get("may", {})}
    weights |= {"new": 0.3 if players and not state["finished"] else 10, "name": 1.5, "rename": 0.5, "mend": 2}
    weights |= {"undo": 3 * bool(state["undo"]), "redo": 15 * bool(state["redo"])}
    (route,) = chance.choices(list(weights), list(weights.values()))
    if route in ("score", "penalty"):
        return _score(chance, state, chance.choice(state["may"][route]), state["round"])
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


def _someone(chance):
    return chance.choice(_NAMES) if chance.random() < 0.75 else None


def _new_game(chance):
    game = chance.choice(_GAMES)
    is_pad = game not in ("number-chain", "nucard")
    body = {"game": game, "seats": chance.choice([2, 3, 3, 4, 4, 7, 10] if is_pad else [2, 3, 4])}
    if chance.random() < 0.6:
        people = chance.sample([*_NAMES[:-2], None, None, None], body["seats"])  # Any more would not fit a body.
        body["people"] = people
    if game == "nucard":
        body["placing"] = chance.choice(["play on", "count the cards", "add the digits"])
    if game == "own":
        body |= {"title": "Ours", "wins": chance.choice(["lowest", "highest"]), "ends": "rounds", "limit": 4}
    elif is_pad and chance.random() < 0.7:
        body["limit"] = 3 if game in ("golf", "five-crowns") else 60
    return body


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
    return "score", body | {"points": points} | ({"ended": True} if chance.random() < 0.2 else {})
