"""Hurried hands: double clicks, holds that run long, and presses that overlap."""

import functools

import pytest

from host_tests.driving import ROUND, SCRIPTS, WHOLE_GAME, Driven
from host_tests.fitting import BOARDS
from tableside import boards
from tableside.replay.player import SAVED_WITHIN_MS, play
from tableside.replay.script import read_script
from tableside.simulator import wiring
from tableside.simulator.flash import Flash

TOURS = (
    "number-chain",
    "table-actions",
    "nucard-add",
    "nucard-count",
    "lesson-nucard",
    "referee",
    "game-night",
    "menu",
    "score-pad@breadboard",
)
# From the play screen's highlight, on two keys, these reach each label.
MOVES = {"waveshare-oled-1.3": range(4)}


def click(device, button, ms=40, after=60):
    device.do(f"press {button}", f"wait {ms}", f"release {button}", f"wait {after}")


def rounds(device):
    return [player["rounds"][0] for player in device.saved()["players"]]


@functools.cache
def moments():
    """A flash for each screen that the scripts pass, and each thing that its buttons can lead to."""
    found = {}

    class Tour(Driven):
        def tap(self, button, ms=80):
            self.run(SAVED_WITHIN_MS // 2)
            game = self.table.game
            due = game.match.unscored() if game and hasattr(game.match, "unscored") else []
            key = (type(self.screen).__module__, type(self.screen).__name__, self.screen.labels[3], self.screen.unsaved)
            is_last = "scoring" in key[0] and len(due) == 1 and getattr(game.match, "round", 3) == 3
            if (key, is_last) not in found and not self.table.settings.get("phones"):
                found[key, is_last] = self.flash.image()
            super().tap(button, ms)

    for name in TOURS:
        with Tour() as device:
            play(
                [step for step in read_script(SCRIPTS / f"{name}.txt", boards.load()) if step.verb[:6] != "expect"],
                device,
            )
    return found


def standing(device):
    """Which game it is, its scores, and whether a result is up."""
    game = device.table.game
    result = game and game.result()
    is_result = type(device.screen).__name__ in ("Result", "Final")
    return device.keeper.shown.game_id, result and (list(result.rounds), result.totals, result.finished), is_result


@pytest.mark.parametrize("board", BOARDS)
def test_no_double_click_or_long_hold_on_any_screen_does_more_than_one_press(board):
    assert len(moments()) > 40
    buttons = [name for name in wiring.buttons(boards.load(board)) if name not in "02346789"]
    for where, image in moments().items():
        for button, moves in [(button, moves) for button in buttons for moves in MOVES.get(board, [0])]:
            if (moves and button == "key0") or button in ("bak", "*"):
                continue  # Two quick undos are meant as two.
            with Driven(board, Flash(image)) as device:
                device.do(*["tap K0"] * moves)
                click(device, button)
                once, screen = standing(device), device.screen
                click(device, button)
                twice = standing(device)
                assert twice[:2] == once[:2], (where, button)
                assert twice[2] == once[2] or where[0][1] == type(screen).__name__, (where, button)
            if not moves:
                with Driven(board, Flash(image)) as device:
                    before, screen, depth = standing(device), device.screen, len(device.navigator.stack)
                    click(device, button, 700)
                    undoes = depth == 1 and button in ("c", "key0")
                    assert undoes or standing(device)[:2] in (before[:2], once[:2]), (where, button)
                    assert device.screen is screen or not where[0][3] or button not in ("c", "d", "psh", "key0", "key1")


def test_a_double_click_on_next_leaves_the_next_player_to_be_counted(device):
    device.do("tap D B D D D B B B B")
    click(device, "D")
    click(device, "D")
    device.do("expect P1 scored 4", "expect P2: left in hand")
    assert rounds(device) == [4, None, None]


def test_a_quick_card_or_wild_after_next_still_counts(device):
    device.do("tap D D D D")
    for button in "DBC":
        click(device, button)
    click(device, "B", after=0)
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
    click(device, "D")
    click(device, "D")
    assert rounds(device) == [0, None]
    assert device.table.can_redo


def test_a_double_click_that_wakes_the_screen_enters_nothing(device):
    device.do("tap D D D D", "wait 901000")
    assert not device.panel.lit
    click(device, "D", 150, 150)
    click(device, "D")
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
