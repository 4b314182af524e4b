from collections import Counter

import pytest

from engine.chance import Chance
from engine.errors import RuleError
from engine.nucard.number import check_number, draw_number, needs
from engine.nucard.pack import full_pack


@pytest.mark.parametrize("length", [1, 11, 21])
def test_four_players_can_all_complete_a_drawn_number(length):
    pack = Counter(card[0] for card in full_pack())
    for seed in range(200):
        number = draw_number(Chance(seed), length)
        assert len(number) == length
        assert Counter(number * 4) <= pack


def test_drawn_numbers_vary_and_may_start_with_any_digit():
    numbers = {draw_number(Chance(seed)) for seed in range(200)}
    assert len(numbers) == 200
    assert {(number[0], len(number)) for number in numbers} == {(digit, 11) for digit in "0123456789"}


@pytest.mark.parametrize("length", [0, 22, "11"])
def test_a_length_that_cannot_be_drawn_is_refused(length):
    with pytest.raises(RuleError, match="must be 1 to 21"):
        draw_number(Chance(1), length)


@pytest.mark.parametrize("fullest", ["0" * 15, "7" * 11, "1" * 9 + "2" * 10, "0" * 13 + "9" * 10])
def test_a_typed_number_may_use_every_card_of_a_digit_and_every_hash(fullest):
    check_number(fullest)
    with pytest.raises(RuleError, match=f"too few {fullest[-1]}s"):
        check_number(fullest + fullest[-1])


@pytest.mark.parametrize("number", ["", "12a", "1 2", "-1", "\u0665", 123, None])
def test_a_number_is_digits(number):
    with pytest.raises(RuleError, match="must be digits"):
        check_number(number)


def test_needs_count_leading_zeros():
    assert needs("08031234567") == [2, 1, 1, 2, 1, 1, 1, 1, 1, 0]
