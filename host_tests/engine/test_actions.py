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


def as_released(match):
    match.old_rules = True
    return type(match).unpack(match.pack())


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


def test_under_the_released_rules_the_last_player_to_stay_wins_if_a_round_was_completed():
    for match, places in ((score(Chain(2), 0, 9), [2, 1]), (Chain(2), [None, None]), (nucard(2), [None, None])):
        match = as_released(match)
        match.leave(0)
        assert (match.finished, match.result().places, match.result().details["ended_early"]) == (True, places, True)


def test_a_latecomer_starts_on_the_highest_total_even_after_a_correction():
    match = score(Chain(2), 3, 8)
    match.join()
    assert match.result().places == [1, 2, None]
    result = score(match, 9, 9, 1).result()
    assert (result.totals, result.places, result.marks[2]) == ([12, 17, 9], [2, 3, 1], {"joined": 2, "start": 8})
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
    seats, actions = chance.randint(2, 4), [event.name for event in ACTIONS] + ["come_back"]
    games = (Chain(seats), chain_events), (Nucard(seats, "123", chance.choice(PLACINGS)), nucard_events)
    for match, declared in games:
        match = match if seed % 4 else as_released(match)
        for _ in range(300):
            event = chance.choice(declared.EVENTS)
            top = max(3, match.seats - 1)
            values = {
                field.name: field.decode(chance.randint(field.lowest, min(top, field.highest)))
                for field in event.fields
            }
            if event.name in actions and chance.random() < (0.95 if event.name == "end_game" else 0.7):
                continue
            before, allowed = match.pack(), match.may(event.name, values.get("seat"))
            try:
                getattr(match, event.name)(**values)
                assert allowed or event.name not in actions
            except RuleError:
                assert not allowed
                assert match.pack() == before
            copy = type(match).unpack(match.pack())
            assert (copy.pack(), vars(copy.result())) == (match.pack(), vars(match.result()))
            result = match.result()
            places = sorted(filter(None, result.places))
            assert match.old_rules or all(place in (at, places[at - 2]) for at, place in enumerate(places, 1))
            assert match.left.count(False) <= 4
            assert match.finished or match.lacks_players or len(match.playing()) > 1
            for own, total, marks in zip(result.rounds, result.totals, result.marks, strict=True):
                assert not own or total in (None, marks.get("start", 0) + sum(filter(None, own)))
            assert match.unscored() or match.phase not in ("penalties", "scoring")


@pytest.mark.parametrize("start", [Chain, nucard])
def test_the_limit_of_four_counts_only_those_who_are_playing(start):
    match = start(4)
    for seat in range(6):
        assert not match.may("join")
        match.leave(seat)
        match.join()
        assert not match.may("come_back", seat)
    match.leave(9)
    assert (match.playing(), match.may("join"), match.may("come_back", 0)) == ([6, 7, 8], False, True)
    assert vars(type(match).unpack(match.pack()).result()) == vars(match.result())


@pytest.mark.parametrize(("rules", "places"), [(lambda match: match, [1, 3, 2]), (as_released, [3, 2, 1])])
def test_a_leader_who_leaves_wins_if_they_played_every_round_that_counts(rules, places):
    match = rules(score(Chain(3), 0, 16, 11))
    match.leave(0)
    score(match, 4).end_game()
    assert match.result().places == places


@pytest.mark.parametrize(("rules", "place"), [(lambda match: match, 3), (as_released, 4)])
def test_a_latecomer_with_no_place_yet_leaves_no_gap(rules, place):
    match = rules(Chain(3))
    match.leave(0)
    score(match, 0, 5).join()
    assert match.result().places == [place, 1, 2, None]


@pytest.mark.parametrize("match", [score(Chain(2), 0, 9), nucard(2), Nucard(2, "123")])
def test_with_one_player_left_the_game_waits_for_another(match):
    match.leave(0)
    assert (match.finished, match.lacks_players, match.may("leave"), match.may("join")) == (False, True, False, True)
    with pytest.raises(RuleError):
        match.end_play()
    match = type(match).unpack(match.pack())
    match.join()
    assert (match.lacks_players, match.playing()) == (False, [1, 2])


def test_with_one_player_left_and_no_round_to_join_the_game_ends():
    match = score(score(score(Chain(2), 0, 9), 0, 1))
    match.leave(0)
    assert (match.finished, match.result().places) == (True, [1, 2])


def test_a_leaver_who_comes_back_pays_the_worst_score_of_each_round_missed():
    match = score(Chain(3), 0, 5, 9)
    match.leave(0)
    score(match, 0).come_back(0)
    assert (match.unscored(), match.totals()[0]) == ([2], 0)
    match.enter_penalty(2, 7)
    result = score(match, 1, 0, 2).result()
    assert (result.rounds[0], result.totals, result.places) == ([0, 7, 1], [8, 5, 18], [2, 1, 3])
    assert result.marks == [{"away": [2]}, {}, {}]
    match.correct_penalty(2, 2, 3)
    assert match.totals()[0] == 4


@pytest.mark.parametrize(("joins_first", "start"), [(True, 9), (False, 17)])
def test_a_return_never_moves_what_a_latecomer_has_started_on(joins_first, start):
    match = score(Chain(3), 9, 0, 1)
    match.leave(0)
    score(match, 0, 8)
    for step in [match.join, lambda: match.come_back(0)][:: 1 if joins_first else -1]:
        step()
    assert match.result().marks[3]["start"] == start


def test_a_nucard_leaver_who_comes_back_can_win():
    match = nucard(3)
    match.leave(1)
    match.come_back(1)
    win(match, 1).end_game()
    assert (match.result().places, match.result().marks) == ([2, 1, 2], [{}] * 3)


def test_a_round_in_which_nobody_has_0_is_warned_of_until_it_is_corrected():
    match = score(Chain(2), 3, 8)
    assert match.result().details["warning"] == "Nobody has 0 in round 1"
    match.correct_penalty(1, 0, 0)
    assert "warning" not in match.result().details
