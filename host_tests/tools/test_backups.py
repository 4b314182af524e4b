"""`backup` and `restore`, given the paths and files that people really give them."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from tableside import backups
from tableside.cli import main
from tableside.simulator.flash import Flash

SAVES = {"data/table/0": b"a game", "data/table/undo/1": b"", "data/settings/0": b"settings"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The working folder, with a flash file `f` and its backup."""
    monkeypatch.chdir(tmp_path)
    Flash.holding(SAVES).store(Path("f"))
    Path("backup.zip").write_bytes(backups.pack(SAVES))
    Path("folder").mkdir()


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def restored(source):
    assert main(["restore", source, "--flash", "new"]) == 0
    return Flash.load(Path("new")).files()


def unpacked():
    """As a Mac leaves it."""
    shutil.unpack_archive("backup.zip", "folder/backup")
    for litter in (".DS_Store", "backup/.DS_Store", "backup/data/.DS_Store", "__MACOSX/backup/._tableside-backup.json"):
        Path("folder", litter).parent.mkdir(parents=True, exist_ok=True)
        Path("folder", litter).write_bytes(b"\0\0\0\1Bud1")


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("f", "the flash file itself"),
        ("folder/../f", "the flash file itself"),
        (".", "is a folder"),
        ("folder", "is a folder"),
        ("missing/backup.zip", "there is no folder"),
    ],
)
def test_a_backup_to_a_wrong_place_changes_nothing(capsys, target, cause):
    before = everything()
    assert main(["backup", target, "--flash", "f", "--force"]) != 0
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert everything() == before


def test_a_flash_file_named_like_a_temporary_one_is_kept():
    Path("f").rename("n.zip.partial")
    assert main(["backup", "n.zip", "--flash", "n.zip.partial"]) == 0
    assert Flash.load(Path("n.zip.partial")).files() == restored("n.zip") == SAVES


@pytest.mark.parametrize("source", ["folder", "folder/backup"])
def test_an_unpacked_backup_restores(source):
    unpacked()
    assert restored(source) == SAVES


@pytest.mark.parametrize("root", ["folder", "folder/backup"])
def test_a_backup_that_was_zipped_again_restores(root):
    unpacked()
    assert restored(shutil.make_archive("again", "zip", root)) == SAVES


def test_an_unpacked_backup_must_still_be_whole(capsys):
    unpacked()
    Path("folder/backup/data/table/0").write_bytes(b"edited")
    assert main(["restore", "folder", "--flash", "new"]) == 2
    Path("folder/backup/data/table/0").unlink()
    assert main(["restore", "folder", "--flash", "new"]) == 2
    altered, missing = capsys.readouterr().err.splitlines()
    assert "data/table/0 was altered" in altered
    assert "data/table/0 is missing" in missing


def listing(text):
    def write(path):
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("tableside-backup.json", text)

    return write


def holding(files):
    return lambda path: path.write_bytes(backups.pack(files))


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (holding({"data/a": b"", "data/a/b": b""}), "data/a is both a file and a folder"),
        (holding({"data/a/b": b"", "data/a": b""}), "data/a is both a file and a folder"),
        (holding({"data/" + "x" * 300: b""}), "no device has a file called"),
        (holding({"data/a": bytes(2 << 20), "data/b": bytes(2 << 20)}), "more than any Pico can"),
        (holding({f"data/{number}": b"" for number in range(2001)}), "over 2,000 files"),
        (listing("[" * 5000), "tableside-backup.json is damaged"),
        (listing(json.dumps({"version": 1, "files": 3})), "tableside-backup.json is damaged"),
        (listing(json.dumps({"version": 99})), "newer Tableside"),
        (Path.mkdir, "it has no tableside-backup.json"),
    ],
)
def test_what_no_device_could_hold_is_refused_by_name(capsys, write, cause):
    write(Path("bad"))
    before = everything()
    assert main(["restore", "bad", "--flash", "f", "--force"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert everything() == before
