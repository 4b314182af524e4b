import subprocess
from collections import Counter

from engine.chance import Chance
from tableside import SOURCES


def test_first_draws_of_neighbouring_seeds_are_even_and_unrelated():
    firsts = [Chance(seed).below(4) for seed in range(8001)]
    pairs = Counter(zip(firsts, firsts[1:], strict=False))
    assert len(pairs) == 16
    assert all(420 < count < 580 for count in pairs.values())


def test_a_packed_stream_carries_on():
    chance = Chance(3)
    copy = Chance.unpack(chance.pack())
    assert [copy.below(1000) for _ in range(5)] == [chance.below(1000) for _ in range(5)]


def test_micropython_shuffles_the_same(micropython):
    cards = list(range(99))
    Chance(-(2**70)).shuffle(cards)
    code = "from engine.chance import Chance; c = list(range(99)); Chance(-2**70).shuffle(c); print(c)"
    assert subprocess.check_output([micropython, "-c", code], cwd=SOURCES, text=True).strip() == str(cards)
