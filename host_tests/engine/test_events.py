import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import FieldError, RuleError
from engine.events import Event, Field, OneOf
from engine.nucard import events as nucard
from engine.number_chain import events as chain

# As format version 1 wrote them.
SAVED = [
    (chain.FLIP, {}, "01"),
    (chain.SET_PIVOT, {"pivot": "?"}, "020a"),
    (chain.GO_OUT, {}, "03"),
    (chain.END_PLAY, {}, "04"),
    (chain.TAP, {"tap": "card"}, "0500"),
    (chain.TAP, {"tap": "wild"}, "0501"),
    (chain.TAP, {"tap": "take back"}, "0502"),
    (chain.TYPE_CARDS, {"cards": 12}, "060c"),
    (chain.ENTER_PENALTY, {"seat": 1, "cards": 5, "wilds": 2}, "07010502"),
    (chain.NEXT_ROUND, {}, "08"),
    (chain.CORRECT, {"round": 3, "seat": 1, "cards": 5, "wilds": 2}, "0903010502"),
    (nucard.ENTER_DRAW, {"seat": 2, "digit": "7"}, "010207"),
    (nucard.PICK_BEARER, {"seat": 3}, "0203"),
    (nucard.DRAW_BEARER, {"seat": 1, "card": "5B"}, "030115"),
    (nucard.DEALT, {}, "04"),
    (nucard.NOTE_DIGIT, {"digit": "9"}, "0509"),
    (nucard.NOTE_CARD, {"card": "9D"}, "0627"),
    (nucard.CLEAR_NOTE, {}, "07"),
    (nucard.MAKE_TENDER, {"seat": 2}, "0802"),
    (nucard.DEFEND, {"seat": 1}, "0901"),
    (nucard.WITHDRAW, {}, "0a"),
    (nucard.WIN, {}, "0b"),
    (nucard.END_PLAY, {}, "0c"),
    (nucard.SET_COUNT, {"cards": 95}, "0d5f"),
    (nucard.ADD_CARD, {"digit": "4"}, "0e04"),
    (nucard.ERASE_CARD, {}, "0f"),
    (nucard.ENTER_SCORE, {"seat": 1, "score": 300}, "1001012c"),
    (nucard.CORRECT, {"seat": 2, "score": 7}, "11020007"),
]
SCORE = Event(1, "score", "", Field("points", -999, 999), OneOf("side", ("left", "right")))


@pytest.mark.parametrize(("event", "values", "saved"), SAVED)
def test_the_bytes_never_change(event, values, saved):
    assert event(**values).hex() == saved
    assert event.to_json(bytes.fromhex(saved)) == values


@given(st.integers(-999, 999), st.sampled_from(["left", "right"]))
def test_bytes_and_json_agree(points, side):
    assert SCORE.to_json(SCORE(points=points, side=side)) == {"points": points, "side": side}


@pytest.mark.parametrize("points", [None, True, 1.0, "1", [1], 1000, -1000])
def test_a_wrong_value_is_refused_by_name(points):
    with pytest.raises(FieldError, match="points must be a whole number from -999 to 999"):
        SCORE.from_json({"points": points, "side": "left"})


@pytest.mark.parametrize("data", ["0100", "0103e800", "01000002"])
def test_wrong_bytes_are_refused(data):
    with pytest.raises(RuleError):
        SCORE.to_json(bytes.fromhex(data))
