import itertools
import subprocess
import sys

import pytest

from engine.chance import Chance
from engine.errors import RuleError
from engine.nucard.bots import BOTS
from engine.nucard.dealt import MOST_TURNS_EACH, DealtGame
from engine.nucard.match import PLACINGS
from engine.nucard.moves import DEFEND, TENDER, Move
from tableside import SOURCES
from tableside.selfplay import play_games

TRANSCRIPT = """
from engine.chance import Chance
from engine.nucard.bots import BOTS
from engine.nucard.dealt import DealtGame
from engine.nucard.match import PLACINGS
from engine.nucard.moves import Move
print(DealtGame.from_deal([["1A"], ["#"]], "5A", "007", ["2B"]).pack().hex())
for seed in range(18):
    game = DealtGame(2 + seed % 3, seed, placing=PLACINGS[seed // 3 % 3], spares_allowed=seed > 14)
    chance = Chance(seed)
    while not game.finished:
        bot = ("expert", "casual", "expert", "random")[game.turn]
        move, why = list(BOTS[bot](game.view(game.turn), chance))[-1]
        print(move, move.public(), why, [str(listed) for listed in game.moves() + game.moves(move)])
        game.apply(Move.unpack(move.pack()))
        game = DealtGame.unpack(game.pack())
    print(game.places(), game.pack().hex())
"""


def decide(bot, game, chance=None):
    *pauses, (move, why) = BOTS[bot](game.view(game.turn), chance or Chance(0))
    assert set(pauses) <= {None}
    assert why.isascii()
    assert 0 < len(why) <= 45
    return move


def turns_to_finish(game, bots):
    chance = Chance(0)
    while not game.finished:
        game.apply(decide(bots[game.turn], game, chance))
    return game.view(0).turns_taken


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_mix_of_bots_plays_legally_to_the_end(seats):
    for seed, bots in enumerate(itertools.combinations_with_replacement(BOTS, seats)):
        game = DealtGame(seats, seed, placing=PLACINGS[seed % 3], spares_allowed=seed % 4 == 3)
        assert turns_to_finish(game, bots) <= MOST_TURNS_EACH * seats


@pytest.mark.parametrize("options", [{}, {"length": 21}, {"spares_allowed": True}])
def test_four_experts_do_not_starve_the_table(options):
    for seed in range(40):
        assert turns_to_finish(DealtGame(4, seed, **options), ["expert"] * 4) < MOST_TURNS_EACH * 4


@pytest.mark.parametrize(("opponent", "games", "fewest_wins"), [("random", 60, 51), ("casual", 300, 180)])
def test_the_expert_is_stronger(opponent, games, fewest_wins):
    assert list(play_games("nucard", ["expert", opponent], games, 7)).count([1, 2]) >= fewest_wins


@pytest.mark.parametrize(
    ("hand", "casual", "expert"),
    [
        ("1A 2B 3C", "tender", "tender"),
        ("1A 2B 3C 7B 8B CAP", "give 7B 8B to P2", "give 7B 8B to P2"),
        ("1A 2B 7A 8B CAP", "give 7A 8B to P2", "draw"),
        ("1B 2B 3C 3A", "play 3A", "play 3A"),
        ("1B 2B 3C 5B 7A 9A", "play 5B", "play 7A"),
        ("1B 2B 3C 9C #", "play # as 9", "play # as 9"),
        ("1B 2B 9C CHG", "swap 9C with the pool", "draw"),
        ("1A 2A", "draw", "draw"),
    ],
)
def test_the_bots_choices(hand, casual, expert):
    game = DealtGame.from_deal([hand.split(), ["9A"]], "5A", "123")
    assert (str(decide("casual", game)), str(decide("expert", game))) == (casual, expert)


@pytest.mark.parametrize(("card", "answer"), [("CHG", "swap 9C with P1"), ("CAP", "give 9C to P1")])
def test_the_expert_follows_a_defence_by_spoiling_the_hand(card, answer):
    game = DealtGame.from_deal([["1A", "2A"], ["DEF", "9C", card]], "5A", "12")
    game.apply(Move(TENDER))
    assert decide("expert", game) == Move(DEFEND)
    game.apply(Move(DEFEND))
    assert str(decide("expert", game)) == answer


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_refuses_to_move_out_of_turn(bot):
    with pytest.raises(RuleError, match="seat 1 has nothing to decide"):
        next(BOTS[bot](DealtGame(2, 0, 0).view(1), Chance(0)))


def test_a_seed_gives_the_same_game_on_micropython(micropython):
    on_device, on_host = (
        subprocess.check_output([python, "-c", TRANSCRIPT], cwd=SOURCES, text=True).splitlines()
        for python in (micropython, sys.executable)
    )
    assert on_device == on_host
    assert {line.split()[0] for line in on_host} >= {
        "play",
        "give",
        "swap",
        "draw",
        "tender",
        "defend",
        "allow",
    }
