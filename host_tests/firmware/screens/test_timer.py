import pytest

from host_tests.driving import Driven
from tableside.bench import scenes

TIMER = "hold D\nchoose Timer"
BODY = (0, 16, 128, 54)


@pytest.mark.parametrize("game", [scenes.NUMBER_CHAIN, scenes.NUCARD, "choose Score pad\nchoose Golf\ntap D D"])
def test_it_hides_nothing_and_changes_nothing(game):
    with Driven(flash=scenes.after(game)) as device:
        before = device.saved(), device.picture().crop(BODY)
        device.do(TIMER, "tap A B D D", "wait 40000", "expect Time is up")
        assert (device.saved(), device.picture().crop(BODY)) == before
        device.do("tap C", "expect-no Restart")


def test_it_keeps_time_and_then_flashes_five_times(device):
    device.do(scenes.NUMBER_CHAIN, TIMER, "tap B B", "wait 30000", "expect 0:30", "wait 29000", "expect 0:01")
    lit = ""
    for _ in range(80):
        device.run(100)
        lit += "#" if device.picture().getpixel((1, 40)) else " "
    assert len(lit.split()) == 5
    assert 6 <= lit.index("#") <= 10


def test_the_length_is_remembered(device):
    device.do(scenes.NUMBER_CHAIN, TIMER, "tap B C", "wait 400", "power-cycle", TIMER, "expect 0:45")
