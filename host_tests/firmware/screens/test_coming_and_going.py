"""People who leave, join and come back, and the one line-up that follows from it."""

import pytest

from host_tests.driving import ROUND, Driven
from host_tests.phoning import request, state, with_phones
from host_tests.playing import event, pad, table_of

NAMES = ("Ann", "Bob", "Cy", "Di", "Eve")
GAMES = ("Number Chain", "NUCARD")
END = "hold D\nchoose End the game\nwait 1500"
JOINS = "hold D\nchoose Someone joins"


def leaves(name):
    return f"hold D\nchoose Someone left\nchoose {name}"


def begin(device, game, *people):
    """Start a game for these numbers, which count along NAMES from 1."""
    device.do("wait 100")
    for name in NAMES:
        device.table.roster.add(name)
    device.table.line_up.set_next(list(people))
    device.table.new_game(1 + GAMES.index(game), {"seats": len(people)})
    device.do("tap A" if game == "NUCARD" else "tap C", "wait 500")


def players(device):
    return [player["name"] + " left" * player.get("left", False) for player in device.saved()["players"]]


def rematch(device):
    device.do(END, "tap D")
    return players(device)


@pytest.mark.parametrize("game", GAMES)
def test_someone_takes_the_place_of_one_of_four(device, game):
    begin(device, game, 1, 2, 3, 4)
    device.do(leaves("Bob"), JOINS, "choose Eve", "power-cycle")
    assert players(device) == ["Ann", "Bob left", "Cy", "Di", "Eve"]
    assert rematch(device) == ["Ann", "Cy", "Di", "Eve"]


@pytest.mark.parametrize("game", GAMES)
def test_joining_is_offered_when_one_of_two_leaves(device, game):
    begin(device, game, 1, 2)
    device.do(leaves("Bob"), "power-cycle", "expect One player remains", "choose Someone joins", "choose Cy")
    assert (players(device), device.saved()["finished"]) == (["Ann", "Bob left", "Cy"], False)
    device.do("wait 3000", "expect-no One player", "hold C", "wait 3000", "choose End the game")
    assert device.saved()["finished"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("second", "name", "row"), [(2, "Bob", "Bob"), (0, "P2", "P2 comes back")])
def test_a_leaver_comes_back_to_their_own_seat(device, game, second, name, row):
    begin(device, game, 1, second, 3)
    device.do(leaves(name), JOINS, "choose " + row, "expect BACK IN SEAT 2", "power-cycle")
    assert players(device) == ["Ann", name, "Cy"]
    device.do("hold C")
    assert players(device) == ["Ann", name + " left", "Cy"]
    device.do("hold D", "choose Redo")
    assert rematch(device) == ["Ann", name, "Cy"]


def test_someone_who_is_playing_cannot_join(device):
    begin(device, GAMES[0], 1, 2)
    device.do(JOINS, "choose Bob", "expect in this game already")
    assert players(device) == ["Ann", "Bob"]


def test_the_leader_who_has_to_go_wins(device):
    begin(device, GAMES[0], 1, 2, 3)
    device.do("tap D D D A A A B D A A B D", leaves("Ann"), END, "wait 3000", "expect Ann wins")
    assert [(it["total"], it["place"]) for it in device.saved()["players"]] == [(0, 1), (16, 3), (11, 2)]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("steps", "after"),
    [
        (["Seat 2", "Eve"], ["Ann", "Eve", "Cy", "Di"]),
        (["Rename or merge", "Bob", "Merge into", "Eve"], ["Ann", "Cy", "Di"]),
        (["Rename or merge", "Bob", "Merge into", "Di"], ["Ann", "Cy", "Di"]),
        (["Remove a name", "Bob"], ["Ann", "Cy", "Di"]),
        (["Seat 1", "Eve"], ["Eve", "Cy", "Di"]),
    ],
)
def test_everyone_who_stayed_plays_the_rematch(device, game, steps, after):
    begin(device, game, 1, 2, 3, 4)
    device.do(leaves("Bob"), "hold D", "choose Names", *["choose " + step for step in steps], "power-cycle")
    device.do("hold D", "hold C")
    assert rematch(device) == after


def test_a_leaver_drops_out_of_a_line_up_that_was_chosen_before(device):
    begin(device, GAMES[0], 1, 2, 3)
    device.do("hold D", "choose Names", "choose Who is playing?", "choose Done", leaves("Bob"))
    device.do("hold D", "choose Names", "expect empty", "expect-no Bob", "choose Who is playing?")
    assert [device.screen.note(number)[2:] for number in (1, 2, 3)] == ["seat 1", "", "seat 3"]
    assert rematch(device) == ["Ann", "Cy"]


