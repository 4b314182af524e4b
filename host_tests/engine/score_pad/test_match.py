import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import RuleError
from engine.score_pad import requests
from engine.score_pad.events import EVENTS
from engine.score_pad.match import Match
from host_tests.engine.score_pad import model
from tableside import SOURCES

OUT = None
PAIRS = [[0, 2], [1, 3]]


def new(game, seats, **options):
    return requests.start({"game": game, "seats": seats} | options, 0)


def played(game, *rounds, **options):
    """The first seat ends each round."""
    return play(new(game, options.pop("seats", len(rounds[0])), **options), *rounds)


def play(match, *rounds):
    for round, entries in enumerate(rounds, match.round):
        for seat, points in entries.items() if isinstance(entries, dict) else enumerate(entries):
            if points is OUT:
                match.sit_out(round, seat)
            else:
                match.score(round, seat, points, match.scoring.name == "skyjo" and seat == 0)
    return match


def peg(match, *scores):
    for seat, points in scores:
        match.score(match.next_round(match.sides[seat]), seat, points)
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
    assert len({model.play(seed) for seed in range(132)}) == 132


def test_micropython_agrees_with_the_model_and_packs_the_same(micropython):
    code = "from host_tests.engine.score_pad.model import play\nfor seed in range(33): print(play(seed))"
    there = subprocess.check_output([micropython, "-c", code], cwd=SOURCES, text=True).split()
    assert there == [model.play(seed) for seed in range(33)]


@given(st.sampled_from(["hearts", "rummy-500", "golf"]), st.data())
def test_corrections_in_any_order_give_the_game_that_was_entered_rightly(game, data):
    def sheet(entries):
        match = new(game, 3, limit=0)
        for round, seat in cells:
            if (round, seat) == (3, 0):
                match.join()
            match.score(round, seat, entries.get((round, seat), 0))
        return match

    cells = [(round, seat) for round in (1, 2, 3, 4) for seat in range(3 + (round > 2))]
    right = {cell: data.draw(st.sampled_from([0, 0, 26, -5, 40, 999, -99_999])) for cell in cells}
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
    match = played("whot", *[[99_999] * 9 + [-99_999]] * 99)
    packed = match.pack()
    with pytest.raises(RuleError, match="holds 99 rounds"):
        match.score(100, 0, 1)
    with pytest.raises(RuleError, match="-99999 to 99999"):
        match.score(99, 0, 100_000)
    assert match.pack() == packed
    assert len(packed) < 3200
    assert Match.unpack(packed).totals == [9_899_901] * 9 + [-9_899_901]


def test_the_bytes_never_change():
    saved = "82000001020006" + "64000000" + b"hearts".hex() + "0200000000" + "00"
    sides = "14000000" + "01147c" + "d0fb0000" + "03fb001027d040"
    assert played("hearts", [20, 64_464]).pack().hex() == saved + sides


@pytest.mark.parametrize("points", [123, 124, -124, -129, 9999, 10_000, 10_003, -10_000, 32_768, -99_999])
def test_scores_at_the_edge_of_each_packed_size_come_back(points):
    match = played("whot", [points, OUT], [1, 2])
    assert Match.unpack(match.pack()).result().rounds == [[points, 1], [points, 2]]


def test_an_ordinary_game_packs_to_under_two_bytes_an_entry():
    assert len(played("five-crowns", *[[12, 0, 45, 7]] * 11).pack()) < 2 * 44 + 16
    assert len(played("whot", *[[12, 0, 450, 7]] * 30).pack()) < 2 * 120


def format_2(names, rules=0):
    """Three play a round: 5, 4 and sitting out."""
    head = bytes([3, rules, 0, 1, 2, 0, len(names), 9, 0]) + names + bytes(7 + 2)
    return head + bytes.fromhex("0500000005001027" + "0400000004001027" + "0000000011271027")


def test_a_match_of_format_2_keeps_the_rules_and_the_events_that_it_had():
    match = Match.unpack(Match.unpack(format_2(b"golf\nGolf", 2)).pack())
    assert (match.totals, match.places(), match.to_go()) == ([5, 4, 0], [3, 2, 1], 8)
    events = {event.kind: event for event in EVENTS}
    for data in map(bytes.fromhex, ("010101fffe00", "030005", "7b01", "7b02")):
        getattr(match, events[data[0]].name)(**events[data[0]].to_json(data))
    assert (match.totals, match.places(), match.limit, match.finished) == ([5, -2, 0], [1, 2, 3], 5, True)


def test_a_title_that_was_saved_as_surrogates_opens_whole():
    for saved, title in (("\ud83c\udccf 한 Rummy", "🃏 한 Rummy"), ("A\ud83c", "A"), ("\udccfB", "B")):
        match = Match.unpack(format_2(f"own-{saved}\n{saved}".encode(errors="surrogatepass")))
        assert (match.scoring.name, match.scoring.title) == ("own-" + title, title)


def test_an_own_game_has_a_name_of_its_own():
    assert new("own", 2, title="  Oh  Hell ", wins="highest").result().details["game"] == "own-oh-hell"
    assert Match.unpack(new("own", 2, title="Uno", wins="lowest").pack()).scoring.is_own
    for title in (" ", "x" * 15, "a\0"):
        with pytest.raises(RuleError, match="title must be"):
            new("own", 2, title=title, wins="lowest")


