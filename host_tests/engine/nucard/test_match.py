import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.chance import Chance
from engine.errors import RuleError
from engine.nucard.match import ADD_DIGITS, COUNT_CARDS, PLACINGS, PLAY_ON, Match, hand_score

NUMBER = "08031234567"


class Model:
    """The match as a log of what was accepted, with every fact derived from the log."""

    def __init__(self, seats, placing):
        self.seats, self.placing, self.log = range(seats), placing, []

    def all(self, *names):
        return [entry[1:] for entry in self.log if entry[0] in names]

    def draw(self):
        """The bearer, and the seats that owe a draw. A seat's draws compare like words in a dictionary."""
        if self.all("pick_bearer"):
            return self.all("pick_bearer")[0][0], []
        drawn = [(seat, card[0]) for seat, card in self.all("enter_draw") if card[0].isdigit()]
        words = ["".join(digit for by, digit in drawn if by == seat) for seat in self.seats]
        lowest = [seat for seat in self.seats if words[seat] == min(words)]
        level = [seat for seat in self.seats if words[seat].startswith(min(words))]
        return (lowest[0], []) if len(level) == 1 else (None, lowest)

    def tenders(self):
        steps = [entry for entry in self.log if entry[0] in ("tender", "defend", "withdraw", "win")]
        winners = [steps[at - 1][1] for at, step in enumerate(steps) if step == ("win",)]
        return winners, steps[-1][1] if len(steps) % 2 else None

    def sheet(self):
        return dict(self.all("enter_score", "correct_score"))

    def phase(self):
        winners, tenderer = self.tenders()
        if self.draw()[0] is None:
            return "bearer draw"
        if len(self.seats) in (len(winners) + 1, len(winners) + len(self.sheet())):
            return "finished"
        if self.all("end_play") or (winners and self.placing != PLAY_ON):
            return "scoring"
        return "play" if tenderer is None else "tender"

    def allowed(self):
        phase, (winners, tenderer) = self.phase(), self.tenders()
        left = [seat for seat in self.seats if seat not in winners]
        notes = [("note_digit", "0"), ("note_digit", None), ("note_card", "0A"), ("note_card", None)]
        return [("correct_score", seat, score) for seat in self.sheet() for score in SCORES] + {
            "bearer draw": [("enter_draw", seat, card) for seat in self.draw()[1] for card in DRAWS],
            "play": [*[("tender", seat) for seat in left], *notes],
            "tender": [
                ("win",),
                ("withdraw",),
                *[("defend", s) for s in self.seats if s != tenderer],
                *notes,
            ],
            "scoring": [("enter_score", s, score) for s in left if s not in self.sheet() for score in SCORES],
            "finished": [],
        }[phase]

    def allows(self, event):
        if event[0] == "pick_bearer":
            return self.phase() == "bearer draw" and event[1] in self.seats
        return self.phase() == "play" if event == ("end_play",) else event in self.allowed()

    def check(self, match):
        winners, sheet = self.tenders()[0], self.sheet()
        assert (match.phase, match.winners) == (self.phase(), winners)
        assert (match.bearer, match.undrawn()) == self.draw()
        assert match.scores == [sheet.get(seat) for seat in self.seats]
        assert (match.named_digit,) == [(None,), *self.all("note_digit")][-1]
        assert (match.under_captain,) == [(None,), *self.all("note_card")][-1]
        if self.log and self.log[-1][0] == "defend":
            assert (match.tenderer, match.defender) == (self.all("tender")[-1][0], self.log[-1][1])
        for seat, place in enumerate(match.places()):
            ahead = sum(score < sheet.get(seat, 0) for score in sheet.values()) if match.finished else 0
            assert place == 1 + (winners.index(seat) if seat in winners else len(winners) + ahead)


DRAWS, SCORES = ["0A", "0", "4D", "CAP", "#"], [0, 7, 360]
SEAT = st.integers(-1, 4)
ANY_EVENT = st.one_of(
    st.tuples(st.sampled_from(["win", "withdraw", "end_play"])),
    st.tuples(st.sampled_from(["pick_bearer", "tender", "defend"]), SEAT),
    st.tuples(st.just("enter_draw"), SEAT, st.sampled_from([*DRAWS, "", "5E", 5])),
    st.tuples(st.sampled_from(["note_digit", "note_card"]), st.sampled_from([None, "0", "0A", "", "CAP", 0])),
    st.tuples(st.sampled_from(["enter_score", "correct_score"]), SEAT, st.sampled_from([*SCORES, -1, 1000])),
)


