"""A phone's changes, while someone is using the device."""

import random

import pytest

from host_tests.phoning import request, state, with_phones
from tableside.bench import scenes

COUNTING = "tap D B D D D"  # Three players, at the first hand.


@pytest.fixture
def device():
    with with_phones() as device:
        yield device


def step(device, route, **body):
    return request(device, f"/api/{route}", body | {"revision": state(device)["revision"]})


def enter(device, seat, cards):
    assert request(device, "/api/penalty", {"round": 1, "seat": seat, "cards": cards, "wilds": 0}).status == 200


def first_round(device):
    return [player["rounds"][0] for player in state(device)["players"]]


def test_entering_the_hand_that_the_device_is_counting_shows_it_and_next_scores_nobody(device):
    device.do(COUNTING, "tap B B")
    enter(device, 0, 8)
    enter(device, 2, 1)
    device.do("wait 3000", "expect P1 scored 8", "tap D", "expect P2: left in hand")
    assert first_round(device) == [8, None, 1]


def test_the_same_in_nucard(device):
    device.do(scenes.NUCARD, "tap D D", "choose Won", "tap A A")
    assert request(device, "/api/score", {"seat": 1, "points": 4}).status == 200
    device.do("wait 1000", "expect P2 scored 4", "tap D")
    assert [player["total"] for player in state(device)["players"]] == [None, 4, None, None]


def test_the_notice_goes_when_phones_move_the_game_on(device):
    device.do(COUNTING, "tap B")
    for seat in range(3):
        enter(device, seat, 2)
    step(device, "next").wait()
    device.do("expect PIVOT")


@pytest.mark.parametrize("is_held", [False, True])
def test_a_press_that_was_on_its_way_does_not_score_the_next_player(device, is_held):
    device.do(COUNTING)
    device.set_contact("d", is_held)
    device.run(300)
    enter(device, 0, 8)
    device.tap("d")
    assert first_round(device) == [8, None, None]
    device.do("tap B D")
    assert first_round(device) == [8, 1, None]


def test_the_join_code_stays_open_whatever_phones_do(device):
    device.do("hold D", "choose Phones", "choose Show the codes", "wait 300")
    code = device.picture()
    assert step(device, "undo").status == 409
    assert device.picture() == code
    assert step(device, "new", game="nucard", seats=3).status == 200
    for route in ("next", "undo", "undo", "redo"):
        assert step(device, route).status == 200
    device.do("wait 5000")
    assert device.picture() == code
    device.do("tap D D", "expect Who is the bearer?")


def test_a_question_that_a_phone_has_answered_gives_way_to_a_notice(device):
    device.do(scenes.NUCARD, "tap D", "expect Who tenders?")
    step(device, "tender", seat=2).wait()
    device.do("wait 300", "expect P3 tendered", "tap D", "expect P3 tenders")


@pytest.mark.parametrize("naming", ["choose No name", "choose New name\ntap D C"])
def test_a_seat_that_a_phones_smaller_game_lacks_is_named_for_the_next(device, naming):
    assert step(device, "new", game="uno", seats=10).status == 200
    device.do("wait 1000", "hold D", "choose Names", "choose Seat 9")
    assert step(device, "new", game="uno", seats=2).status == 200
    device.do("wait 3000", naming, "expect FOR THE NEXT GAME")
    assert [player["name"] for player in state(device)["players"]] == ["P1", "P2"]


@pytest.mark.parametrize(("status", "wrong"), [(400, {"seats": 5}), (409, {"seats": 2, "number": "7" * 12})])
def test_a_refused_request_for_another_game_leaves_the_buttons_working(device, status, wrong):
    device.do("tap D D")
    assert step(device, "new", game="nucard", **wrong).status == status
    device.do("wait 300", "tap C", "expect RELAY")


@pytest.mark.parametrize("seed", range(6))
def test_random_presses_and_requests_together_never_crash_the_device(device, seed):
    chance = random.Random(seed)
    starts = list(device.sandbox.load("firmware.phone.changes").public_names())
    for _ in range(350):
        if chance.random() < 0.6:
            button = chance.choice("aabbbcddd")
            device.tap(button, 800 if button in "cd" and chance.random() < 0.25 else 80)
            if not device.table.device.invitation:  # The presses switched phones off.
                return
            continue
        seen = state(device)
        may = seen.get("may", {}) | dict.fromkeys(["undo", "redo"] + ["new"] * (chance.random() < 0.3), True)
        route = chance.choice(sorted(may))
        body = {
            "game": chance.choice(starts[:2] * 5 + starts),
            "seats": chance.randint(2, 4),
            "round": seen.get("round"),
        }
        body |= {"seat": 0 if may[route] is True else chance.choice(may[route]), "revision": seen["revision"]}
        body |= {"cards": 2, "wilds": 0, "points": 3, "to": "relay", "pivot": "4", "digit": "5", "card": "5A"}
        assert request(device, f"/api/{route}", body).status in (200, 400, 403, 409)


def test_phones_play_the_tables_game_while_someone_practises(device):
    device.do("tap D D", "hold D", "choose New game", "choose Practice", "choose Learn NUCARD", "tap D")
    lesson = device.picture()
    assert request(device, "/api/flip", {"to": "relay"}).json["condition"] == "relay"
    assert step(device, "undo").json["condition"] == "pivot"
    assert step(device, "new", game="golf", seats=2).json["game"] == "golf"
    device.run(300)
    assert device.picture() == lesson
    revision = state(device)["revision"]
    device.do("choose 5C", "power-cycle", "expect P2")
    device.do("hold D", "choose Leave practice", "expect Round 1/9")
    assert state(device)["revision"] > revision
