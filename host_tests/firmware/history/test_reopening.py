"""Games that end more than once, and a game whose rules change under one name."""

import contextlib
import random

import pytest

from engine.score_pad.events import PLAY_ON, score_event
from host_tests.playing import NOON, PAD, enter, event, outcomes, pad, table_of
from tableside.saves import Saves
from tableside.simulator.flash import Flash


def dates(table):
    table.save()
    return [game["date"] for game in table.past().games()]


def test_a_game_that_is_undone_and_ended_with_no_round_counts_as_it_last_ended():
    table = table_of("Ann", "Bob")
    pad(table, "golf", (3, 5), limit=1)
    table.undo()
    event(table, "end_game")
    pad(table, "golf", seats=2)
    assert outcomes(table) == [[("Ann", 3, 1), ("Bob", 5, 2)]]


def test_an_end_with_no_round_does_not_date_the_game():
    table = table_of("Ann", "Bob")
    table.clock.set(NOON)
    pad(table, "golf", seats=2, limit=1)
    event(table, "end_game")
    table.undo()
    table.clock._awake_s += 3600
    enter(table, (3, 5))
    assert dates(table) == ["2026-03-01 13:00"]


def test_a_date_given_by_hand_outlasts_undo_redo_and_setting_the_clock():
    table = table_of("Ann", "Bob")
    table.past().to_change(pad(table, "golf", (3, 5), limit=1)).set_date(NOON // 60)
    table.undo()
    table.redo()
    table.clock.set(NOON + 7 * 86_400)
    assert dates(table) == ["2026-03-01 12:00"]


def test_the_latest_game_of_a_name_says_whether_a_best_is_high_or_low():
    table = table_of("Ann", "Bob", flash=(flash := Flash()))
    for wins, scores in (("highest", (40, 9)), ("lowest", (7, 20))):
        pad(table, "own", scores, title="Ours", wins=wins, ends="rounds", limit=1)
    saves = Saves(flash)
    _, standings = filter(None, saves.module("history.reckoning").every_tally(saves.past().keeper, "all"))
    standings.ranking()
    assert [standings.row(person, "")["best"] for person in (1, 2)] == [7, 9]


def test_correcting_a_past_games_player_keeps_whoever_joined_after_it_was_reopened():
    table = table_of("Ann", "Bob")
    game = pad(table, "golf", (3, 5), limit=1)
    table.undo()
    table.line_up.join(table.roster.add("Cy").number)
    pad(table, "golf", seats=2)
    table.past().to_change(game).give_seat(0, table.roster.add("Di").number)
    table.undo()
    assert table.names[:3] == ["Di", "Bob", "Cy"]


def test_a_past_game_that_was_left_in_mid_count_takes_no_new_hand():
    table = table_of("Ann", "Bob")
    table.new_game(1, {"game": "number-chain", "seats": 2})
    game = table.game_id
    event(table, "end_play")
    for seat in (0, 1):
        event(table, "enter_penalty", seat=seat, cards=seat, wilds=0)
    event(table, "end_game")
    table.undo()
    event(table, "score_next_round")
    (enter_penalty,) = [it for it in table.game.events if it.name == "enter_penalty"]
    pad(table, "golf", seats=2)
    with pytest.raises(ValueError, match="not completed"):
        table.past().to_change(game).apply(enter_penalty(seat=0, cards=4, wilds=0))


@pytest.mark.parametrize("saves_between", [True, False])
def test_a_correction_that_is_undone_leaves_the_history_however_quickly_undo_goes_on(saves_between):
    table = table_of("Ann", "Bob")
    pad(table, "golf", (1, 2), limit=1)
    table.apply(table.game.correction(0, 1, 9))
    table.save()
    for _ in range(2):
        table.undo()
        if saves_between:
            table.save()
    table.save()
    pad(table, "golf", seats=2)
    assert outcomes(table) == [[("Ann", 1, 1), ("Bob", 2, 2)]]


MOVES = {
    "undo": lambda table, points: table.undo(),
    "redo": lambda table, points: table.redo(),
    "score": lambda table, points: table.apply(score_event(table.game.match.round, points % 2, points, 0)),
    "correct": lambda table, points: table.apply(table.game.correction(points % 2, 1, points)),
    "play on": lambda table, points: table.apply(PLAY_ON()),
    "new game": lambda table, points: table.new_game(PAD, {"game": "golf", "seats": 2, "limit": 1}),
}


def history_after(moves, saves):
    table = table_of("Ann", "Bob")
    pad(table, "golf", (1, 2), limit=1)
    for (name, points), is_saved in zip(moves, saves, strict=True):
        if table.game or name in ("redo", "new game"):
            with contextlib.suppress(ValueError):
                MOVES[name](table, points)
        if is_saved:
            table.save()
    MOVES["new game"](table, 0)
    return outcomes(table)


@pytest.mark.parametrize("seed", range(4))
def test_the_history_is_the_same_however_seldom_there_is_time_to_save(seed):
    chance = random.Random(seed)
    for _ in range(10):
        moves = [(name, chance.randrange(20)) for name in chance.choices(list(MOVES), [8, 3, 3, 4, 1, 1], k=10)]
        saves = [chance.random() < 0.25 for _ in moves]
        assert history_after(moves, saves) == history_after(moves, [True] * len(moves)), (moves, saves)


def test_the_rounds_that_were_played_on_still_count_after_undo_and_redo_have_passed_through_them():
    table = table_of("Ann", "Bob")
    pad(table, "golf", (1, 2), limit=1)
    event(table, "play_on")
    enter(table, (9, 0))
    pad(table, "golf", seats=2)
    for move in [table.undo] * 4 + [table.redo] * 4:
        move()
        table.save()
    assert outcomes(table) == [[("Ann", 10, 2), ("Bob", 2, 1)]]


@pytest.mark.parametrize("saves_between", [True, False])
def test_a_game_counts_as_it_was_left_however_quickly_the_next_is_undone(saves_between):
    table = table_of("Ann", "Bob")
    pad(table, "golf", (1, 2), limit=1)
    event(table, "play_on")
    enter(table, (9, 0), (0, 20))
    table.new_game(PAD, {"game": "golf", "seats": 2})
    for _ in range(2):
        if saves_between:
            table.save()
        table.undo()
    pad(table, "golf", seats=2)
    assert outcomes(table) == [[("Ann", 10, 1), ("Bob", 22, 2)]]
