import random

import pytest

from engine.errors import RuleError
from engine.nucard.events import EVENTS
from engine.nucard.match import ADD_DIGITS, PLACINGS, PLAY_ON
from engine.nucard.tracked import TrackedMatch

NAMES = ["P1", "P2", "P3", "P4"]


def dealt(placing):
    match = TrackedMatch(3, "083", placing)
    match.pick_bearer(1)
    match.deal()
    return match


def test_the_summary_has_places_only_once_they_are_known():
    match = dealt(ADD_DIGITS)
    match.tender(2)
    match.win()
    match.enter_score(1, 300)
    summary = match.result().summary("nucard", NAMES)
    assert [summary[key] for key in ("game", "round", "number", "phase", "bearer", "finished", "unit")] == [
        "nucard", None, "083", "scoring", 1, False, "sum",
    ]  # fmt: skip
    assert summary["players"] == [
        {"name": "P1", "rounds": [], "total": None, "place": None},
        {"name": "P2", "rounds": [], "total": 300, "place": None},
        {"name": "P3", "rounds": [], "total": None, "place": 1},
    ]
    match.enter_score(0, 301)
    assert match.result().places == [3, 2, 1]


def test_a_note_replaces_the_other_kind():
    match = dealt(PLAY_ON)
    match.name_digit("7")
    match.cover_card("5A")
    assert (match.named_digit, match.under_captain) == (None, "5A")
    match.name_digit("7")
    assert (match.named_digit, match.under_captain) == ("7", None)


def test_the_largest_game_packs_into_one_flash_page():
    match = TrackedMatch(4, "012345678901234567", ADD_DIGITS)
    match.pick_bearer(0)
    match.end_play()
    for _ in range(95):
        match.add_card("9")
    with pytest.raises(RuleError, match="cards in a hand"):
        match.add_card("9")
    assert len(match.pack()) < 160


def test_any_event_is_kept_or_else_changes_nothing():
    chance = random.Random(3)
    applied = set()
    for _ in range(60):
        match = TrackedMatch(chance.randint(2, 4), "08031234567", chance.choice(PLACINGS), False, chance.random() < 0.5)
        for event in chance.choices(EVENTS, k=150):
            values = {field.name: field.decode(chance.randint(field.lowest, field.highest)) for field in event.fields}
            if "seat" in values:
                values["seat"] %= match.seats + 1
            before, words = match.pack(), match.facts(values) | values
            try:
                getattr(match, event.name)(**values)
            except RuleError:
                assert match.pack() == before
                continue
            applied.add(event)
            assert event.says.format(**words)
            assert vars(TrackedMatch.unpack(match.pack())) == vars(match)
    assert applied == set(EVENTS)
