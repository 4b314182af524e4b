"""The menu's rows for what tables do."""

import pytest

from host_tests.driving import WHOLE_GAME
from host_tests.fitting import BOARDS, Fitted

STARTS = {"Number Chain": "tap D B D", "NUCARD": "choose NUCARD\ntap B D D D D"}
ROWS = ["Someone left\nchoose P2", "End the game", "Who starts\nchoose P3"]


@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
@pytest.mark.parametrize("row", ROWS)
def test_each_survives_a_power_cut_and_can_be_undone(device, start, row):
    device.do(start, "hold D", "choose Who starts", "choose P1")
    before = device.saved()
    device.do("hold D", "choose " + row, "power-cycle")
    assert device.keeper.summary() == device.saved() != before
    device.do("hold C")
    assert device.saved() == before


def test_a_game_ended_before_any_round_has_no_winner(device):
    device.do("tap D D", "hold D", "choose End the game", "expect No winner", "wait 3000", "expect Ended early")
    assert [(player["total"], player["place"]) for player in device.saved()["players"]] == [(None, None)] * 2


def test_take_turns_is_remembered_and_moves_on_once_for_each_rematch(device):
    device.do("tap D D", "hold D", "choose Who starts", "choose Take turns", "hold C C", WHOLE_GAME, "power-cycle")
    device.do(
        "tap D", "expect P2 starts", "hold C", "tap D", "expect P2 starts", WHOLE_GAME, "tap D", "expect P1 starts"
    )


def test_take_turns_moves_nucards_bearer_on(device):
    device.do("choose NUCARD", "tap D D", "choose Pick a player", "choose P2", "tap D D D D", "tap B")
    device.do("choose Take turns", "hold C", "tap D", "expect P1 is the bearer")


def test_draw_for_us_reaches_everyone_who_stays(device):
    device.do("tap D B D", "hold D", "choose Someone left", "choose P2")
    drawn = set()
    for _ in range(10):
        device.do("hold D", "tap A D A A D")
        drawn.add(device.saved()["starter"])
    assert drawn == {0, 2}


@pytest.mark.parametrize("board", BOARDS)
def test_the_widest_names_fit(board):
    with Fitted(board) as device:
        device.press("NEXT", 4, "NEXT")
        for screen in ("WhoStarts", "WhoLeft"):
            device.open("actions." + screen)
            device.press("NEXT")
        device.open("sheet.Sheet")
        assert device.table.game.match.left == [True, False, False, False]
