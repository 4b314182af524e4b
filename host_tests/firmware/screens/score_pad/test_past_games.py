"""Games with any options, corrected in History."""

import random

from engine.chance import Chance
from engine.score_pad.events import EVENTS
from engine.score_pad.presets import PRESETS
from host_tests.driving import Driven
from host_tests.engine.score_pad.model import Model, random_event, random_options
from host_tests.phoning import post, request, with_phones
from host_tests.playing import PAD, event, pad, table_of
from tableside.simulator.flash import Flash

EVENT_NAMED = {declared.name: declared for declared in reversed(EVENTS)}


def filed(table, seed):
    """A random game that is ended by the table, and the model of it."""
    chance = Chance(seed)
    options = random_options(chance, PRESETS[seed % len(PRESETS)])
    table.new_game(PAD, options)
    model = Model(**options)

    def play(name, values):
        if model.allows(name, values):
            table.apply(EVENT_NAMED[name](**values))
            model.apply(name, values)

    while len(model.sheet) < 5 or len(model.sides()) < 2 or model.finished():
        play(*random_event(chance, model))
    play("end_game", {})
    table.save()
    return table.game_id, model


def test_corrections_in_any_order_agree_with_the_plain_model(runtime):
    table, chance = table_of(flash=(flash := Flash())), random.Random(0)
    models = dict(filed(table, seed) for seed in range(len(PRESETS)))
    pad(table, "golf", seats=2)
    cells = [
        (game_id, at, seat)
        for game_id, model in models.items()
        for at, entries in enumerate(model.sheet[:-1])
        for seat, side in model.side.items()
        if entries.get(side) is not None
    ]
    with with_phones(runtime, flash) as device:
        for game_id, at, seat in chance.sample(cells, 44):
            model, points = models[game_id], chance.choice([0, 0, 26, 16, -10, 130, -99_999, 50_000])
            post(device, "past", past=game_id, seat=seat, round=at + 1, points=points)
            model.enter(at, model.side[seat], points, model.enders.get(at) == model.side[seat])
        games = [game for skip in (0, 10) for game in request(device, f"/api/history?skip={skip}").json["games"]]
    assert {game["id"] for game in games} == set(models)
    for game in games:
        model = models[game["id"]]
        totals, places = model.totals(), model.places()
        for seat, player in enumerate(game["players"]):
            side = model.side[seat]
            assert player["rounds"] == [model.scored(at).get(side) for at in range(len(model.sheet) - 1)]
            assert player["place"] == places[side]
            if any(side in entries for entries in model.sheet[:-1]):
                assert player["total"] == (model.limit - totals[side] if model.counts_down() else totals[side])


def test_a_past_round_that_comes_to_read_two_ways_is_asked_about():
    table = table_of(flash=(flash := Flash()))
    pad(table, "hearts", [1, 26])
    event(table, "end_game")
    pad(table, "golf", seats=2)
    with Driven(flash=flash) as device:
        device.do("hold D", "choose History", "choose Mend a past game", "tap D", "choose Correct a score", "choose P1")
        device.do("choose Round 1", "tap A D", "expect Was it a moon?", "choose No: P2 scores 26")
        assert [player["total"] for player in next(device.table.past().games())["players"]] == [0, 26]
