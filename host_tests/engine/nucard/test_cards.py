from collections import Counter

import pytest

from engine.errors import RuleError
from engine.nucard.cards import CAPTAIN, CHANGE, DEFENDING, HASH, PACK_SIZE
from engine.nucard.pack import CARDS, full_pack
from engine.nucard.spelling import card_name, parse_card


def test_the_pack_is_the_published_one():
    published = {"Make a Change": 3, "Defending": 2, "Captain": 3, "#": 3, "0A": 3, "0B": 3, "0C": 3, "0D": 3}
    published |= {f"{digit}{letter}": 2 for digit in range(1, 10) for letter in "ABCD"}
    assert Counter(map(card_name, full_pack())) == published
    assert len(full_pack()) == PACK_SIZE == 95


def test_every_card_is_read_by_its_code_and_its_name_in_any_case():
    for card in CARDS:
        assert {parse_card(text) for text in (card, card.lower(), f" {card_name(card)} ")} == {card}


@pytest.mark.parametrize(
    ("text", "card"),
    [("Hash", HASH), ("change", CHANGE), ("make-a-change", CHANGE), ("def", DEFENDING), ("CAPTAIN", CAPTAIN)],
)
def test_plain_spellings(text, card):
    assert parse_card(text) == card


@pytest.mark.parametrize("text", ["", "5", "5e", "A5", "10A", "5AA", "##", "-5A", "\u0665A", "joker"])
def test_what_is_not_a_card_is_named(text):
    with pytest.raises(RuleError, match=f"'{text}' is not a NUCARD card"):
        parse_card(text)


def test_a_bare_digit_is_read_on_request():
    assert parse_card(" 5", bare=True) == "5"
    with pytest.raises(RuleError):
        parse_card("55", bare=True)