def test_a_leaver_who_is_chosen_afterwards_plays_the_next_game(device):
    begin(device, GAMES[0], 1, 2, 3)
    device.do(leaves("Bob"), "hold D", "choose Names", "choose Who is playing?", "choose Bob", "choose Done")
    device.do("power-cycle")
    assert rematch(device) == ["Ann", "Bob", "Cy"]


def test_a_latecomer_is_added_to_a_line_up_that_was_chosen_before(device):
    begin(device, GAMES[0], 1, 2)
    device.do("hold D", "choose Names", "choose Who is playing?", "choose Done", JOINS, "choose Eve")
    assert rematch(device) == ["Ann", "Bob", "Eve"]


def test_a_rematch_with_too_many_says_so(device):
    begin(device, GAMES[0], 1, 2)
    device.table.line_up.set_next([1, 2, 3, 4, 5])
    device.do(END, "tap D", "expect THE MOST IS 4")


def test_guests_keep_their_seats_when_the_line_up_is_opened_again(device):
    device.do("wait 100")
    for name in NAMES:
        device.table.roster.add(name)
    device.do("tap D C", "choose Ann", "choose Add a guest", "choose Bob", "choose Add a guest", "choose Done")
    device.do("tap C", "choose Done", "tap D", "hold D", "choose Names", "choose Who is playing?", "choose Done")
    assert players(device) == rematch(device) == ["Ann", "P2", "Bob", "P4"]
    device.do("hold D", "choose Names", "choose Who is playing?", "choose One guest fewer", "choose Done")
    assert rematch(device) == ["Ann", "P2", "Bob"]


def test_a_name_that_has_just_been_added_is_the_one_chosen(device):
    begin(device, GAMES[0], 1, 0)
    device.do(JOINS, "choose New name", "tap D C", "expect JOINS IN SEAT 3")
    device.do("hold D", "choose Names", "choose Give scores", "choose P2", "choose New name", "tap B D C")
    assert players(device) == ["Ann", "B", "A"]
    device.do("choose Who is playing?", "choose Untick all", *["choose New name\ntap B B D C"] * 2, "choose Done")
    assert rematch(device) == ["C", "P2"]


@pytest.mark.parametrize(
    ("start", "is_dropped"),
    [
        (f"tap D D\n{ROUND} B B D", True),
        (f"tap D D\n{ROUND} B", False),
        ("choose NUCARD\ntap B D D D D D\nchoose P1\nchoose Won\ntap D", True),
        ("choose Score pad\nchoose Rummy\ntap D D D B D", True),
    ],
)
def test_ending_the_game_says_when_it_drops_part_of_a_round(start, is_dropped):
    with Driven() as device:
        device.do(start, "hold D", "choose End the game", "expect Undo reopens it")
        device.do(("expect" if is_dropped else "expect-no") + " PART OF A ROUND DROPPED")


@pytest.mark.parametrize("code", [1, 2])
def test_ten_seats_fit(fitted, code):
    with fitted() as device:
        device.press(None)
        table = device.table
        table.new_game(code, {"seats": 4})
        match, offers = table.game.match, table.game.offers
        if code == 1:
            match.end_play()
        for seat in range(6):
            if code == 1 and seat < 3:
                match.enter_penalty(seat, 99, 99)
            table.apply(offers("leave", seat if seat < 3 else seat + 1)(seat=seat if seat < 3 else seat + 1))
            table.line_up.join(0)
            device.press(None)
        assert match.seats == 10
        device.press("NEXT", "NEXT", "NEXT")
        device.open("actions.OneLeft")
        device.press("MORE", "NEXT")
        assert match.finished
        device.press("MORE", "MORE")


def step(device, route, **body):
    assert request(device, f"/api/{route}", body | {"revision": state(device)["revision"]}).status == 200
    return state(device)


@pytest.mark.parametrize("game", ["number-chain", "nucard"])
def test_a_phone_brings_a_leaver_back_by_name(game):
    with with_phones() as device:
        step(device, "new", game=game, seats=2, people=["Ann", "Bob"])
        assert set(step(device, "leave", seat=1)["may"]) - {"come_back"} == {"join", "end_game"}
        step(device, "join", name="bob")
        assert players(device) == ["Ann", "Bob"]


def test_a_question_closes_when_a_phone_leaves_one_player():
    with with_phones() as device:
        device.do("choose NUCARD", "tap D D D D D", "expect Who tenders?")
        step(device, "leave", seat=1)
        device.do("wait 1500", "expect From a phone", "tap D", "expect One player remains")


def test_a_leaver_who_wins_heads_the_final_sheet():
    table = table_of("Ann", "Bob", "Cy")
    pad(table, "golf", (1, 5, 3))
    event(table, "leave", seat=0)
    assert table.game.result().ranking() == [2, 1, 0]
    event(table, "end_game")
    assert table.game.result().ranking() == [0, 2, 1]