@given(st.integers(2, 4), st.sampled_from(PLACINGS), st.randoms(use_true_random=True), st.data())
def test_a_whole_match_with_stray_events_agrees_with_the_model(seats, placing, chance, data):
    match, model = Match(seats, NUMBER, placing), Model(seats, placing)
    strays = data.draw(st.lists(ANY_EVENT, min_size=10, max_size=20))
    while strays or not match.finished:
        stray = strays and (match.finished or chance.random() < 0.3)
        event = strays.pop() if stray else chance.choice(model.allowed())
        if model.allows(event):
            getattr(match, event[0])(*event[1:])
            model.log.append(event)
        else:
            before = match.pack()
            with pytest.raises(RuleError):
                getattr(match, event[0])(*event[1:])
            assert match.pack() == before
        model.check(match)
        assert vars(Match.unpack(match.pack())) == vars(match)
        assert len(match.pack()) <= 32


def test_ties_and_authority_cards_draw_again():
    match = Match(3, NUMBER)
    for seat, card in [(0, "3A"), (1, "#"), (1, "3D"), (2, "9B")]:
        match.enter_draw(seat, card)
    assert match.undrawn() == [0, 1]
    match.enter_draw(0, "1")
    match.enter_draw(1, "0")
    assert (match.bearer, match.cutter, match.starter, match.seat_after(1)) == (1, 0, 1, 2)


def test_the_devices_draw_follows_the_same_rules_and_is_fair():
    bearers = []
    for seed in range(400):
        match, model = Match(4, NUMBER), Model(4, COUNT_CARDS)
        model.log = [("enter_draw", *draw) for draw in match.draw_bearer(Chance(seed))]
        model.check(match)
        bearers.append(match.bearer)
    assert all(75 < bearers.count(seat) < 125 for seat in range(4))


@pytest.mark.parametrize(("seats", "length", "cards"), [(2, 5, 11), (4, 11, 11), (4, 15, 15), (4, 40, 20)])
def test_the_deal_is_at_least_11_and_leaves_a_pool(seats, length, cards):
    assert Match(seats, ("0123456789" * 4)[:length]).deal_size == cards


def test_authority_cards_count_as_cards_but_add_nothing():
    cards = ["9A", "0B", "7", "#", "CAP"]
    assert (hand_score(COUNT_CARDS, cards), hand_score(ADD_DIGITS, cards)) == (5, 16)


def test_a_saved_match_keeps_its_layout():
    match = Match.unpack(bytes.fromhex("030301010302 01ff07 14 ff01ffff ffffffff ffff0104 0070"))
    assert (match.number, match.placing, match.spares_allowed) == ("007", COUNT_CARDS, True)
    assert (match.bearer, match.named_digit, match.under_captain) == (2, "7", "5A")
    assert (match.winners, match.scores, match.unscored()) == ([1], [None, None, 260], [0])


def test_a_damaged_save_is_refused_or_can_be_finished():
    match = Match(3, NUMBER, PLAY_ON)
    saves = [match.pack()]
    for name, *args in [("pick_bearer", 0), ("tender", 1), ("win",), ("tender", 2)]:
        getattr(match, name)(*args)
        saves.append(match.pack())
    damaged = [s[:at] + bytes([to]) + s[at + 1 :] for s in saves for at in range(len(s)) for to in range(256)]
    for data in damaged:
        try:
            match = Match.unpack(data)
        except RuleError:
            continue
        for name, *args in [("draw_bearer", Chance(0)), ("win",), ("end_play",)]:
            with contextlib.suppress(RuleError):
                getattr(match, name)(*args)
        for seat in match.unscored():
            match.enter_score(seat, 1)
        assert match.finished


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Match(1, NUMBER), "the number of seats must be 2 to 4, not 1"),
        (lambda: Match(2, "7" * 12), "too few 7s"),
        (lambda: Match(2, NUMBER, "vote"), "the placing must be one of"),
        (lambda: Match(2, NUMBER).tender(0), "cannot tender: the game is at its bearer draw"),
        (lambda: Match.unpack(b""), "cannot be 0 bytes long"),
        (lambda: Match.unpack(Match(2, NUMBER).pack()[:-1]), "cannot be 23 bytes long"),
    ],
)
def test_an_error_names_its_cause(attempt, cause):
    with pytest.raises(RuleError, match=cause):
        attempt()