def test_sitting_out_is_not_the_way_to_win():
    rounds = [[5, 4, OUT]] * 9
    assert played("golf", *rounds).result().totals == [45, 36, 45]
    assert played("golf", *rounds).places() == [2, 1, 2]
    assert played("golf", *rounds, sit_out_free=True).totals == [45, 36, 0]
    assert played("rummy-500", [-5, -4, OUT]).totals == [-5, -4, 0]


def test_the_leader_who_leaves_at_the_end_wins():
    match = played("whot", [0, 16, 11])
    match.leave(0)
    match.end_game()
    assert match.places() == [1, 3, 2]


def test_a_leaver_comes_back_and_pays_for_each_missed_round():
    match = played("whot", [0, 16, 11])
    match.leave(0)
    play(match, {1: 3, 2: 7})
    assert match.places() == [3, 2, 1]
    match.come_back(0)
    result = play(match, [1, 1, 1]).result()
    assert (result.rounds[0], result.marks[0], result.places) == ([0, 7, 1], {"away": [2]}, [1, 3, 2])


def test_when_one_of_two_leaves_the_game_waits_for_another():
    match = played("whot", [3, 9], [5])
    match.leave(1)
    assert (match.finished, match.lacks_players, match.round) == (False, True, 2)
    assert not requests.allowed(match)["score"]
    match.join()
    result = play(match, {2: 1}).result()
    assert (result.totals, result.marks[2]) == ([8, 9, 10], {"joined": 2, "start": 9})


def test_partners_share_a_score_and_a_side_plays_on_while_one_stays():
    match = played("canasta", {2: 2500, 1: -300}, seats=4, teams=PAIRS)
    match.leave(2)
    match.join()
    result = play(match, {4: 2505, 3: 1000}).result()
    assert (result.totals, result.places) == ([5005, 700, 5005, 700, 5005], [1, 2, 1, 2, 1])
    assert [marks["team"] for marks in result.marks] == [0, 1, 0, 1, 0]
    assert [new("canasta", seats, teams=2).sides for seats in (4, 5)] == [[0, 1, 0, 1], [0, 1, 0, 1, 0]]
    rematches = [requests.start(requests.options(match) | {"seats": seats}, 0) for seats in (4, 6, 2)]
    assert [again.sides for again in rematches] == [[0, 1, 1, 0], [0, 1] * 3, [0, 1]]


@pytest.mark.parametrize(
    "teams",
    [[], [[0, 1, 2, 3]], [[0, 1], [1, 2, 3]], [[0], [1]], [[0, 1, 2, 3], []], [[0, True], [2, 3]], 1, 6, [1, 2]],
)
def test_teams_must_hold_every_seat_once(teams):
    with pytest.raises(RuleError, match="teams must be"):
        new("canasta", 4, teams=teams)


def test_counting_down_changes_only_how_the_totals_are_shown():
    match = played("6-nimmt", [10, 30], [5, 36], counts_down=True)
    result = match.result()
    assert (result.totals, result.rounds, result.places) == ([51, 0], [[10, 5], [30, 36]], [1, 2])
    assert (result.finished, result.highest_wins, result.details["counts_down"]) == (True, True, True)
    with pytest.raises(RuleError, match="limit must be 1 to"):
        match.set_limit(0)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("whot", {"counts_down": True}),
        ("golf", {"counts_down": True}),
        ("uno", {"counts_down": 1}),
        ("skyjo", {"jack": True}),
        ("hearts", {"ends": "first"}),
        ("uno", {"sit_out_free": True}),
    ],
)
def test_an_option_that_cannot_work_is_refused(game, options):
    with pytest.raises(RuleError, match="|".join([*options, "counting down"])):
        new(game, 2, **options)


def test_cribbage_ends_at_once_and_whoever_got_there_first_wins():
    match = peg(new("cribbage", 2), (1, 60), (1, 55), (0, 110), (0, 20))
    assert (match.finished, match.totals, match.places()) == (True, [130, 115], [1, 2])
    with pytest.raises(RuleError, match="is over"):
        peg(match, (1, 29))
    match.score(2, 1, 62)
    assert (match.totals, match.places()) == ([130, 122], [2, 1])


def test_three_can_peg_a_whole_game_in_small_scores():
    match = peg(new("cribbage", 3), *[(seat, 2) for seat in (0, 1, 2)] * 60, (0, 1))
    assert (match.totals, match.finished) == ([121, 120, 120], True)


@pytest.mark.parametrize(
    ("entered", "scored", "warning"),
    [
        ([13, 4, -1, 0], [13, 4, -1, 0], None),
        ([13, 4, 9, 0], [13, 4, 9, 0], "Adds up to 26, not 16"),
        ([26, -10, 0, 0], [0, 16, 26, 26], None),
        ([0, 16, 26, 26], [0, 16, 26, 26], None),
        ([-10, 26, 26, 26], [-10, 26, 26, 26], None),
        ([16, 0, 0, 0], [-10, 26, 26, 26], "Taken as a moon"),
    ],
)
def test_the_jack_is_minus_ten_and_the_moon_is_still_found(entered, scored, warning):
    match = played("hearts", entered, jack=True)
    assert (match.totals, match.warning(1)) == (scored, warning)


def test_a_round_that_reads_two_ways_is_asked_about_until_it_is_answered():
    match = played("hearts", [0, 26])
    assert (match.totals, match.result().details["moons"]) == ([26, 0], [[1, None]])
    match.moon(1, 0)
    assert (match.totals, match.result().details["moons"], match.warning(1)) == ([0, 26], [[1, False]], None)
    match.score(1, 0, 1)
    match.score(1, 0, 0)
    assert match.answer(1) is None
