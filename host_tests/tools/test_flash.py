"""Real mpremote, flashing a stand-in board."""

import json
import subprocess
import sys

import pytest

from host_tests.driving import Driven
from host_tests.stand_in import StandIn
from tableside import boards
from tableside.build import MANIFEST, PACK, device_files, digest, manifest
from tableside.cli import main
from tableside.replay.reader import shows
from tableside.simulator.flash import Flash
from tableside.simulator.unix import UnixDevice

BOARD = boards.load()
OWN_FILES = {"notes.txt": b"mine", "old/mine.txt": b"mine too"}


class Flashed(UnixDevice):
    def program(self):
        return {}


def boots_to(flash, text):
    with Flashed(BOARD, flash) as device:
        return shows(device.picture(), text)


def older_install():
    """A working install that differs from today's, with a game in progress and the owner's own files."""
    with Driven() as device:
        device.do("tap D D C")
    files = device_files(BOARD) | {"gone/deep/a.mpy": b"a", "old/b.mpy": b"b"}
    files[PACK] += b"older"
    files[MANIFEST] = manifest(BOARD, {path: digest(data) for path, data in files.items() if path != MANIFEST})
    device.flash.add(files | OWN_FILES)
    return device.flash


def test_a_first_install_runs(micropython, tmp_path, capfd):
    with StandIn(micropython, tmp_path) as board:
        assert main(["flash", "--port", board.port]) == 0
        assert board.was_restarted()
    assert board.flash.files() == device_files(BOARD)
    assert boots_to(board.flash, "Number Chain")
    assert "tableside.pack" in capfd.readouterr().out


def test_an_interrupted_upgrade_keeps_the_game_and_a_second_run_repairs_it(micropython, tmp_path, capfd):
    before = older_install()
    with StandIn(micropython, tmp_path, before) as board:
        board.cut_after = 40_000
        assert main(["flash", "--port", board.port]) == 1
        assert "repeat the command" in capfd.readouterr().err
        assert "tableside.pack.new" in board.flash.files()
        assert boots_to(board.flash, "RELAY")
        assert main(["doctor", "--port", board.port]) == 1
        assert "an install was interrupted" in capfd.readouterr().out
        assert main(["flash", "--port", board.port]) == 0
    assert board.flash.files() == device_files(BOARD) | OWN_FILES | before.files("data/")
    assert "gone" not in board.flash.mount().listdir("/")
    assert boots_to(board.flash, "RELAY")


def test_a_build_copied_by_plain_mpremote_is_the_same_install(micropython, tmp_path, capfd):
    out = tmp_path / "build"
    assert main(["build", "--out", str(out)]) == 0
    with StandIn(micropython, tmp_path) as board:
        command = [sys.executable, "-m", "mpremote", "connect", board.port, "cp", "-r", f"{out}/.", ":"]
        subprocess.run(command, check=True)
        assert board.flash.files() == device_files(BOARD)
        capfd.readouterr()
        assert main(["flash", "--port", board.port]) == 0
    assert "Copying" not in capfd.readouterr().out


@pytest.mark.parametrize("path", ["main.py", "board.py", "packed/car.py"])
def test_someone_elses_file_in_the_way_is_left_alone(micropython, tmp_path, capfd, path):
    with StandIn(micropython, tmp_path, Flash.holding({path: b"# mine"})) as board:
        assert main(["flash", "--port", board.port]) == 1
        assert board.was_restarted()
    assert board.flash.files() == {path: b"# mine"}
    assert f"{path.partition('/')[0]} is not Tableside's" in capfd.readouterr().err


def test_a_manifest_cannot_claim_saved_data(micropython, tmp_path):
    claims = json.dumps({"files": {"data/keep": "", "/data/keep": "", "x/../data/keep": ""}}).encode()
    flash = Flash.holding(device_files(BOARD) | {MANIFEST: claims, "data/keep": b"game"})
    with StandIn(micropython, tmp_path, flash) as board:
        assert main(["flash", "--port", board.port]) == 0
    assert board.flash.files("data/") == {"data/keep": b"game"}


def test_an_old_micropython_is_refused(micropython, tmp_path, capfd):
    pose_as_old = """
import builtins
class old:
    class implementation:
        version = (1, 22, 2, "")
real = builtins.__import__
builtins.__import__ = lambda name, *rest: old if name == "sys" else real(name, *rest)
"""
    with StandIn(micropython, tmp_path, boot_code=pose_as_old) as board:
        assert main(["flash", "--port", board.port]) == 1
    assert "MicroPython 1.22.2 is too old; install 1.24 or later" in capfd.readouterr().err
    assert board.flash.files() == {}


def test_an_update_fits_beside_saves_that_leave_no_room_for_two_programs(micropython, tmp_path, capfd):
    flash = older_install()
    flash.add({"data/big": bytes((212 - 40 - flash.mount().used_block_count) * 4080)})
    with StandIn(micropython, tmp_path, flash) as board:
        assert main(["flash", "--port", board.port]) == 0
    assert "Removing the old program first" in capfd.readouterr().out
    assert board.flash.files("data/big") == flash.files("data/big")
    assert boots_to(board.flash, "RELAY")


def test_a_full_flash_is_named_and_the_old_install_still_runs(micropython, tmp_path, capfd):
    flash = older_install()
    flash.add({"big": bytes((212 - 4 - flash.mount().used_block_count) * 4080)})
    with StandIn(micropython, tmp_path, flash) as board:
        assert main(["flash", "--port", board.port]) == 1
    assert "flash is full" in capfd.readouterr().err
    assert boots_to(board.flash, "RELAY")
