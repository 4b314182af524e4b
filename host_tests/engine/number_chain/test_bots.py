import random
import subprocess
import sys

import pytest

from engine.chance import Chance
from engine.errors import RuleError
from engine.number_chain.bots import BOTS
from engine.number_chain.dealt import DealtGame
from engine.number_chain.deck import decode
from engine.number_chain.moves import Move
from tableside import SOURCES
from tableside.selfplay import play_games

TRANSCRIPT = """
from engine.chance import Chance
from engine.number_chain.bots import BOTS
from engine.number_chain.dealt import DealtGame
from engine.number_chain.moves import Move

for seed, bots in enumerate(["expert casual", "random expert casual", "expert expert random random"] * 2):
    bots = bots.split()
    game, chance = DealtGame(len(bots), seed), Chance(seed + 100)
    while not game.finished:
        move, why = list(BOTS[bots[game.turn]](game.view(game.turn), chance))[-1]
        print(move, why, [str(listed) for listed in game.moves()], len({move, Move.unpack(move.pack())}))
        game.apply(move)
        game = DealtGame.unpack(game.pack())
    print(list(game.pack()))
"""


def decide(bot, game, chance=None):
    *pauses, (move, why) = BOTS[bot](game.view(game.turn), chance or Chance(0))
    assert not any(pauses)
    assert why.isascii()
    assert 0 < len(why) <= 45
    return move


def dealt(hand, pool="61 62 64"):
    return DealtGame.from_deal([hand.split(), ["99"]], "83", pool.split())


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_bot_finishes_a_game_with_moves_that_can_be_built_from_the_listing(bot, seats):
    game, chance = DealtGame(seats, seats), Chance(1)
    while not game.finished:
        move = decide(bot, game, chance)
        if move.kind == "play" and len(move.cards) > 1:
            assert move in game.moves(Move("play", move.cards[:-1]))
        else:
            assert move in game.moves()
        game.apply(move)


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("size", [16, 40, 90])
def test_a_big_hand_takes_a_bounded_number_of_steps(bot, size):
    for seed in range(20):
        cards = random.Random(seed).sample(decode(list(range(1, 100))), 99)
        game = DealtGame.from_deal([cards[:size], cards[-1:]], cards[-2], cards[-5:-2])
        if seed % 2:
            game.match.flip()
        assert len(list(BOTS[bot](game.view(0), Chance(seed)))) < 200
        game.apply(decide(bot, game))


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_refuses_to_move_out_of_turn(bot):
    with pytest.raises(RuleError, match="does not have the turn"):
        list(BOTS[bot](DealtGame(2, 0).view(1), Chance(0)))


def test_random_can_make_every_listed_move():
    game = dealt("11 12 13 35")
    assert {decide("random", game, Chance(seed)) for seed in range(200)} == set(game.moves())


@pytest.mark.parametrize(
    ("hand", "move"),
    [
        ("35 37 ?9 71", "play ?9 35 37"),
        ("11 12 13 35 29", "chain 11 13 12"),
        ("65 66", "take 64"),
        ("69", "take 61"),
        ("11", "take from the deck"),
    ],
)
def test_casual_is_greedy(hand, move):
    assert str(decide("casual", dealt(hand))) == move


def test_expert_tops_its_chains_so_as_to_go_out_in_one_turn():
    game = dealt("14 15 16 77 78 79 51 58")
    while game.turn == 0:
        game.apply(decide("expert", game))
    assert game.view(0).hand == []


@pytest.mark.parametrize(("rival", "share"), [("random", 85), ("casual", 60)])
def test_expert_wins_its_share(rival, share):
    assert list(play_games("number-chain", ["expert", rival], 100, seed=7)).count([1, 2]) >= share


def test_micropython_plays_the_same_games(micropython):
    here, there = (
        subprocess.check_output([python, "-c", TRANSCRIPT], cwd=SOURCES, text=True).splitlines()
        for python in (sys.executable, micropython)
    )
    assert len(here) > 500
    assert there == here
