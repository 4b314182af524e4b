"""Real mpremote, flashing a stand-in board.

Most tests install a program of three sectors in place of the real one, which test_packaging.py installs.
"""

import json
import subprocess

import pytest

from host_tests.driving import fill
from host_tests.made_up import MadeUp
from host_tests.stand_in import StandIn, installed
from host_tests.thawing import Thawed
from tableside import SOURCES, build, cache, picos
from tableside.build import MANIFEST, digest
from tableside.cli import main
from tableside.compiler import compile_module
from tableside.remote import install
from tableside.saves import change_settings, open_table
from tableside.simulator.flash import Flash

KEPT = {"data/table/0": b"a game", "data/history/0": bytes(9000), "notes.txt": b"mine", "old/mine.txt": b"mine too"}
HOOK_SECTORS = [0x2000, 0x1000]


def small_program(version):
    return {"app.py": compile_module("app.py", f"{version}_name = {version.encode() * 3000!r}")}


@pytest.fixture(autouse=True)
def new(monkeypatch):
    """What `flash` is to leave."""
    monkeypatch.setattr(install, "modules", lambda *_: small_program("new"))
    monkeypatch.setattr(build, "page_files", lambda _: {"tableside.html": b"new page" * 700})
    monkeypatch.setattr(build.program, "text_files", lambda: {"help.txt": b"help"})
    monkeypatch.setattr(build, "language_files", lambda _: {})
    return installed(small_program("new"))


@pytest.fixture
def old():
    """An earlier frozen install, with other code, another page, a file that has since gone, and the owner's files."""
    program, files = installed(small_program("old"))
    files |= {"tableside.html": b"old page" * 700, "gone/deep/a.txt": b"a"}
    return program, listed(files) | KEPT


def listed(files, **more):
    digests = {path: digest(data) for path, data in files.items() if path != MANIFEST}
    return files | {MANIFEST: json.dumps({"files": digests | more}).encode()}


def flash(board):
    return main(["flash", "--port", board.port])


def state(board):
    return board.program, board.flash.files()


def test_a_first_install_then_one_that_writes_nothing(micropython, tmp_path, capfd, monkeypatch, new):
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "cache")  # So that MicroPython is read from the board.
    with StandIn(micropython, tmp_path) as board:
        assert flash(board) == 0
        assert board.was_restarted()
        assert state(board) == new
        assert [at for at, _ in board.writes] == [0x5000, 0x6000, 0x7000, *HOOK_SECTORS]
        assert "KB, within its budget of 300 KB" in capfd.readouterr().out
        filesystem, board.writes = board.flash.image(), []
        assert flash(board) == 0
    assert (board.writes, board.flash.image()) == ([], filesystem)
    assert "Nothing has changed" in capfd.readouterr().out


def test_the_language_is_set_and_all_other_settings_are_kept(micropython, tmp_path, new):
    saves = Flash.holding(new[1] | {"data/history/0": bytes(9000)})
    change_settings(saves, brightness=255, language="nl")
    with StandIn(micropython, tmp_path, saves, program=new[0]) as board:
        assert main(["flash", "--port", board.port, "--language", "de"]) == 0
    assert board.flash.files()["data/history/0"] == bytes(9000)
    settings = open_table(board.flash).settings
    assert (settings.get("language"), settings.get("brightness")) == ("de", 255)


def test_an_update_on_a_full_flash_leaves_micropython_working_after_every_sector(micropython, tmp_path, old, new):
    full = Flash.holding(old[1])
    fill(full)
    others = {path: data for path, data in full.files().items() if path in KEPT or path.startswith("fill")}
    with StandIn(micropython, tmp_path, full, program=old[0]) as board:
        assert flash(board) == 0
    assert state(board) == (new[0], new[1] | others)
    assert "gone" not in board.flash.mount().listdir("/")
    assert [at for at, _ in board.writes] == [*reversed(HOOK_SECTORS), 0x5000, 0x6000, 0x7000, *HOOK_SECTORS]
    for _, program in board.writes:
        found = Thawed(board.made_up, program)
        assert [found.file_name(path) for path in found.modules] == list(found.modules)
        assert ("app.py" in found.modules) == (program == new[0])


@pytest.mark.parametrize(
    ("spare", "had_it", "gets_it"), [(2, False, False), (24, False, False), (36, False, True), (2, True, True)]
)
def test_a_language_comes_only_where_it_leaves_room_to_play(
    micropython, tmp_path, capfd, monkeypatch, new, spare, had_it, gets_it
):
    dutch = {"language-nl.bin": bytes(37_000)}
    monkeypatch.setattr(build, "language_files", lambda is_translated: dutch if is_translated else {})
    full = Flash.holding(listed(new[1] | (dutch if had_it else {})) | KEPT)
    fill(full, spare)
    with StandIn(micropython, tmp_path, full, program=new[0]) as board:
        assert flash(board) == 0
        assert ("too full for other languages" in capfd.readouterr().out) != gets_it
    files = board.flash.files()
    assert ("language-nl.bin" in files, "language-nl.bin" in build.listed_files(files[MANIFEST])) == (gets_it, gets_it)
    assert KEPT.items() <= files.items()


def after_writes(count):
    return lambda board, _: len(board.writes) == count


