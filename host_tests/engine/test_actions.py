"""Leaving, joining, ending early and choosing who starts, in each game's match."""

import random

import pytest

from engine.actions import ACTIONS
from engine.errors import RuleError
from engine.nucard import events as nucard_events
from engine.nucard.match import PLACINGS, PLAY_ON
from engine.nucard.tracked import TrackedMatch as Nucard
from engine.number_chain import events as chain_events
from engine.number_chain.tracked import TrackedMatch as Chain


def score(match, *cards):
    """The rest of a round, or as much of it as there are numbers."""
    if match.phase == "result":
        match.next_round()
    match.end_play()
    for seat, count in zip(match.unscored(), cards, strict=False):
        match.enter_penalty(seat, count)
    return match


def nucard(seats, *options):
    match = Nucard(seats, "123", *options)
    match.pick_bearer(0)
    return match


def win(match, seat):
    match.tender(seat)
    match.win()
    return match


def test_places_count_completed_rounds_only():
    match = score(Chain(3), 9, 2)
    assert match.result().places == [None] * 3
    match.enter_penalty(2, 5)
    assert score(match, 0, 20).result().places == [3, 1, 2]


def test_a_leaver_is_asked_for_no_more_scores_and_comes_last():
    match = score(Chain(4), 5, 0, 7, 1)
    match.leave(1)
    score(match, 5, 5, 9).leave(3)
    result = score(match, 5, 5).result()
    assert result.rounds[1] == [0, None, None]
    assert (result.finished, result.totals, result.places) == (True, [15, 0, 17, 10], [1, 4, 2, 3])
    assert result.marks == [{}, {"left": True}, {}, {"left": True}]
    assert "ended_early" not in result.details


def test_a_leavers_count_does_not_pass_to_the_next_player():
    match = score(Chain(3))
    match.count("wild")
    match.leave(0)
    assert (match.unscored(), match.tally.taps, match.result().totals[0]) == ([1, 2], [], None)


def test_the_last_player_to_stay_wins_only_if_a_round_was_completed():
    for match, places in ((score(Chain(2), 0, 9), [2, 1]), (Chain(2), [None, None]), (nucard(2), [None, None])):
        match.leave(0)
        assert (match.finished, match.result().places, match.result().details["ended_early"]) == (True, places, True)


def test_a_latecomer_starts_on_the_highest_total_even_after_a_correction():
    match = score(Chain(2), 3, 8)
    match.join()
    assert match.result().places == [1, 2, None]
    result = score(match, 9, 9, 1).result()
    assert (result.totals, result.places, result.marks[2]) == ([12, 17, 9], [2, 3, 1], {"joined": 2})
    match.correct_penalty(1, 1, 18)
    assert match.totals()[2] == 19


def test_ending_early_drops_a_round_that_is_partly_scored():
    match = score(score(Chain(2), 3, 8), 20)
    match.end_game()
    result = match.result()
    assert (result.finished, result.totals, result.places) == (True, [3, 8], [1, 2])


def test_a_game_that_ends_before_any_result_has_no_scores_and_no_winner():
    for match in (score(Chain(2), 0), Nucard(2, "123"), nucard(2)):
        match.end_game()
        assert match.result().places == match.result().totals == [None, None]


def test_the_first_turn_moves_on_from_the_chosen_seat_and_passes_leavers():
    match = Chain(4)
    match.set_starter(2)
    match.leave(3)
    score(match, 1, 2, 3).next_round()
    assert (match.first, match.starter) == (2, 0)


def test_a_nucard_leaver_comes_after_the_worst_hand():
    match = nucard(4)
    match.leave(1)
    win(match, 2)
    assert match.unscored() == [0, 3]
    match.enter_score(0, 90)
    match.enter_score(3, 4)
    assert (match.result().places, match.result().totals) == ([3, 4, 1, 2], [90, None, None, 4])


def test_tenders_that_stood_decide_a_nucard_game_that_ends_early():
    match = win(nucard(4, PLAY_ON), 3)
    match.end_game()
    assert match.result().places == [2, 2, 2, 1]


@pytest.mark.parametrize("seed", range(60))
def test_may_tells_the_truth_and_every_state_survives_packing(seed):
    chance = random.Random(seed)
    seats = chance.randint(2, 4)
    games = (Chain(seats), chain_events), (Nucard(seats, "123", chance.choice(PLACINGS)), nucard_events)
    for match, declared in games:
        for _ in range(300):
            event = chance.choice(declared.EVENTS)
            values = {
                field.name: field.decode(chance.randint(field.lowest, min(3, field.highest))) for field in event.fields
            }
            if event in ACTIONS and chance.random() < (0.95 if event.name == "end_game" else 0.7):
                continue
            before, allowed = match.pack(), match.may(event.name, values.get("seat"))
            try:
                getattr(match, event.name)(**values)
                assert allowed or event not in ACTIONS
            except RuleError:
                assert not allowed
                assert match.pack() == before
            copy = type(match).unpack(match.pack())
            assert (copy.pack(), vars(copy.result())) == (match.pack(), vars(match.result()))
            assert not any(left and place == 1 for left, place in zip(match.left, match.result().places, strict=True))
            assert match.unscored() or match.phase not in ("penalties", "scoring")
