import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import RuleError
from engine.score_pad.match import HIGHEST_WINS, Match
from engine.score_pad.presets import PRESETS, own_game
from host_tests.engine.score_pad import model
from tableside import SOURCES

GAMES = {preset[0]: preset for preset in PRESETS}


def played(game, *rounds):
    """The first seat ends each round."""
    match = Match(len(rounds[0]), *GAMES[game])
    for round, entries in enumerate(rounds, 1):
        for seat, points in enumerate(entries):
            match.score(round, seat, points, game == "skyjo" and seat == 0)
    return match


def test_a_latecomer_on_a_leavers_total_plays_a_round_before_it_can_end_the_game():
    match = played("hearts", [90, 0, 0])
    match.score(2, 0, 26)
    match.leave(0)
    match.score(2, 1, 1)
    match.score(2, 2, 1)
    match.join()
    match = Match.unpack(match.pack())
    assert (match.totals[3], match.finished) == (116, False)
    for seat in (1, 2, 3):
        match.score(3, seat, 1)
    assert match.finished


def test_random_games_agree_with_the_plain_model():
    assert len({model.play(seed) for seed in range(180)}) == 180


def test_micropython_agrees_with_the_model_and_packs_the_same(micropython):
    code = "from host_tests.engine.score_pad.model import play\nfor seed in range(45): print(play(seed))"
    there = subprocess.check_output([micropython, "-c", code], cwd=SOURCES, text=True).split()
    assert there == [model.play(seed) for seed in range(45)]


@given(st.sampled_from(["hearts", "rummy-500", "golf"]), st.data())
def test_corrections_in_any_order_give_the_game_that_was_entered_rightly(game, data):
    def sheet(entries):
        match = Match(3, *GAMES[game][:3], 0)
        for round, seat in cells:
            if (round, seat) == (3, 0):
                match.join()
            match.score(round, seat, entries.get((round, seat), 0))
        return match

    cells = [(round, seat) for round in (1, 2, 3, 4) for seat in range(3 + (round > 2))]
    right = {cell: data.draw(st.sampled_from([0, 0, 26, -5, 40, 999])) for cell in cells}
    corrected = sheet({})
    for round, seat in data.draw(st.permutations(cells)):
        corrected.score(round, seat, right[round, seat])
    assert corrected.pack() == sheet(right).pack()


@pytest.mark.parametrize(
    ("game", "entered", "scored", "warning"),
    [
        ("skyjo", [8, 5], [16, 5], None),
        ("skyjo", [5, 5], [10, 5], None),
        ("skyjo", [3, 8], [3, 8], None),
        ("skyjo", [-3, -5], [-3, -5], None),
        ("skyjo", [999, 5], [1998, 5], None),
        ("hearts", [0, 26, 0, 0], [26, 0, 26, 26], None),
        ("hearts", [26, 0, 26, 26], [26, 0, 26, 26], None),
        ("hearts", [13, 4, 9, 0], [13, 4, 9, 0], None),
        ("hearts", [13, 4, 8, 0], [13, 4, 8, 0], "Adds up to 25, not 26"),
        ("hearts", [-26, 0, 0], [-26, 0, 0], "Adds up to -26, not 26"),
        ("uno", [0, 40, 0], [0, 40, 0], None),
        ("uno", [10, 40, 0], [10, 40, 0], "More than one scorer"),
    ],
)
def test_a_round_is_scored(game, entered, scored, warning):
    result = played(game, entered).result()
    assert ([own[0] for own in result.rounds], result.details.get("warning")) == (scored, warning)


@pytest.mark.parametrize(
    ("game", "limit", "winner"),
    [("uno", 500, 0), ("6-nimmt", 66, 1), ("flip-7", 200, 0), ("hearts", 100, 1), ("rummy-500", 500, 0)],
)
def test_a_game_ends_on_reaching_its_total(game, limit, winner):
    assert not played(game, [limit - 1, 0]).finished
    match = played(game, [limit - 1, 0], [1, 0])
    assert (match.finished, match.places().index(1)) == (True, winner)


def test_a_correction_changes_a_doubling_and_so_reopens_or_ends_the_game():
    match = played("skyjo", [50, 49])
    assert (match.totals, match.finished) == ([100, 49], True)
    match.score(1, 1, 51)
    assert (match.totals, match.finished) == ([50, 51], False)
    match.score(1, 1, 51, ended=True)
    assert (match.totals, match.finished, match.starter) == ([50, 102], True, 1)


def test_a_skyjo_round_that_nobody_ended_is_not_doubled_but_gets_a_warning():
    match = played("skyjo", [8, 5])
    match.score(1, 0, 8, ended=False)
    assert (match.totals, match.warning(1)) == ([8, 5], "Nobody is down as ender")


def test_a_tied_lead_plays_on_only_where_the_rules_say():
    assert not played("flip-7", [210, 210, 5]).finished
    assert played("flip-7", [210, 210, 5], [0, 0, 300]).places() == [2, 2, 1]
    assert played("6-nimmt", [70, 3, 3]).result().places == [3, 1, 1]


def test_five_crowns_deals_a_card_more_each_round_and_the_deal_moves_on():
    notes = [played("five-crowns", *[[1, 2, 3]] * rounds).result().details for rounds in (1, 8, 10, 11)]
    assert [(details.get("note"), details["starter"], details["to_go"]) for details in notes] == [
        ("4 cards, 4 is wild", 1, 10),
        ("11 cards, J is wild", 2, 3),
        ("13 cards, K is wild", 1, 1),
        (None, 2, 0),
    ]


def test_only_a_game_that_stops_short_of_its_limit_has_ended_early():
    short, endless, longer = played("golf", [1, 2]), played("whot", [1, 2]), played("6-nimmt", [70, 2])
    longer.play_on()
    for match in (short, endless, longer):
        match.end_game()
    assert ["ended_early" in match.result().details for match in (short, endless, longer)] == [True, False, False]


def test_a_full_pad_says_so_and_loses_nothing():
    match = played("whot", *[[999] * 9 + [-999]] * 99)
    packed = match.pack()
    with pytest.raises(RuleError, match="holds 99 rounds"):
        match.score(100, 0, 1)
    with pytest.raises(RuleError, match="-999 to 999"):
        match.score(99, 0, 1000)
    assert match.pack() == packed
    assert len(packed) < 2200
    assert Match.unpack(packed).totals == [98_901] * 9 + [-98_901]


def test_the_bytes_never_change():
    saved = "0220000102000d6400" + b"hearts\nHearts".hex() + "0200000000" + "0000"
    assert played("hearts", [20, 6]).pack().hex() == saved + "1400000014001027" + "0600000006001027"


def test_an_own_game_has_a_name_of_its_own():
    assert own_game("  Oh  Hell ", HIGHEST_WINS, 0) == ("own-oh-hell", "Oh Hell", HIGHEST_WINS, 0)
    assert own_game("Uno", 0, 0)[0] not in GAMES
    for title in (" ", "x" * 15, "a\0"):
        with pytest.raises(RuleError, match="title must be"):
            own_game(title, 0, 0)