CUTS = {
    "half unhooked": after_writes(1),
    "in the image": after_writes(3),
    "in a file": lambda _, sent: b"new page" in sent,
    "half hooked": after_writes(6),
}


@pytest.mark.parametrize("cut", CUTS)
def test_a_second_run_finishes_an_interrupted_one(micropython, tmp_path, capfd, old, new, cut):
    with StandIn(micropython, tmp_path, Flash.holding(old[1]), program=old[0]) as board:
        board.cut_when = lambda sent: CUTS[cut](board, sent)
        assert flash(board) == 1
        assert "repeat the command" in capfd.readouterr().err
        assert flash(board) == 0
    assert state(board) == (new[0], new[1] | KEPT)


def test_after_micropython_is_dragged_on_again_only_the_hooks_are_written(micropython, tmp_path, new):
    stock = bytes(MadeUp().flash)
    with StandIn(micropython, tmp_path, Flash.holding(new[1]), program=stock + new[0][len(stock) :]) as board:
        assert flash(board) == 0
    assert [at for at, _ in board.writes] == HOOK_SECTORS
    assert state(board) == new


def test_main_says_what_to_do_when_the_program_is_missing(micropython):
    said = subprocess.run([micropython, SOURCES / "firmware/main.py"], check=True, capture_output=True, text=True)
    assert "Run `tableside flash` to put it back; saved games are kept." in said.stdout


def test_the_pack_and_what_a_failed_upgrade_left_are_removed_from_a_full_flash(micropython, tmp_path, new):
    release = {"main.py": b"import packed", "packed.mpy": b"M", "board.mpy": b"M", "tableside.pack": bytes(300_000)}
    left = {"tableside.pack.new": bytes(9000), "main.py.new": b""}
    full = Flash.holding(listed(release, **dict.fromkeys([*left, "board.mpy.new"], "unfinished")) | left | KEPT)
    fill(full)
    with StandIn(micropython, tmp_path, full) as board:
        assert flash(board) == 0
    assert state(board) == (new[0], new[1] | KEPT | full.files("fill"))


def test_a_board_with_no_radio_gets_no_phones(micropython, tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(install, "modules", lambda _, has_radio: asked.append(has_radio) or small_program("new"))
    board = StandIn(micropython, tmp_path, made_up=MadeUp("pico2"))
    board.circuit.model = picos.PICO_2
    with board:
        assert flash(board) == 0
    assert asked == [False]
    assert board.flash.files().keys() == {MANIFEST, "main.py", "help.txt"}
    assert "app.py" in Thawed(board.made_up, board.program).modules


def test_a_port_that_vanishes_at_the_reset_is_no_failure(micropython, tmp_path, capfd, new):
    with StandIn(micropython, tmp_path, Flash.holding(new[1]), program=new[0]) as board:
        board.cut_when = lambda sent: b"machine.reset()" in sent
        assert flash(board) == 0
        assert board.cut_when is None
    assert "Tableside is ready" in capfd.readouterr().out


def test_a_manifest_cannot_claim_saved_data(micropython, tmp_path, new):
    claims = json.dumps({"files": dict.fromkeys(("data", "data/keep", "/data/keep", "x/../data/keep"), "")}).encode()
    files = new[1] | {MANIFEST: claims, "data/keep": b"game"}
    with StandIn(micropython, tmp_path, Flash.holding(files), program=new[0]) as board:
        assert flash(board) == 0
    assert board.flash.files("data/") == {"data/keep": b"game"}


POSE_AS_OLD = """
import builtins
class old:
    class implementation:
        version = (1, 22, 2, "")
real = builtins.__import__
builtins.__import__ = lambda name, *rest: old if name == "sys" else real(name, *rest)
"""
CHECK_BOUNDS = """
def refuse(*_):
    raise ValueError
Flash.readblocks = refuse
"""


def risc_v():
    made_up = MadeUp("pico2")
    made_up.flash[0x20:0x28] = bytes.fromhex("d3deffff 42010111")
    return made_up


def full_of_games():
    fill(full := Flash.holding(KEPT))
    return full


REFUSALS = {
    "MicroPython 1.22.2 is too old; install 1.24 or later": lambda: {"boot_code": POSE_AS_OLD},
    "is a RISC-V build; install MicroPython 1.28.0 for the Pico 2 (Arm": lambda: {"made_up": risc_v()},
    "leaves 4 KB of flash for a program of 10 KB; install": lambda: {"made_up": MadeUp(filesystem=(0x6000, 848))},
    "is not an official build (it is another program); install": lambda: {"made_up": MadeUp(drive="CIRCUITPY")},
    "cannot write the flash outside its filesystem; install": lambda: {"boot_code": CHECK_BOUNDS},
    "main.py is not Tableside's": lambda: {"flash": Flash.holding({"main.py": b"# mine"})},
    "flash is full, and 12 KB more is needed": lambda: {"flash": full_of_games()},
}


@pytest.mark.parametrize("refusal", REFUSALS)
def test_a_refusal_is_one_line_and_changes_nothing(micropython, tmp_path, capfd, refusal):
    with StandIn(micropython, tmp_path, **REFUSALS[refusal]()) as board:
        before = board.flash.image()
        assert flash(board) == 1
        assert board.was_restarted()
    (line,) = capfd.readouterr().err.splitlines()
    assert refusal in line
    assert (board.writes, board.flash.image()) == ([], before)
