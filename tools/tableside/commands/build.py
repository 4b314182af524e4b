"""Join Tableside to MicroPython in one file to drag onto a Pico, or say how large the program is.

tableside build --micropython OFFICIAL.uf2 --out tableside.uf2     dragging it erases the Pico's saved games
tableside build                                                    only the size
"""

import argparse
import contextlib
from pathlib import Path

from littlefs import LittleFSError

from .. import backups, options, picos, uf2_files
from ..boards import Board
from ..build import Files, device_files, image_record, modules, size_report
from ..errors import BadInput
from ..freezing.image import size_alone
from ..host_files import write_whole
from ..simulator.flash import BLOCK_BYTES, Flash

_ROOM_TO_SAVE_BLOCKS = 8


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_board(parser)
    parser.add_argument("--out", type=Path, metavar="FILE", help="the .uf2 file to write: new, or an earlier build")
    parser.add_argument("--micropython", type=Path, metavar="UF2", help=f"for your Pico, from {picos.DOWNLOADS}")
    parser.add_argument("--backup", type=Path, metavar="FILE", help="start with these saved games")


def run(arguments: argparse.Namespace) -> int:
    board, out = options.board(arguments), arguments.out
    if arguments.micropython and out:
        _build_one_file(board, uf2_files.read(arguments.micropython), arguments.backup, out)
    elif arguments.micropython:
        raise BadInput("name the file to write, as in --out tableside.uf2")
    elif arguments.backup or (out and out.suffix.lower() == ".uf2"):
        raise BadInput(f"one file to drag needs --micropython and your Pico's .uf2, from {picos.DOWNLOADS}")
    elif out:
        raise BadInput("the program runs from flash, so it cannot be copied from a folder; use `tableside flash`")
    else:
        for picos_of_a_kind, has_radio in (("a Pico W or 2 W", True), ("a Pico or Pico 2", False)):
            size = size_alone(modules(board, has_radio))
            print(f"The image for {picos_of_a_kind} is at most {size_report(size, has_radio)}.")
    return 0


def _build_one_file(board: Board, micropython: uf2_files.MicroPython, backup: Path | None, out: Path) -> None:
    saves, model = backups.read(backup) if backup else {}, micropython.model
    image = micropython.freeze(modules(board, model.has_radio))
    files = device_files(board, model.has_radio, image_record(image, micropython.stock))
    _check_replaceable(out)
    write_whole(out, micropython.joined_to(image, _filesystem(files | saves, micropython)))
    print(f"Built {out}, for a {model.name} and the {board['name']} board.")
    print(f"The image is {size_report(len(image.data), model.has_radio)}.")
    print(f"Hold BOOTSEL while plugging the Pico in, and drag the file onto its {picos.DRIVES[model.chip]} drive.")
    print("Warning: that erases every file on the Pico, saved games included. `tableside flash` keeps them.")
    if backup:
        print(f"It starts with the games, names and Wi-Fi password in {backup}.")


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
