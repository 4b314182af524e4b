"""What stays loaded, and that the worst evening fits. The benchmark measures the Pico's heap itself."""

import inspect
import re
from unittest import mock

import pytest

from host_tests.driving import SCRIPTS, Driven
from tableside import SOURCES
from tableside.bench import evening, scenes
from tableside.replay.player import play
from tableside.replay.script import parse
from tableside.saves import open_firmware
from tableside.simulator.flash import Flash
from tableside.simulator.unix import UnixDevice

SCREENS = SOURCES / "firmware/screens"
# The 64-bit unix port runs out of memory in the evening with about 8% less.
TIGHT_HEAP_BYTES = 340_000


def loaded(device):
    device.run(1500)
    return set(device.sandbox.modules)


@pytest.mark.parametrize(
    ("start", "errand"),
    [
        (scenes.NUMBER_CHAIN, "hold D\nchoose Help\ntap D\nhold C C C"),
        (scenes.NUMBER_CHAIN, "hold D\nchoose History\ntap D\nhold C C C"),
        (scenes.NUCARD, "tap D D\nchoose Check the cards\nhold C\nchoose Withdrawn"),
        (scenes.NUCARD, "hold D\nchoose New game\nchoose Practice\ntap D\nhold D\nchoose Leave practice"),
    ],
)
def test_a_part_that_has_been_left_is_forgotten(start, errand):
    with Driven(flash=scenes.after(start)) as device:
        before = loaded(device)
        scenes.perform(errand, device)
        assert loaded(device) == before


@pytest.mark.parametrize(
    ("before", "now", "modules"),
    [(scenes.NUMBER_CHAIN, scenes.NUCARD, "number_chain"), (scenes.NUCARD, scenes.NUMBER_CHAIN, "nucard")],
)
def test_neither_boot_nor_undo_loads_the_game_before(before, now, modules):
    with Driven(flash=scenes.after(f"{before}hold D\nchoose New game\n{now}tap B")) as device:
        device.do("hold C", "expect UNDONE")
        assert [name for name in device.imported if modules in name] == []


def test_with_phones_on_two_games_are_never_loaded_at_once_and_undo_still_crosses_them():
    with Driven(flash=scenes.with_phones()) as device:
        scenes.perform("tap C\nhold D\nchoose New game", device)
        assert "engine.number_chain.match" not in loaded(device)
        device.imported.clear()
        scenes.perform(scenes.NUCARD, device)
        assert [name for name in device.imported if "number_chain" in name] == []
        device.do("hold C C C", "expect RELAY")


def test_a_game_that_is_put_away_outlasts_a_failure_to_bring_it_back():
    with Driven(flash=scenes.with_phones()) as device:
        device.do("tap C", "hold D", "choose History", "wait 500")
        journal = device.keeper.journal
        with mock.patch.object(journal, "find_game", side_effect=MemoryError), pytest.raises(MemoryError):
            journal.game  # noqa: B018
        device.do("hold C C", "expect RELAY")


def test_a_notice_beneath_an_errand_does_not_keep_the_game_loaded():
    with Driven(flash=scenes.with_phones()) as device:
        device.table.notify("A notice", "Left open.")
        device.do("wait 500", "hold D", "choose History")
        assert "engine.number_chain.match" not in loaded(device)
        device.do("hold C C", "expect Left open", "tap D", "expect PIVOT")


def test_the_tables_game_is_put_away_during_practice():
    with Driven(flash=evening.practice_flash("Number Chain")) as device:
        assert "engine.nucard.match" not in loaded(device)
        device.do("hold D", "choose Leave practice", "expect Tender")


def test_the_tables_game_is_put_away_before_practice_starts():
    with Driven(flash=scenes.after(scenes.NUCARD)) as device:
        device.do("hold D", "choose New game", "choose Practice")
        assert [
            name for name in loaded(device) if name.startswith(("engine.nucard.", "firmware.screens.nucard."))
        ] == []
        device.do("hold C C C", "expect Tender")


def test_starting_practice_does_not_load_the_game_that_was_practised_before():
    flash = scenes.after(scenes.PRACTICE["NUCARD"] + "hold D\nchoose Leave practice\nhold D\nchoose New game")
    with Driven(flash=flash) as device:
        device.do("choose Practice", "choose Play Number Chain", "wait 9000", "expect Hint")
        assert "engine.nucard.match" not in device.imported
        device.do("hold C", "power-cycle", "wait 9000", "expect Hint")


def test_a_heap_that_is_short_with_phones_off_puts_the_game_away_too():
    with Driven(flash=scenes.after(scenes.NUCARD)) as device:
        device.do("hold D", "choose New game")
        assert "engine.nucard.match" in loaded(device)
        device.sandbox.modules["gc"].mem_free = lambda: 30_000
        device.do("tap B B")
        assert "engine.nucard.match" not in loaded(device)
        device.do("hold C C", "expect Tender")


