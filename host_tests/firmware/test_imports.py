"""How the code reaches other code."""

import re

import pytest

from host_tests.driving import SCRIPTS
from tableside import SOURCES, program
from tableside.saves import open_firmware
from tableside.simulator.flash import Flash


@pytest.mark.parametrize("version", [1, 2])
def test_every_screen_that_a_release_could_bookmark_is_found(version):
    firmware = open_firmware(Flash())
    upgrading, screen = firmware.load("firmware.upgrading"), firmware.load("firmware.ui.screen")
    names = (SCRIPTS.parent / f"fixtures/version-{version}/screens.txt").read_text("utf-8").split()
    for name, _ in upgrading.upgrade_marks([[name, []] for name in names]):
        assert issubclass(screen.screen_class(name), screen.Screen), name


def test_only_the_registry_and_bookmarks_find_code_by_its_name():
    by_name = re.compile(r"\b(screen_class|import_module|__import__)\(|opens\([^,]+, [^,]+, f?\"")
    finding = {path for path, source in program.sources().items() if by_name.search(source)}
    bookmarks_and_the_guide = {"firmware/ui/navigator.py", "firmware/ui/screen.py", "firmware/ui/lists.py"}
    assert finding == {"firmware/games.py", "firmware/app.py"} | bookmarks_and_the_guide


def test_no_screen_touches_the_journal_and_the_firmware_never_asks_what_is_free():
    reaching = re.compile(r"\bjournal\.|keeper\.(journal|shown)")
    for path, source in program.sources().items():
        assert "mem_free" not in source
        assert not (path.startswith("firmware/screens/") and reaching.search(source)), path


@pytest.mark.parametrize(("folder", "title"), [("number_chain", "number.chain"), ("nucard", "nucard")])
def test_only_its_own_folders_the_registry_and_the_migration_name_a_game(folder, title):
    """The benchmark plays the games, and the CSV's columns are released."""
    paths = [path for top in ("engine", "firmware", "tools/tableside") for path in (SOURCES / top).rglob("*.py")]
    paths += (SOURCES / "firmware/phone/page").iterdir()
    naming = {
        path.relative_to(SOURCES).as_posix()
        for path in paths
        if not {folder, "bench"} & set(path.parts) and re.search(f"(?i){title}(?!_number)", path.read_text("utf-8"))
    }
    assert naming == {"firmware/games.py", "firmware/upgrading.py", "firmware/history/rebuilding.py"}
