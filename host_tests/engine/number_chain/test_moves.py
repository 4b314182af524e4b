import itertools
import random

import pytest

from engine.errors import RuleError
from engine.number_chain.dealt import DealtGame
from engine.number_chain.deck import decode, encode
from engine.number_chain.moves import Move, legal_moves
from engine.number_chain.referee import rule_chain, rule_play

DECK = decode(list(range(1, 100)))


def random_game(seed, size):
    """A first hand that is rich in wilds, under either condition."""
    chance = random.Random(seed)
    cards = sorted(DECK, key=lambda card: chance.random() - (seed % 3 * 0.2 if "?" in card else 0))
    hand, rest = cards[:size], chance.sample(cards[size:], 5)
    game = DealtGame.from_deal([hand, rest[:1]], rest[1], rest[2:])
    if seed % 2:
        game.match.flip()
    return game


def test_the_deck_is_every_pair_of_1_to_9_and_the_wilds():
    assert sorted(DECK) == sorted({a + b for a in "123456789?" for b in "123456789?"} - {"??"})
    assert encode(DECK) == list(range(1, 100))


@pytest.mark.parametrize("card", ["20", "??", "", "1", "123", "2x", 12])
def test_other_cards_are_not_in_the_deck(card):
    with pytest.raises(RuleError, match="not in the deck"):
        encode([card])


@pytest.mark.parametrize(("seed", "size"), [(seed, 9) for seed in range(60)] + [(1, 40), (2, 40), (3, 40)])
def test_the_listed_chains_are_the_referees(seed, size):
    game = random_game(seed, size)
    legal = [cards for cards in itertools.combinations(game.view(0).hand, 3) if rule_chain(cards)]
    expected = [(*[card for card in cards if card != top], top) for cards in legal for top in cards]
    assert sorted(move.cards for move in game.moves() if move.kind == "chain") == sorted(expected)


@pytest.mark.parametrize("seed", range(60))
def test_building_card_by_card_reaches_exactly_the_referees_plays(seed):
    game = random_game(seed, 6)
    view = game.view(0)
    built = [move for move in game.moves() if move.kind == "play"]
    for move in built:
        built += game.moves(move)
    every = [cards for size in range(1, 7) for cards in itertools.permutations(view.hand, size)]
    legal = [cards for cards in every if rule_play(view.floor, view.condition, cards)]
    assert sorted(move.cards for move in built) == sorted(legal)


def test_only_plays_are_extended_and_only_the_seat_to_act_has_moves():
    game = random_game(2, 20)
    others = [move for move in game.moves() if move.kind != "play"]
    assert {move.kind for move in others} == {"chain", "take", "reset"}
    assert not any(game.moves(move) for move in others)
    assert legal_moves(game.view(1)) == []


def test_moves_compare_hash_and_pack_by_value():
    moves = [*random_game(2, 20).moves(), Move("leave"), Move("deal")]
    copies = [Move.unpack(move.pack()) for move in moves]
    assert copies == moves
    assert len({*moves, *copies}) == len(moves)


def test_how_moves_read_and_are_saved():
    moves = [Move("play", ["33", "3?"]), Move("take", ["?2"]), Move("take"), Move("deal")]
    assert list(map(str, moves)) == ["play 33 3?", "take ?2", "take from the deck", "deal"]
    assert [list(move.pack()) for move in moves] == [[0, 33, 30], [2, 2], [2], [5]]


@pytest.mark.parametrize("data", [b"", b"\x06", b"\x00\x00", b"\x00\x64"])
def test_nonsense_is_not_a_move(data):
    with pytest.raises(RuleError, match="kind|code"):
        Move.unpack(data)
