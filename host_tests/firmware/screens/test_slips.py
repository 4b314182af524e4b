"""Hurried hands: double clicks, holds that run long, and presses that overlap."""

import pytest

from host_tests.driving import ROUND, WHOLE_GAME, Driven
from host_tests.fitting import BOARDS
from host_tests.hurrying import ACTION, MORE, NEXT, aim, click, menu, press, undo


@pytest.fixture(params=BOARDS)
def any_device(request):
    with Driven(request.param) as device:
        yield device
        assert not device.console()


def double_click(device, intent):
    button = aim(device, intent)
    click(device, button, 90, 150)
    click(device, button, 90, 300)


def count_three_for_the_first(device):
    press(device, NEXT, NEXT, NEXT, NEXT, MORE, MORE, MORE, NEXT)


def finish_a_game(device):
    a_round = (NEXT, NEXT, NEXT, MORE, NEXT)
    press(device, NEXT, NEXT, *a_round, NEXT, *a_round, NEXT, *a_round)


def rounds(device):
    return [player["rounds"][0] for player in device.saved()["players"]]


def test_a_double_click_on_next_leaves_the_next_player_to_be_counted(device):
    device.do("tap D B D D D B B B B")
    click(device, "d")
    click(device, "d")
    device.do("expect P1 scored 4", "expect P2: left in hand")
    assert rounds(device) == [4, None, None]


def test_a_quick_card_or_wild_after_next_still_counts(device):
    device.do("tap D D D D")
    for button in "dbc":
        click(device, button)
    click(device, "b", after=0)
    device.do("tap D")
    assert rounds(device) == [0, 5]


@pytest.mark.parametrize("board", ["breadboard", "keypad"])
def test_a_card_pressed_before_next_is_up_goes_to_the_next_player(board):
    with Driven(board) as device:
        device.do("tap D D D D", "press D", "wait 60", "press B", "wait 30", "release D", "wait 40", "release B")
        device.do("wait 220", "tap D")
        assert rounds(device) == [0, 1]


def test_a_double_click_on_redo_keeps_the_rest_to_redo(device):
    device.do("tap D D", ROUND, "hold C C C", "hold D", "tap B B B B")
    click(device, "d")
    click(device, "d")
    assert rounds(device) == [0, None]
    assert device.table.can_redo


def test_a_double_click_that_wakes_the_screen_enters_nothing(device):
    device.do("tap D D D D", "wait 901000")
    assert not device.panel.lit
    click(device, "d", 150, 150)
    click(device, "d")
    assert rounds(device) == [None, None]


def test_a_long_hold_on_save_keeps_the_correction(device):
    device.do("tap D D", ROUND, "tap A D B B", "hold D", "expect Not finished", "tap D")
    assert rounds(device) == [2, 1]


def test_a_typed_number_outlasts_one_hold_but_not_two(device):
    device.do("choose NUCARD", "tap D", "choose Number", "choose Start", "tap D B D B D", "hold C", "expect 012")
    device.do("tap B D", "hold C", "expect 0123", "hold C", "expect Start the game")


def test_typed_digits_join_only_without_a_pause_and_too_many_are_said():
    with Driven("keypad") as device:
        device.do("tap D D D D 4", "wait 6000", "tap 5", "expect 5 cards", "tap D 1 0 5", "expect 105 is too many")
        device.do("tap D", "expect Not entered")
        assert rounds(device) == [5, None]


@pytest.mark.parametrize("detour", [(), ("hold D", "choose New game", "choose Practice", "tap D")])
def test_a_new_game_says_what_it_replaced(device, detour):
    device.do("tap D D", ROUND, *detour, "hold D", "choose New game", "tap D D")
    device.do("expect Unfinished game replaced", "expect Hold C brings it back", "hold C")
    assert rounds(device) == [0, 1]


def test_a_rematch_replaces_nothing(device):
    device.do("tap D D", WHOLE_GAME, "tap D", "expect Round 1", "expect-no replaced")


def test_undo_stops_at_the_edge_of_practice(device):
    device.do("tap D D", WHOLE_GAME, "hold D", "choose New game", "choose Practice", "tap D", "hold C C C")
    assert device.keeper.is_practising
    assert device.saved()["finished"]


def test_presses_that_run_on_after_an_undo_do_not_reach_the_player_before(any_device):
    device = any_device
    count_three_for_the_first(device)
    undo(device)
    device.do("expect Now entering for", "expect P1")
    press(device, MORE, MORE, NEXT, MORE, MORE, NEXT)
    device.do("expect Now entering for", "expect Too quick", "wait 800", "expect-no Now entering", "expect 3 cards")
    assert rounds(device) == [None, None]
    press(device, NEXT, MORE, MORE, NEXT)
    assert rounds(device) == [3, 2]


def test_an_undo_within_one_hand_needs_no_pause(any_device):
    count_three_for_the_first(any_device)
    press(any_device, MORE, MORE)
    undo(any_device)
    press(any_device, NEXT)
    assert rounds(any_device) == [3, 1]


