"""Undo, redo and saving against a model that simply keeps every state."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_tests.driving import Driven
from tableside.saves import open_firmware, open_table
from tableside.simulator.flash import Flash

NEW_GAME = b"\x12\x02\x00\x01\x00\x00\xff" + b"\xff" * 12 + b"\x00"
FLIP = b"\x01"
NumberChain = open_firmware(Flash()).load("firmware.games").game_class(1)


def start(table):
    table.start(NumberChain.unpack(NEW_GAME))


def any_event(chance):
    seat, cards = chance.randrange(2), chance.randrange(9)
    return bytes(chance.choice([[1], [2, cards], [3], [4], [7, seat, cards, 0], [8], [9, 1, seat, cards, 1]]))


def snapshot(table):
    return table.game and (table.keeper.journal.game_id, table.game.pack())


@given(st.lists(st.tuples(st.sampled_from(["play", "undo", "redo", "new", "cut"]), st.integers(1, 70)), max_size=12))
def test_any_mix_of_play_undo_redo_and_power_cuts(plan):
    flash, chance = Flash(), random.Random(0)
    table = open_table(flash, pytest.fail)
    states, at = [None], 0
    for action, count in plan:
        if action == "cut":
            table.save()
            flash = Flash(flash.image())
            table = open_table(flash, pytest.fail)
        for _ in range(1 if action in ("new", "cut") else count):
            if action == "undo":
                assert bool(table.undo()) == (at > 0)
                at = max(0, at - 1)
            elif action == "redo":
                table.redo()
                at = min(len(states) - 1, at + 1)
            elif action != "cut":
                try:
                    table.apply(any_event(chance)) if table.game and action == "play" else start(table)
                    at += 1
                    states[at:] = [snapshot(table)]
                except ValueError:
                    pass
            assert snapshot(table) == states[at]


def test_undo_reaches_back_1500_changes_and_then_stops_cleanly():
    flash = Flash()
    table = open_table(flash, pytest.fail)
    start(table)
    for _ in range(2000):
        table.apply(FLIP)
        table.save()
    table = open_table(flash, pytest.fail)
    undone = next(count for count in range(2001) if not table.undo())
    assert 1500 <= undone < 2000
    assert table.game.match.condition == ("pivot", "relay")[undone % 2]


def test_every_change_is_on_flash_within_400_ms_even_while_more_keep_coming(device):
    device.do("tap D D D D")
    device.set_contact("b", True)
    counts = []
    for _ in range(8):
        device.run(400)
        counts.append(device.table.game.match.tally.cards)
        assert open_table(Flash(device.flash.image())).game.match.tally.cards >= ([1, *counts])[-2]


def test_whole_games_cost_at_most_a_tenth_of_an_erase_a_save():
    game = "tap B B B C B B A C B B B B D D D B B B C D B B D B B B B B D D"
    with Driven() as device:
        device.do("tap D B B D")
        erases, saves = device.flash.erases, device.keeper.journal.saves
        device.do(*[game] * 30)
        assert (device.flash.erases - erases) / (device.keeper.journal.saves - saves) <= 0.1
