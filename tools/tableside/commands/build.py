"""Write the device's files into a folder, or join them to MicroPython in one file to drag onto a Pico.

tableside build --out DIR                                          then: mpremote cp -r DIR/. : + reset
tableside build --micropython OFFICIAL.uf2 --out tableside.uf2     dragging it erases the Pico's saved games
"""

import argparse
import contextlib
from pathlib import Path

from littlefs import LittleFSError

from .. import backups, options, picos, uf2_files
from ..build import MANIFEST, Files, device_files, listed_files, write_folder
from ..errors import BadInput
from ..host_files import write_whole
from ..simulator.flash import BLOCK_BYTES, Flash

_ROOM_TO_SAVE_BLOCKS = 8


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_board(parser)
    parser.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="PATH",
        help="a folder, or with --micropython a .uf2 file: new, or an earlier build",
    )
    parser.add_argument("--micropython", type=Path, metavar="UF2", help=f"for your Pico, from {picos.DOWNLOADS}")
    parser.add_argument("--backup", type=Path, metavar="FILE", help="with --micropython: start with these saved games")


def run(arguments: argparse.Namespace) -> int:
    board, out = options.board(arguments), arguments.out
    if arguments.micropython:
        micropython = uf2_files.read(arguments.micropython)
        saves = backups.read(arguments.backup) if arguments.backup else {}
        if complaint := picos.too_old(micropython.version):
            raise BadInput(f"{arguments.micropython}: {complaint}")
        if micropython.has_files:
            raise BadInput(f"{arguments.micropython} holds files already; use MicroPython as it was downloaded")
        _check_replaceable(out)
        write_whole(out, micropython.joined_to(_filesystem(device_files(board) | saves, micropython)))
        _explain(out, micropython.model, board["name"], arguments.backup)
    elif arguments.backup or (out.suffix.lower() == ".uf2" and not out.is_dir()):
        raise BadInput(f"one file to drag needs --micropython and your Pico's .uf2, from {picos.DOWNLOADS}")
    else:
        _build_folder(device_files(board), out)
    return 0


def _build_folder(files: Files, out: Path) -> None:
    if (out / MANIFEST).is_file():
        for stale in listed_files((out / MANIFEST).read_bytes()).keys() - files.keys():
            (out / stale).unlink(missing_ok=True)
    elif out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise BadInput(f"{out} holds something other than a build; name a new or empty folder")
    write_folder(files, out)
    print(f"Built {len(files)} files, {sum(map(len, files.values())) // 1024} KB, in {out}")


def _check_replaceable(out: Path) -> None:
    if out.suffix.lower() != ".uf2":
        raise BadInput(f"with --micropython, --out names a file such as tableside.uf2, not {out}")
    with contextlib.suppress(BadInput):
        if not out.exists() or uf2_files.read(out).has_files:
            return
    raise BadInput(f"{out} is something other than a build, and is left as it is; name a new file")


def _filesystem(files: Files, micropython: uf2_files.MicroPython) -> bytes:
    blocks = len(micropython.filesystem) // BLOCK_BYTES
    with contextlib.suppress(LittleFSError):
        flash = Flash.holding(files, blocks)
        if flash.mount().used_block_count + _ROOM_TO_SAVE_BLOCKS <= blocks:
            return flash.image()
    raise BadInput(f"a {micropython.model.name} has no room for Tableside and that backup together")


def _explain(out: Path, model: picos.Model, board: str, backup: Path | None) -> None:
    print(f"Built {out}, for a {model.name} and the {board} board.")
    print(f"Hold BOOTSEL while plugging the Pico in, and drag the file onto its {picos.DRIVES[model.chip]} drive.")
    print("Warning: that erases every file on the Pico, saved games included. `tableside flash` keeps them.")
    if backup:
        print(f"It starts with the games, names and Wi-Fi password in {backup}.")
