import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import RuleError
from engine.number_chain.match import Match
from engine.seats import places


class Model:
    """The match as a log of what was accepted, with every fact derived from the log."""

    def __init__(self, seats):
        self.seats, self.rounds, self.sheet = seats, [[]], {}

    def allows(self, name, *args):
        log, now = [entry[0] for entry in self.rounds[-1]], len(self.rounds)
        playing = "end_play" not in log
        if name == "enter_penalty":
            seat, *counts = args
            return not playing and seat in range(self.seats) and (now, seat) not in self.sheet and fit(counts)
        if name == "correct_penalty":
            return args[:2] in self.sheet and fit(args[2:])
        if name == "next_round":
            return now < 3 and log.count("enter_penalty") == self.seats
        if name == "set_pivot":
            return playing and args[0] in [None, "?", *map(str, range(10))]
        return playing and not (name == "go_out" and name in log)

    def record(self, name, *args):
        self.rounds[-1].append((name, *args))
        if name == "next_round":
            self.rounds.append([])
        elif name == "enter_penalty":
            self.sheet[len(self.rounds), args[0]] = args[1] + 3 * args[2]
        elif name == "correct_penalty":
            self.sheet[args[:2]] = args[2] + 3 * args[3]

    def check(self, match):
        log = self.rounds[-1]
        rows = [[self.sheet.get((round, seat)) for round in (1, 2, 3)] for seat in range(self.seats)]
        totals = [sum(filter(None, row)) for row in rows]
        assert [match.penalties(seat) for seat in range(self.seats)] == rows
        assert match.totals() == totals
        assert match.places() == [sorted(totals).index(total) + 1 for total in totals]
        assert match.condition == ("pivot", "relay")[log.count(("flip",)) % 2]
        assert match.pivot == [None, *(entry[1] for entry in log if entry[0] == "set_pivot")][-1]
        assert match.round == len(self.rounds)
        assert match.starter == (len(self.rounds) - 1) % self.seats
        assert match.finished == (len(self.sheet) == 3 * self.seats)


def fit(counts):
    return all(0 <= count <= 99 for count in counts)


SEAT, COUNT = st.integers(-1, 4), st.sampled_from([-1, 0, 1, 2, 7, 99, 100])
ANY_EVENT = st.one_of(
    st.tuples(st.sampled_from(["flip", "go_out", "end_play", "next_round"])),
    st.tuples(st.just("set_pivot"), st.sampled_from([None, "0", "9", "?", "", "12", "x", 7])),
    st.tuples(st.just("enter_penalty"), SEAT, COUNT, COUNT),
    st.tuples(st.just("correct_penalty"), st.integers(0, 4), SEAT, COUNT, COUNT),
)


@given(st.integers(2, 4), st.data())
def test_a_whole_match_with_stray_events_agrees_with_the_model(seats, data):
    match, model = Match(seats), Model(seats)
    order = data.draw(st.permutations(range(seats)))
    one_round = [
        ("go_out",),
        ("end_play",),
        *[("enter_penalty", s, s % 2, 1) for s in order],
        ("next_round",),
    ]
    for planned in one_round * 3:
        for name, *args in [*data.draw(st.lists(ANY_EVENT, max_size=2)), planned]:
            if model.allows(name, *args):
                getattr(match, name)(*args)
                model.record(name, *args)
            else:
                with pytest.raises(RuleError):
                    getattr(match, name)(*args)
            model.check(match)
            assert vars(Match.unpack(match.pack())) == vars(match)
    assert match.finished


def test_ties_share_a_place():
    assert places([4, 9, 4]) == [1, 3, 1]


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Match(5), "the number of seats must be 2 to 4, not 5"),
        (lambda: Match(True), "not True"),
        (lambda: Match(2).next_round(), "cannot start the next round: round 1 is at its play"),
        (lambda: Match(2).correct_penalty(1, 0, 3), "seat 0 has no penalty to correct in round 1"),
        (lambda: Match.unpack(Match(2).pack()[:-1]), "cannot be 17 bytes long"),
    ],
)
def test_an_error_names_its_cause(attempt, cause):
    with pytest.raises(RuleError, match=cause):
        attempt()
