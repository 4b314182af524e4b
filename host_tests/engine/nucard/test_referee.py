import itertools
import random
import re
import textwrap

import pytest

from engine.errors import RuleError
from engine.nucard.cards import CAPTAIN, CHANGE, DEFENDING, HASH
from engine.nucard.pack import CARDS, full_pack
from engine.nucard.referee import cards_off, rule_play, rule_tender

NUMBER = "08031234567"
HAND = "0A 8B 0C 3D 1A 2B 3C 4D 5A 6B"


def fits_the_screen(ruling):
    return ruling.reason.isascii() and len(textwrap.wrap(ruling.reason, 24)) <= 4


@pytest.mark.parametrize(
    ("top", "to_match", "card", "legal", "reason"),
    [
        ("5A", None, "5C", True, "5C matches 5A in digit"),
        ("5A", None, "7A", True, "7A matches 5A in letter"),
        ("5A", None, "5A", True, "5A matches 5A in digit and letter"),
        ("5A", None, "7C", False, "7C matches 5A in neither digit nor letter"),
        ("5A", None, HASH, True, "# goes on anything (house rule); name the digit to match"),
        (HASH, None, CAPTAIN, True, "Captain goes on anything (house rule); give 1 to 3 cards"),
        (CAPTAIN, None, CHANGE, True, "Make a Change goes on anything (house rule); swap 1 to 3 cards"),
        ("5A", None, DEFENDING, False, "Defending is not played on a turn: it cancels a tender"),
        (CAPTAIN, "5A", "9A", True, "9A matches 5A in letter"),
        (CHANGE, "5A", "9C", False, "9C matches 5A in neither digit nor letter"),
        (HASH, "7", "7D", True, "7D is the 7 named for the #"),
        (CAPTAIN, "7", "5A", False, "5A is not the 7 named for the #"),
        ("7", None, "7B", True, "7B is the 7 named for the #"),
    ],
)
def test_plays(top, to_match, card, legal, reason):
    ruling = rule_play(top, card, to_match)
    assert (ruling.legal, ruling.reason) == (legal, reason)
    assert fits_the_screen(ruling)


def test_every_pair_of_digit_cards():
    for top, card in itertools.product(CARDS[:40], repeat=2):
        assert rule_play(top, card).legal == bool(set(top) & set(card))


@pytest.mark.parametrize(
    ("cards", "legal", "reason"),
    [
        (f"{HAND} 7C", True, "the number is complete"),
        (f"7C {HAND} CAP DEF CHG", True, "the number is complete"),
        ("7 6 5 4 3 3 2 1 0 0 8", True, "the number is complete"),
        (f"{HAND} #", True, "the number is complete; # read as 7"),
        ("# # # 0 8 1 2 4 5 6 7", True, "the number is complete; # read as 0 3 3"),
        (f"{HAND} 9A", False, "missing a 7; spare 9A"),
        (f"{HAND} 7C #", False, "spare #"),
        (f"{HAND} 7C 7D", False, "spare 7D"),
        ("0 0 3 3 1 2 4 5 6 7", False, "missing an 8"),
        ("# 0 0 3 3 1 2 4 5 6", False, "missing 7 8 (# covers 1)"),
        ("", False, "missing 0 0 1 2 3 +6 more"),
    ],
)
def test_tenders(cards, legal, reason):
    ruling = rule_tender(NUMBER, cards.split())
    assert (ruling.legal, ruling.reason) == (legal, reason)


def test_a_setting_allows_spares():
    ruling = rule_tender(NUMBER, f"{HAND} 9A # #".split(), spares_allowed=True)
    assert (ruling.legal, ruling.reason) == (True, "the number is complete; # read as 7; 2 to spare")
    assert rule_tender(NUMBER, f"{HAND} 9A".split(), spares_allowed=True).reason == "missing a 7"


def spells(number, digits, spares_allowed):
    if spares_allowed:
        return all(digits.count(digit) >= number.count(digit) for digit in number)
    return sorted(digits) == sorted(number)


def agrees_with_trying_every_reading(number, cards, spares_allowed):
    digits = [card[0] for card in cards if card[0].isdigit()]
    readings = itertools.product("0123456789", repeat=cards.count("#"))
    legal = any(spells(number, [*digits, *reading], spares_allowed) for reading in readings)
    ruling = rule_tender(number, cards, spares_allowed)
    assert ruling.legal == legal == (cards_off(number, cards, spares_allowed) == 0)
    assert fits_the_screen(ruling)
    if legal:
        read = "".join(re.findall(r"read as ([\d ]+)", ruling.reason)).split()
        assert len(read) <= cards.count("#")
        assert spells(number, digits + read, spares_allowed)
    return legal


@pytest.mark.parametrize("spares_allowed", [False, True])
def test_all_pairs_against_the_oracle(spares_allowed):
    for number in ("0", "07", "77", "007"):
        for pair in itertools.product(CARDS, repeat=2):
            agrees_with_trying_every_reading(number, list(pair), spares_allowed)


@pytest.mark.parametrize("spares_allowed", [False, True])
def test_nearly_right_hands_against_the_oracle(spares_allowed):
    chance, verdicts = random.Random(1), []
    for _ in range(400):
        number = "".join(chance.choices("0123456789", k=chance.randint(3, 13)))
        cards = [digit + chance.choice("ABCD") for digit in number[chance.randint(0, 3) :]]
        cards += ["#"] * chance.randint(0, 3) + chance.choices([*CARDS[:40], CAPTAIN], k=chance.randint(0, 1))
        chance.shuffle(cards)
        verdicts.append(agrees_with_trying_every_reading(number, cards, spares_allowed))
    assert 40 < sum(verdicts) < 360


def test_the_longest_reason_fits_the_screen():
    assert fits_the_screen(rule_tender("01" * 8, [card for card in full_pack() if card[0] not in "01"]))


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: rule_play("5A", "5"), "'5' is not a NUCARD card"),
        (lambda: rule_play("5E", "5A"), "'5E' is not a NUCARD card"),
        (lambda: rule_play(HASH, "5A"), "give the digit that its player named"),
        (lambda: rule_play(HASH, "5A", "5B"), "give the digit that its player named"),
        (lambda: rule_play(CAPTAIN, "5A", CHANGE), "give the last digit card beneath it"),
        (lambda: rule_tender("12", ["1A", 2]), "2 is not a NUCARD card"),
        (lambda: rule_tender("1x", ["1A"]), "must be digits"),
    ],
)
def test_what_cannot_be_ruled_on_names_its_cause(attempt, cause):
    with pytest.raises(RuleError, match=cause):
        attempt()
