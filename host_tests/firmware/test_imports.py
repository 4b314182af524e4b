"""How the code reaches other code."""

import re

import pytest

from host_tests.driving import SCRIPTS
from tableside import SOURCES
from tableside.saves import open_firmware
from tableside.simulator.flash import Flash


def test_every_screen_that_version_1_could_bookmark_is_found():
    firmware = open_firmware(Flash())
    navigator, screen = firmware.load("firmware.ui.navigator"), firmware.load("firmware.ui.screen")
    for name in (SCRIPTS.parent / "fixtures/version-1/screens.txt").read_text("utf-8").split():
        assert issubclass(screen.screen_class(navigator.present_name(name)), screen.Screen), name


@pytest.mark.parametrize(("folder", "title"), [("number_chain", "number.chain"), ("nucard", "nucard")])
def test_only_its_own_folders_and_the_registry_name_a_game(folder, title):
    """The benchmark plays the games, and the CSV's columns are released."""
    paths = [path for top in ("engine", "firmware", "tools/tableside") for path in (SOURCES / top).rglob("*.py")]
    paths += (SOURCES / "firmware/phone/page").iterdir()
    naming = {
        path.relative_to(SOURCES).as_posix()
        for path in paths
        if not {folder, "bench"} & set(path.parts) and re.search(f"(?i){title}(?!_number)", path.read_text("utf-8"))
    }
    assert naming == {"firmware/games.py"}
