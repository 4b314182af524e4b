import random

import pytest

from engine.score_pad.presets import PRESETS
from host_tests.driving import Driven, history_of
from host_tests.fitting import BOARDS, Fitted
from tableside.bench import long_game, scenes
from tableside.saves import open_table, saved_state

GOLF = "choose Score pad\nchoose Golf\ntap D D"
OWN = "choose Score pad\nchoose Our own game"
AGAIN = "hold D\nchoose New game"


def column(device, key):
    return [player[key] for player in device.saved()["players"]]


def start(device, preset, seats, rounds=0, points=0):
    game = device.sandbox.load("firmware.screens.score_pad.game")
    match = game.Match(seats, *preset)
    for round in range(1, rounds + 1):
        for seat in range(seats):
            match.score(round, seat, points)
    device.table.start(game.ScorePad(match))
    return match


def test_a_zero_is_one_press_and_scores_up_to_99_average_at_most_seven(device):
    def turns(digit):
        return ["B"] * digit if digit <= 5 else ["A"] * (10 - digit)

    presses = [(turns(n // 10) + ["C"] if n > 9 else []) + turns(n % 10) + ["D"] for n in range(100)]
    device.do("choose Score pad", "choose Whot", "tap D D")
    for first, second in zip(presses[::2], presses[1::2], strict=True):
        device.do("tap D " + " ".join(first + second))
    assert column(device, "rounds") == [list(range(0, 100, 2)), list(range(1, 100, 2))]
    assert len(presses[0]) == 1
    assert sum(map(len, presses)) <= 700


def test_a_knob_counts_in_ones_when_turned_slowly_and_reaches_the_limit_when_spun():
    with Driven("encoder") as device:
        device.do("choose Score pad", "choose Golf", "tap PSH PSH PSH", *["turn 1"] * 12, "tap PSH")
        device.do("turn -70", "tap PSH")
        assert column(device, "rounds") == [[12], [-999]]


def test_a_double_click_scores_nobody_unseen(device):
    device.do(GOLF, "tap D B", "press D", "wait 40", "release D", "wait 60", "press D", "wait 40", "release D")
    assert column(device, "rounds") == [[1], [None]]


def test_undo_clears_the_number_and_then_takes_back_the_last_entry(device):
    device.do(GOLF, "tap D B D B B", "hold C")
    assert column(device, "rounds") == [[1], [None]]
    device.do("hold C", "expect UNDONE", "tap B B B D D")
    assert column(device, "rounds") == [[3], [0]]


def test_a_correction_is_not_dropped_by_holding_save_too_long(device):
    device.do(GOLF, "tap D B D D A D B", "hold D", "tap D")
    assert column(device, "rounds") == [[2], [0]]


def test_skyjos_ender_can_be_corrected(device):
    device.do("choose Score pad", "choose Skyjo", "tap D D D D B D B B D")
    assert column(device, "rounds") == [[1], [2]]
    device.do("tap A", "choose Ended by", "choose P2", "tap D", "wait 3000", "expect P2 starts")
    assert column(device, "rounds") == [[1], [4]]


def test_own_games_and_changed_limits_are_remembered_and_filed_apart(device):
    device.do(OWN, "tap D C D", "choose Winner", "tap B D D", "choose Limit", "tap C B D D", "tap D B D D")
    assert column(device, "place") == [1, 2]
    device.do(AGAIN, "choose Score pad", "choose Golf", "tap D", "choose Limit", "tap C B D D", "tap D B D D")
    device.do("power-cycle", AGAIN, "choose Score pad", "choose Golf", "tap D D", "expect Round 1/1")
    device.do(AGAIN, "choose Score pad", "tap A A D D", "expect highest", "expect after rounds")
    assert [game["game"] for game in history_of(device.flash).games()] == ["own-a", "golf"]
    device.do("choose Forget this game", "wait 3000", "tap A", "expect Whot", "tap D D", "expect Whot")


def test_a_ninth_own_game_is_refused_and_the_eight_are_kept(device):
    for letter in range(8):
        device.do(OWN, "tap" + " B" * letter + " D C D D", AGAIN)
    device.do(OWN, "expect No room")
    assert len(device.table.settings.get("pad_games")) == 8


def test_a_full_pad_says_so(device):
    start(device, PRESETS[-1], 2, 99, 5)
    device.do("wait 300", "expect The pad is full", "tap D", "expect 99 rounds", "tap D", "hold D")
    device.do("choose End the game")
    assert (device.saved()["finished"], column(device, "total")) == (True, [495, 495])


def test_every_page_of_help_fits_and_each_game_opens_on_its_own():
    with Fitted() as device:
        for topic, preset in enumerate(PRESETS + (("own-a", "The pad", 0, 0),)):
            start(device, preset, 2)
            device.press(None)
            device.open("score_pad.help.Help")
            device.press("NEXT")
            assert device.screen.header()[0] == preset[1], topic
            device.press(*["MORE"] * device.screen.pages)


@pytest.mark.parametrize("seats", [2, 3, 4, 7, 8, 10])
def test_the_totals_fit_whatever_they_are(seats):
    with Fitted() as device:
        for preset in PRESETS:
            for rounds, points in ((0, 0), (1, 26), (10, -99), (98, -999)):
                start(device, preset[:3] + (99 if preset[3] in (9, 11) else 9999,), seats, rounds, points)
                device.press(None)
                device.run(2500)
                device.press(None)


@pytest.mark.parametrize("board", BOARDS)
def test_random_presses_break_nothing_and_everything_fits(board):
    chance = random.Random(board)
    intents = ["LESS", "MORE", "ACTION", "NEXT"] * 3 + ["NEXT", "UNDO", "WILD", 9, 9, 1]
    with Fitted(board) as device:
        for preset in PRESETS:
            start(device, preset, chance.choice([2, 5, 10]))
            device.press(None, *chance.choices(intents, k=90))


def test_the_largest_game_is_resumed_undone_finished_and_filed(runtime):
    with runtime(scenes.BOARD, long_game.flash()) as device:
        scenes.perform(long_game.SCRIPT, device)
        assert not device.console()
    (filed,) = history_of(device.flash).games()
    assert [player["rounds"][-1] for player in filed["players"]] == [1] * 10
    assert [player["rounds"] for player in filed["players"]] == [
        it["rounds"] for it in saved_state(device.flash)["players"]
    ]
    assert {len(player["rounds"]) for player in filed["players"]} == {99}


def test_the_largest_game_leaves_the_flash_room_and_undo_still_reaches_far_back():
    flash = long_game.flash()
    assert flash.mount().used_block_count < 30
    table = open_table(flash, lambda *notice: pytest.fail(str(notice)))
    before, undone = table.summary(), 0
    while table.undo():
        table.save()
        undone += 1
    assert undone > 250
    for _ in range(undone):
        table.redo()
        table.save()
    assert table.summary() == before
