"""What stays loaded. The benchmark measures the heap itself."""

import pytest

from host_tests.driving import Driven
from tableside.bench import scenes


def loaded(device):
    device.run(1500)
    return set(device.sandbox.modules)


@pytest.mark.parametrize(
    ("start", "errand"),
    [
        (scenes.NUMBER_CHAIN, "hold D\nchoose Help\ntap D\nhold C C C"),
        (scenes.NUCARD, "tap D D\nchoose Defended\ntap D"),
        (scenes.NUCARD, "tap C\nhold C"),
    ],
)
def test_a_screen_that_has_been_left_is_unloaded(start, errand):
    with Driven(flash=scenes.after(start)) as device:
        before = loaded(device)
        scenes.perform(errand, device)
        assert loaded(device) == before


def test_the_tables_of_other_boards_are_not_kept(device):
    assert not {"firmware.hardware.chips", "firmware.hardware.schemes", "firmware.preferences"} & loaded(device)


@pytest.mark.parametrize(
    ("before", "now", "modules"),
    [(scenes.NUMBER_CHAIN, scenes.NUCARD, "number_chain"), (scenes.NUCARD, scenes.NUMBER_CHAIN, "nucard")],
)
def test_neither_boot_nor_undo_loads_the_game_before(before, now, modules):
    with Driven(flash=scenes.after(f"{before}hold D\nchoose New game\n{now}tap B")) as device:
        device.do("hold C", "expect UNDONE")
        assert [name for name in device.imported if modules in name] == []
