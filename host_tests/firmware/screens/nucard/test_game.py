import random

import pytest

from engine.errors import RuleError
from engine.nucard.match import ADD_DIGITS, PLACINGS, PLAY_ON, Match
from firmware.screens.nucard import events
from firmware.screens.nucard.game import Nucard

NAMES = ["P1", "P2", "P3", "P4"]


def played(placing, *steps):
    game = Nucard(Match(3, "083", placing), True)
    for step in ((events.PICK_BEARER, 1), (events.DEALT,), *steps):
        game.apply(bytes(step))
    return game


def test_the_summary_has_places_only_once_they_are_known():
    game = played(ADD_DIGITS, (events.NOTE_DIGIT, 0), (events.MAKE_TENDER, 2), (events.WIN,))
    game.apply(events.score_event(events.ENTER_SCORE, 1, 300))
    assert game.summary(NAMES) == {
        "game": "nucard",
        "round": None,
        "condition": None,
        "pivot": None,
        "number": "083",
        "phase": "scoring",
        "placing": "add the digits",
        "bearer": 1,
        "named_digit": "0",
        "under_captain": None,
        "finished": False,
        "players": [
            {"name": "P1", "rounds": [], "total": None, "place": None},
            {"name": "P2", "rounds": [], "total": 300, "place": None},
            {"name": "P3", "rounds": [], "total": None, "place": 1},
        ],
    }
    game.apply(events.score_event(events.ENTER_SCORE, 0, 301))
    assert [player["place"] for player in game.summary(NAMES)["players"]] == [3, 2, 1]


def test_a_note_replaces_the_other_kind():
    match = played(PLAY_ON, (events.NOTE_DIGIT, 7), (events.NOTE_CARD, 20)).match
    assert (match.named_digit, match.under_captain) == (None, "5A")
    match = played(PLAY_ON, (events.NOTE_CARD, 20), (events.NOTE_DIGIT, 7)).match
    assert (match.named_digit, match.under_captain) == ("7", None)


def test_the_largest_game_packs_into_one_flash_page():
    game = Nucard(Match(4, "012345678901234567", ADD_DIGITS), False)
    for step in [(events.PICK_BEARER, 0), (events.END_PLAY,)] + [(events.ADD_CARD, 9)] * 95:
        game.apply(bytes(step))
    with pytest.raises(RuleError, match="cards in a hand"):
        game.apply(bytes((events.ADD_CARD, 9)))
    assert len(game.pack()) < 160


def test_any_event_is_described_and_kept_or_else_changes_nothing():
    chance = random.Random(3)
    applied = set()
    for _ in range(60):
        game = Nucard(Match(chance.randint(2, 4), "08031234567", chance.choice(PLACINGS)), chance.random() < 0.5)
        for _ in range(150):
            event = bytes((chance.randint(1, 17), chance.randrange(5), chance.randrange(5), chance.randrange(256)))
            before = game.pack()
            try:
                game.apply(event)
            except RuleError:
                assert game.pack() == before
                continue
            applied.add(event[0])
            assert Nucard.unpack(before).describe(event, NAMES)
            copy = Nucard.unpack(game.pack())
            assert vars(copy) | {"match": vars(copy.match)} == vars(game) | {"match": vars(game.match)}
    assert applied == set(range(1, 18))