def test_a_screen_that_does_not_fit_beside_one_just_left_takes_its_room():
    with Driven(flash=scenes.after(scenes.NUMBER_CHAIN)) as device:
        sandbox, load, refused = device.sandbox, device.sandbox.load, []

        def load_only_with_room(name):
            if name == "firmware.screens.home" and "firmware.screens.number_chain.help" in sandbox.modules:
                refused.append(name)
                raise MemoryError
            return load(name)

        sandbox.load = load_only_with_room
        sandbox.modules["firmware.parts"].load("firmware.screens.number_chain.help")
        sandbox.modules["firmware.parts"].load("firmware.screens.home")
        assert refused
        assert "firmware.screens.home" in sandbox.modules
        assert "engine.number_chain.match" in sandbox.modules


def test_every_string_that_names_a_screen_is_the_entry_to_a_part():
    source = "".join(path.read_text("utf-8") for path in (SOURCES / "firmware").rglob("*.py"))
    tops = "|".join(path.stem for path in SCREENS.iterdir())
    names = set(re.findall(rf'"((?:{tops})(?:\.\w+)*\.(?:[A-Z]\w+|screens_after))"', source))
    screen_class = open_firmware(Flash()).load("firmware.ui.screen").screen_class
    assert len(names) > 20
    for name in names:
        assert callable(screen_class(name))
        assert name.count(".") <= 2, f"{name} reaches into a part"


@pytest.mark.parametrize(
    "entry",
    [name for _, _, name in open_firmware(Flash()).load("firmware.games").GAMES]
    + ["number_chain.practice.choices.RULES", "nucard.practice.choices.RULES"],
)
def test_a_games_imports_nest_no_deeper_than_the_picos_stack_allows(entry):
    with Driven() as device:
        load, depths = device.sandbox.load, []

        def measure_and_load(name):
            depths.append(sum(frame.function == "<module>" and _is_firmware(frame) for frame in inspect.stack(0)))
            return load(name)

        device.sandbox.load = measure_and_load
        load("firmware.ui.screen").screen_class(entry)
    assert 1 <= max(depths) <= 3


def _is_firmware(frame):
    return frame.frame.f_globals["__name__"].startswith(("firmware.", "engine."))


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


def perform_in_a_heap_of(size, script, flash=None):
    device = UnixDevice(scenes.BOARD, flash)
    device.heap_bytes = size
    with device:
        for step in parse(script, scenes.BOARD):
            play([step], device)
            assert not device.console(), step.where
    assert "data/crash.log" not in device.flash.files("data/")


@pytest.mark.usefixtures("micropython")
def test_the_worst_evening_fits_a_tight_heap():
    perform_in_a_heap_of(TIGHT_HEAP_BYTES, evening.SCRIPT, evening.flash())


@pytest.mark.usefixtures("micropython")
def test_one_games_practice_follows_the_others_in_a_tight_heap():
    """It runs out with about 4% less."""
    perform_in_a_heap_of(328_000, scenes.TOURS["practice"] + "wait 9000\nexpect Hint")


LOADING_IN_VAIN = b"""
import packed, gc, time
from firmware.heap import Clearing
from firmware.parts import load
before = gc.mem_free()
try:
    %s
except MemoryError:
    print(before - gc.mem_free())
time.sleep_ms(100_000)
"""


@pytest.mark.usefixtures("micropython")
@pytest.mark.parametrize("loading", [b"load('too_large')", b"with Clearing(): import too_large"])
def test_code_that_fails_to_load_keeps_no_memory(loading):
    device = UnixDevice(scenes.BOARD)
    device.flash.add({"main.py": LOADING_IN_VAIN % loading, "too_large.py": b"held = bytes(60_000)\nraise MemoryError"})
    with device:
        assert int(device.console()) < 10_000


SAVING_AMONG_SMALL_PIECES = b"""
import packed, gc, time
from firmware import heap
from firmware.storage import files
heap.collect(True)
pieces = [None] * 2000
try:
    for at in range(len(pieces)):
        pieces[at] = bytes(400)
except MemoryError:
    for at in range(0, len(pieces), 8):
        pieces[at] = None
try:
    open("/main.py", "rb")
except MemoryError:
    files.write("/data/game", b"saved")
    print(files.read("/data/game"))
time.sleep_ms(100_000)
"""


@pytest.mark.usefixtures("micropython")
def test_saving_works_when_no_free_piece_of_the_heap_would_hold_an_open_file():
    device = UnixDevice(scenes.BOARD)
    device.flash.add({"main.py": SAVING_AMONG_SMALL_PIECES})
    with device:
        assert device.console() == "b'saved'\n"


A_PART_THAT_FILLS_THE_HEAP = b"""
import packed, sys
from firmware.app import App
def fill_the_heap(*_):
    App._handle = handle
    for number in range(40):
        for name in ("greedy", "firmware.screens.greedy"):
            hasattr(sys, name + str(number))  # Makes it a name, as an import does.
        sys.modules["firmware.screens.greedy" + str(number)] = part = [None]
    while True:
        part[0] = (part[0],)
handle, App._handle = App._handle, fill_the_heap
"""


@pytest.mark.usefixtures("micropython")
def test_the_screen_reopens_after_a_part_has_taken_every_piece_of_the_heap():
    device = UnixDevice(scenes.BOARD)
    device.flash.add({"main.py": A_PART_THAT_FILLS_THE_HEAP + device.flash.files()["main.py"]})
    with device:
        scenes.perform("tap D\nexpect Pick a game\ntap D D\nexpect PIVOT", device)
        assert device.console() == "Short of memory; reopening the screen.\n"
