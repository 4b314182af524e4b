"""Every script in scripts/ against its committed screenshots. `make test ARGS=--record` rewrites them.

A script named NAME@BOARD.txt is for that board.
"""

import functools
import shutil

import pytest
from PIL import Image

from host_tests.driving import SCRIPTS
from tableside import SOURCES, boards
from tableside.replay import pictures
from tableside.replay.player import SAVED_WITHIN_MS, play
from tableside.replay.script import read_script
from tableside.saves import saved_state
from tableside.simulator.cpython import CPythonDevice
from tableside.simulator.uf2 import Uf2Device
from tableside.simulator.unix import UnixDevice

QUICK = ("nucard-play-on", "number-chain")


def replay(script, runtime):
    board = boards.load(script.stem.partition("@")[2] or boards.DEFAULT)
    with runtime(board) as device:
        screenshots = play(read_script(script, board), device)
        device.run(SAVED_WITHIN_MS)
    assert "data/crash.log" not in device.flash.files("data/"), device.console()
    return screenshots, saved_state(device.flash)


def compare(script, screenshots):
    folder = script.with_suffix("")
    assert sorted(screenshots) == sorted(path.stem for path in folder.glob("*.png"))
    differences = []
    for name, picture in screenshots.items():
        recorded = pictures.load(folder / f"{name}.png")
        if recorded.tobytes() != picture.tobytes():
            differences.append(SOURCES / "build/differences" / script.stem / f"{name}.png")
            was, now = recorded.convert("L"), picture.convert("L")
            pictures.save(Image.merge("RGB", (was, now, now)), differences[-1])
    assert not differences, f"red was recorded and is gone, cyan is new: {' '.join(map(str, differences))}"


@pytest.mark.parametrize("script", sorted(SCRIPTS.glob("*.txt")), ids=lambda path: path.stem)
def test_a_script_gives_its_screenshots_and_the_same_state_on_both_runtimes(script, request):
    screenshots, state = replay(script, CPythonDevice)
    if request.config.getoption("--record"):
        shutil.rmtree(script.with_suffix(""), ignore_errors=True)
        for name, picture in screenshots.items():
            pictures.save(picture, script.with_suffix("") / f"{name}.png")
    compare(script, screenshots)
    request.getfixturevalue("micropython")  # Only now, so that a host without it still checks the screenshots.
    assert replay(script, UnixDevice) == (screenshots, state)


def pytest_generate_tests(metafunc):
    if "emulated" in metafunc.fixturenames:
        every = [path.stem for path in sorted(SCRIPTS.glob("*.txt")) if "@" not in path.stem]
        metafunc.parametrize("emulated", every if metafunc.config.getoption("--every-uf2-script") else QUICK)


def test_the_emulated_pico_gives_the_same_pixels_and_state(emulated, uf2):
    script = SCRIPTS / f"{emulated}.txt"
    assert replay(script, functools.partial(Uf2Device, uf2=uf2)) == replay(script, CPythonDevice)
