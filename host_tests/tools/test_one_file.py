"""`build --micropython`: one UF2 file that holds MicroPython and the app.

Most tests use a stand-in for MicroPython's file, laid out as the Pico SDK lays out a real one.
"""

import struct

import pytest

from host_tests.stand_in import StandIn
from tableside import backups, boards
from tableside.bench import scenes
from tableside.build import device_files
from tableside.cli import main
from tableside.replay.reader import shows
from tableside.simulator import wiring
from tableside.simulator.flash import Flash
from tableside.simulator.panel import Panel

START = 0x10000000
RP2040, RP2350_ARM, RP2350_RISC_V, LEADER = 0xE48BFF56, 0xE48BFF59, 0xE48BFF5A, 0xE48BFF57
# The SDK's name, the family, and the filesystem's address and size in KiB.
PICOS = {
    "Pico": ("pico", RP2040, 0x100A0000, 1408),
    "Pico W": ("pico_w", RP2040, 0x1012C000, 848),
    "Pico 2": ("pico2", RP2350_RISC_V, 0x10100000, 3072),
    "Pico 2 W": ("pico2_w", RP2350_ARM, 0x10180000, 2560),
}
PICO_W = PICOS["Pico W"]


def block(address, page, number, count, family):
    head = struct.pack("<8I", 0x0A324655, 0x9E5D5157, 0x2000, address, 256, number, count, family)
    return (head + page).ljust(508, b"\0") + struct.pack("<I", 0x0AB16F30)


def official(board, family, address, kib, version="v1.26.1", drive="MicroPython"):
    """Nineteen pages, which is not a whole number of sectors."""
    program = bytearray(b"\x01" * 19 * 256)
    struct.pack_into("<5I", program, 0x1D4, 0x7188EBF2, START + 0x400, START + 0x410, 0, 0xE71AA390)
    struct.pack_into("<4I", program, 0x400, START + 0x500, 0x20000000, START + 0x520, START + 0x540)
    struct.pack_into("<H2sII", program, 0x500, 6, b"RP", 0xB63CFFBB, START + 0x600)
    struct.pack_into("<H2sII", program, 0x520, 6, b"RP", 0x11A9BC3A, START + 0x620)
    struct.pack_into("<H2sIII", program, 0x540, 7, b"MP", START + 0x640, address, kib * 1024)
    struct.pack_into("32s32s32s", program, 0x600, board.encode(), version.encode(), drive.encode())
    leader = b"" if family == RP2040 else block(0x10FFFF00, b"\xef" * 256, 0, 2, LEADER)
    return leader + b"".join(block(START + 256 * n, program[256 * n :][:256], n, 19, family) for n in range(19))


def pages(data):
    """(address, number, count, family, page) for each block."""
    return [struct.unpack_from("<12xI4xIII256s", data, at) for at in range(0, len(data), 512)]


def filesystem(data, address):
    return Flash(b"".join(page for at, _, _, family, page in pages(data) if at >= address and family != LEADER))


def build(folder, given, *words, out="tableside.uf2"):
    (folder / "official.uf2").write_bytes(given)
    return main(["build", "--micropython", str(folder / "official.uf2"), "--out", str(folder / out), *map(str, words)])


@pytest.mark.parametrize("name", PICOS)
def test_the_file_keeps_the_boot_roms_rules_and_holds_the_app(tmp_path, capsys, name):
    _, family, address, kib = PICOS[name]
    given = official(*PICOS[name])
    assert build(tmp_path, given, "--board", "keypad") == 0
    made = (tmp_path / "tableside.uf2").read_bytes()
    leader = 0 if family == RP2040 else 512
    assert made[:leader] == given[:leader]
    blocks = pages(made[leader:])
    assert [block[1:4] for block in blocks] == [(number, len(blocks), family) for number in range(len(blocks))]
    assert [block[0] for block in blocks] == [
        *range(START, START + 8192, 256),
        *range(address, address + kib * 1024, 256),
    ]
    assert [block[4] for block in blocks[:19]] == [block[4] for block in pages(given[leader:])]
    assert filesystem(made, address).files() == device_files(boards.load("keypad"))
    said = capsys.readouterr().out
    assert f"for a {name} and" in said
    assert "erases every file on the Pico, saved games included" in said


NOT_FOR_A_PICO = {
    "not a UF2 file": b"<!doctype html>",
    "cut short": official(*PICO_W)[:-512],
    "for another chip": official("pico_w", 0x68ED2B88, *PICO_W[2:]),
    "another program": official(*PICO_W, drive="CIRCUITPY"),
    "for the board 'feather'": official("feather", *PICO_W[1:]),
    "where no Pico has one": official(*PICO_W[:3], 1 << 20),
    "1.22.2 is too old": official(*PICO_W, version="v1.22.2"),
}


@pytest.mark.parametrize("fault", NOT_FOR_A_PICO)
def test_anything_else_is_refused_by_name(tmp_path, capsys, fault):
    assert build(tmp_path, NOT_FOR_A_PICO[fault]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert fault in line
    assert not (tmp_path / "tableside.uf2").exists()


def test_only_an_earlier_build_is_replaced(tmp_path, capsys):
    given = official(*PICO_W)
    assert [build(tmp_path, given), build(tmp_path, given), build(tmp_path, given, out="official.uf2")] == [0, 0, 2]
    assert (tmp_path / "official.uf2").read_bytes() == given
    assert build(tmp_path, (tmp_path / "tableside.uf2").read_bytes()) == 2
    assert "holds files already" in capsys.readouterr().err


def test_a_backup_that_does_not_fit_is_refused(tmp_path, capsys):
    (tmp_path / "backup.zip").write_bytes(backups.pack({"data/big": bytes(800_000)}))
    assert build(tmp_path, official(*PICO_W), "--backup", tmp_path / "backup.zip") == 2
    assert "a Pico W has no room" in capsys.readouterr().err


def test_flash_upgrades_a_dragged_install_and_keeps_its_games(micropython, tmp_path):
    saves = scenes.after("tap D D C").files("data/")
    (tmp_path / "backup.zip").write_bytes(backups.pack(saves))
    assert build(tmp_path, official(*PICO_W), "--backup", tmp_path / "backup.zip") == 0
    with StandIn(micropython, tmp_path, filesystem((tmp_path / "tableside.uf2").read_bytes(), PICO_W[2])) as board:
        assert main(["flash", "--port", board.port, "--board", "encoder"]) == 0
    assert board.flash.files() == device_files(boards.load("encoder")) | saves


def test_the_real_file_boots_to_the_game_in_its_backup(uf2, tmp_path):
    from tableside.simulator.pico import Pico

    (tmp_path / "backup.zip").write_bytes(backups.pack(scenes.after("tap D D C").files("data/")))
    assert build(tmp_path, uf2.read_bytes(), "--backup", tmp_path / "backup.zip") == 0
    board, panel = boards.load(), Panel("ssd1306")
    pico = Pico(tmp_path / "tableside.uf2", board, None, panel)
    pico.run(1500)
    assert shows(panel.picture(), "RELAY")
    for closed in ({wiring.contacts(board)["c"]}, set()):
        pico.set_contacts(closed)
        pico.run(200)
    assert shows(panel.picture(), "PIVOT")
