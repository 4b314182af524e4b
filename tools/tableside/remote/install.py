"""Putting a build on a board.

New files arrive under another name and replace the old only once they are verified, so an interrupted install
leaves the old version running, unless the flash had no room for both. The manifest names every file that is
Tableside's to replace or remove, and is written first, so that a second run knows the leftovers of the first.
"""

from typing import Any

from ..boards import Board
from ..build import MAIN, MANIFEST, Files, device_files, digest, listed_files, manifest
from ..errors import Failure
from ..picos import too_old
from .connection import Connection

UNFINISHED = "unfinished"
PACK = "tableside.pack"
_ARRIVING = ".new"
_BLOCK_BYTES = 4096


def install(connection: Connection, board: Board) -> None:
    files = device_files(board)
    wanted = {path: digest(data) for path, data in files.items()}
    print(f"Checking the board on {connection.port}")
    ours = listed_files(connection.read(MANIFEST).get(MANIFEST))
    found = connection.call("survey", [*files, *(path + _ARRIVING for path in files), *_shadows(files)])
    if complaint := too_old(found["micropython"]):
        raise Failure(f"{complaint}: hold BOOTSEL, plug in, and copy its UF2 over")
    _refuse_strangers(found["digests"], ours, wanted)

    changed = sorted((path for path in files if found["digests"].get(path) != wanted[path]), key=MAIN.__eq__)
    arriving = {path + _ARRIVING: files[path] for path in changed if path != MANIFEST}
    if arriving:
        print(f"Copying {sum(map(len, arriving.values())) // 1024 + 1} KB")
        _make_room(connection, found, arriving)
        claimed = dict.fromkeys([*(path for path in changed if path != MANIFEST), *arriving], UNFINISHED)
        connection.copy({MANIFEST: manifest(board, claimed | ours)} | arriving)
        connection.verify(arriving)
    stale = sorted(ours.keys() - files.keys() - arriving.keys())
    connection.call("rearrange", stale, [(path, path.removesuffix(_ARRIVING)) for path in arriving])
    if changed:
        connection.copy({MANIFEST: files[MANIFEST]})
    connection.verify(files)
    print(f"Verified {len(files)} files for the {board['name']} board; removed {len(stale)} stale")


def _make_room(connection: Connection, found: dict[str, Any], arriving: Files) -> None:
    """Beside a long history there is no room for two programs. The old one then goes first, if that is enough."""
    needed = sum(len(data) + _BLOCK_BYTES for data in arriving.values()) + _BLOCK_BYTES
    free = found["free"] + sum(found["sizes"].get(path, 0) for path in arriving)
    if PACK + _ARRIVING in arriving and free < needed <= free + found["sizes"].get(PACK, 0):
        print("Removing the old program first, to make room. If this is cut short, run it again: your games are safe")
        connection.call("rearrange", [PACK], [])


def _shadows(files: Files) -> list[str]:
    """MicroPython would import a folder or a .py in place of a .mpy of the same name."""
    return [path.removesuffix(".mpy") + ending for path in files if path.endswith(".mpy") for ending in ("", ".py")]


def _refuse_strangers(present: dict[str, str], ours: dict[str, str], wanted: dict[str, str]) -> None:
    for path, found in present.items():
        is_ours = path == MANIFEST or any(own == path or own.startswith(f"{path}/") for own in ours)
        if not is_ours and found != wanted.get(path):
            raise Failure(
                f"the board's {path} is not Tableside's, and is in the way; "
                f"keep a copy with `mpremote cp -r :{path} .`, then `mpremote rm -r :{path}`"
            )
