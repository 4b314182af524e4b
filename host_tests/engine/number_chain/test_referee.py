import itertools
import random
import re
import subprocess
import textwrap

import pytest

from engine.errors import RuleError
from engine.number_chain.cards import parse_card
from engine.number_chain.referee import rule_chain, rule_play
from tableside import SOURCES

DIGITS = "0123456789"
CARDS = [a + b for a in DIGITS + "?" for b in DIGITS + "?" if a + b != "??"]


def every_reading(cards):
    return itertools.product(*[sorted({card.replace("?", digit) for digit in DIGITS}) for card in cards])


def plain_play(condition, numbers):
    if condition == "pivot":
        return {number[0] for number in numbers[1:]} == {numbers[0][1]}
    return all(a[1] == b[0] for a, b in itertools.pairwise(numbers))


def plain_chain(numbers):
    low, middle, high = sorted(map(int, numbers))
    return (middle, high) == (low + 1, low + 2)


def as_the_ruling_reads(cards, ruling):
    """The cards with each wild replaced as the reason says, in order."""
    told = re.findall(r"(\d\?|\?\d) (?:as (\d\d)|open)", ruling.reason.partition(";")[2])
    read = []
    for card in cards:
        number = card
        if "?" in card:
            number = told.pop([wild for wild, _ in told].index(card))[1] or card.replace("?", "0")
            assert re.fullmatch(card.replace("?", "."), number)
        read.append(number)
    assert not told
    return read


def check_play(floor, condition, cards):
    ruling = rule_play(floor, condition, cards)
    assert ruling.legal == any(plain_play(condition, read) for read in every_reading([floor, *cards]))
    if ruling:
        assert plain_play(condition, as_the_ruling_reads([floor[0].replace("?", "0") + floor[1], *cards], ruling))
    assert ruling.reason.isascii()
    assert len(textwrap.wrap(ruling.reason, 24)) <= 4
    return ruling.legal


def check_chain(cards):
    ruling = rule_chain(cards)
    assert ruling.legal == any(map(plain_chain, every_reading(cards))), cards
    if ruling:
        assert plain_chain(as_the_ruling_reads(cards, ruling))
    assert len(textwrap.wrap(ruling.reason, 24)) <= 4
    return ruling.legal


@pytest.mark.parametrize(("text", "card"), [("83", "83"), ("00", "00"), ("2?", "2?"), ("2x", "2?"), ("W7", "?7")])
def test_cards_are_read_as_typed(text, card):
    assert parse_card(text) == card


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7", "two digits"),
        ("123", "two digits"),
        (83, "two digits"),
        ("x?", "only one"),
        ("5A", "'A'"),
        ("²3", "²"),
    ],
)
def test_what_is_not_a_card_is_refused(text, cause):
    for call in (parse_card, lambda t: rule_play(t, "pivot", ["33"]), lambda t: rule_chain(["11", "12", t])):
        with pytest.raises(RuleError, match=cause):
            call(text)


def test_an_unknown_condition_is_refused():
    with pytest.raises(RuleError, match="pivot or relay, not 'chain'"):
        rule_play("83", "chain", ["33"])


@pytest.mark.parametrize(
    ("play", "legal", "reason"),
    [
        ("83 pivot 33 37", True, "all start with the pivot, 3"),
        ("81 relay 12 24 45", True, "each card follows the last"),
        ("81 pivot 12 24", False, "24 starts with 2, but the pivot is 1"),
        ("83 relay 33 37 38", False, "38 starts with 3, but 37 ends in 7"),
        ("83 pivot ?4 3?", True, "all start with the pivot, 3; ?4 as 34, 3? open"),
        ("8? pivot 47", True, "47 starts with the pivot, 4; 8? as 84"),
        ("8? pivot ?1 33 47", False, "47 starts with 4, but 33 made the pivot 3"),
        ("81 relay 1? 45 ?2", True, "each card follows the last; 1? as 14, ?2 as 52"),
        ("81 relay", False, "a play needs at least one card"),
    ],
)
def test_plays(play, legal, reason):
    floor, condition, *cards = play.split()
    ruling = rule_play(floor, condition, cards)
    assert (ruling.legal, ruling.reason) == (legal, reason)


@pytest.mark.parametrize(
    ("chain", "legal", "reason"),
    [
        ("19 20 21", True, "19, 20, 21 is a chain"),
        ("21 19 2?", True, "19, 20, 21 is a chain; 2? as 20"),
        ("98 99 00", False, "98, 99, 00 are not three consecutive numbers"),
        ("98 99 ?0", False, "98, 99, ?0 cannot be read as three consecutive numbers"),
        ("11 12", False, "a chain is three cards, not 2"),
        ("11 12 13 14", False, "a chain is three cards, not 4"),
    ],
)
def test_chains(chain, legal, reason):
    ruling = rule_chain(chain.split())
    assert (ruling.legal, ruling.reason) == (legal, reason)


@pytest.mark.parametrize("condition", ["pivot", "relay"])
def test_all_pairs_agree_with_the_oracle(condition):
    for first, second in itertools.product(CARDS, repeat=2):
        check_play(first, condition, [second])
        check_play("8?", condition, [first, second])


@pytest.mark.parametrize("condition", ["pivot", "relay"])
def test_longer_plays_agree_with_the_oracle(condition):
    chance = random.Random(1)
    likely = [card for card in CARDS if set(card) <= set("07?")]
    plays = [chance.choices(likely, k=chance.randint(4, 6)) for _ in range(1500)]
    rulings = [check_play(cards[0], condition, cards[1:]) for cards in plays if "".join(cards).count("?") < 4]
    assert 100 < sum(rulings) < len(rulings) - 100


def test_chains_agree_with_the_oracle():
    chance = random.Random(2)
    chains = list(itertools.combinations_with_replacement([card for card in CARDS if "?" in card], 3))
    for start in list(range(100)) * 30:
        near = [f"{(start + step + chance.choice([0, 0, 0, 1])) % 100:02}" for step in range(3)]
        chains.append([chance.choice([card, card[0] + "?", "?" + card[1]]) for card in near])
    rulings = [check_chain(chance.sample(cards, 3)) for cards in chains]
    assert 1000 < sum(rulings) < len(rulings) - 1000


def test_micropython_rules_the_same(micropython):
    rulings = "[rule_chain(['?9', '1x', '?1']), rule_play('8?', 'relay', ['?1', '1?']), rule_chain(['11'])]"
    code = f"from engine.number_chain.referee import *; print({rulings})"
    assert subprocess.check_output([micropython, "-c", code], cwd=SOURCES, text=True).strip() == str(eval(rulings))