def test_a_stuck_key_does_not_keep_the_pause_going(device):
    count_three_for_the_first(device)
    device.do("press C", "wait 4000", "tap B D")
    assert rounds(device) == [4, None]


@pytest.mark.parametrize(
    ("board", "button", "label"),
    [
        ("breadboard", "c", "Undo"),
        ("keypad", "c", "Undo"),
        ("keypad", "d", "Menu"),
        ("encoder", "psh", "Menu"),
        ("waveshare-oled-1.3", "key0", "Undo"),
    ],
)
def test_a_hold_fills_a_bar_before_it_acts_and_a_tap_shows_none(board, button, label):
    with Driven(board) as device:
        press(device, NEXT, NEXT)
        device.do("wait 3000", f"press {button}")
        before, filled = device.picture(), []
        for _ in range(4):
            device.run(60)
            assert device.picture() == before
        for _ in range(5):
            device.run(65)
            filled.append(sum(bool(device.picture().getpixel((x, 59))) for x in range(30, 127)))
        assert filled == sorted(set(filled))
        device.do(f"expect {label}", f"release {button}", "wait 100", "expect Flip")


def test_one_back_too_many_does_not_reopen_the_game(any_device):
    device = any_device
    finish_a_game(device)
    menu(device)
    device.do("choose History")
    for _ in range(4):
        undo(device)
    device.do("expect Too quick", "wait 800")
    assert device.saved()["finished"]
    undo(device)
    assert not device.saved()["finished"]


def test_a_next_too_many_starts_no_rematch(any_device):
    device = any_device
    finish_a_game(device)
    press(device, NEXT, NEXT, NEXT, NEXT, NEXT)
    device.do("expect P1 wins", "wait 800")
    press(device, NEXT)
    device.do("expect Round 1")


@pytest.mark.parametrize(
    ("start", "too_large"),
    [
        ("tap D D D D", "1 0 5"),
        ("tap D D D D", "2 3 4 5"),
        ("choose Score pad\nchoose Rummy 500\ntap D D D", "1 2 5 0 0 0 0"),
    ],
)
@pytest.mark.parametrize("mend", ["tap 1 2", "tap * 1 2"])
def test_a_number_that_is_too_large_enters_nothing_until_it_is_retyped(start, too_large, mend):
    with Driven("keypad") as device:
        device.do(start, f"tap {too_large}", "wait 9000", "expect is too many", "tap D B C # D", "expect Not entered")
        assert not any(score is not None for player in device.saved()["players"] for score in player["rounds"])
        device.do(mend, "expect-no too many", "tap D")
        assert rounds(device)[0] == 12


def test_a_typed_number_outlasts_a_long_next_and_then_a_back(any_device):
    device = any_device
    device.do("choose NUCARD")
    press(device, NEXT)
    device.do("choose Number", "choose Start")
    press(device, *[NEXT, MORE] * 9)
    menu(device)
    undo(device)
    device.do("expect Not finished")
    assert device.screen.typed == "012345678"


def test_a_score_on_the_dial_outlasts_the_menu_and_the_timer(any_device):
    device = any_device
    device.do("choose Score pad", "choose Golf")
    press(device, NEXT, NEXT, NEXT, MORE, MORE, MORE)
    for row in ("Redo", "Timer"):
        menu(device)
        device.do(f"choose {row}")
    press(device, ACTION, NEXT)
    assert rounds(device)[0] == 3


def test_an_undo_on_the_pad_names_the_player_before_and_waits(any_device):
    device = any_device
    device.do("choose Score pad", "choose Golf")
    press(device, NEXT, NEXT, NEXT, MORE, MORE, MORE, NEXT)
    menu(device)
    undo(device)
    undo(device)
    device.do("expect Too quick", "wait 800")
    assert rounds(device)[0] == 3
    undo(device)
    press(device, MORE, MORE, NEXT)
    device.do("expect Now entering for")
    assert not device.table.game.match.is_begun()


def test_a_double_click_flips_once(any_device):
    press(any_device, NEXT, NEXT)
    double_click(any_device, ACTION)
    assert any_device.saved()["condition"] == "relay"


def test_a_double_click_chooses_a_row_once(any_device):
    device = any_device
    finish_a_game(device)
    press(device, MORE, MORE, MORE, MORE)
    double_click(device, NEXT)
    assert device.table.settings.get("take-turns") is True


def test_a_double_click_on_the_keypad_draws_one_card_for_bearer():
    with Driven("keypad") as device:
        device.do("choose NUCARD", "tap D", "choose Start", "choose Enter the cards")
        click(device, "5", 90, 150)
        click(device, "5")
        device.do("expect P2 draws")
        assert list(device.table.game.match.draws).count(None) == 1


@pytest.mark.parametrize("steps", range(1, 9))
def test_recent_steps_opens_on_the_last_step(device, steps):
    device.do("tap D D D D", *["tap B"] * (steps - 1), "tap C", "hold D", "choose Recent steps")
    device.do("expect +1 wild", "expect Now")
