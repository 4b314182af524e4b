"""Putting Tableside on a board, with the MicroPython that is there.

Everything that can be refused is refused before the first write. Then the old image is unhooked, the new one and the
files are written, and it is hooked in last. Each stage writes only what differs, so a second run finishes a first.
"""

from typing import Any, NamedTuple

from .. import binary_info, picos
from ..boards import Board
from ..build import MANIFEST, Files, device_files, digest, image_record, listed_files, modules, size_report
from ..errors import Failure
from ..freezing import image as images
from ..freezing.structures import SECTOR, Unsuitable, whole_sectors
from ..simulator.sandbox import Sandbox
from .connection import Connection
from .sectors import Sectors, sectors_of

_INLINE_BYTES = 512  # littlefs keeps a file of up to this size in its folder, and a larger one in blocks.
_BYTES_A_BLOCK = SECTOR - 8  # On average. The rest links it to earlier ones.


class _FlashChanges(NamedTuple):
    """The sectors of each stage, in the order to write them."""

    unhook: dict[int, bytes]
    image: dict[int, bytes]
    hook: dict[int, bytes]


class _FileChanges(NamedTuple):
    """`room` is the bytes that they leave free, and is negative if they do not fit."""

    remove: list[str]
    copy: Files
    room: int


def install(connection: Connection, board: Board) -> None:
    print(f"Checking the board on {connection.port}")
    about, sectors = connection.call("describe"), Sectors(connection)
    if complaint := picos.too_old(about["micropython"]):
        raise Failure(f"{complaint}: hold BOOTSEL, plug in, and copy its UF2 over")
    try:
        info = binary_info.read(sectors.first_bytes)
    except ValueError as fault:
        raise _unsuitable(f"is not an official build ({fault})") from None
    filesystem, start = info.filesystem.start, whole_sectors(info.end)
    found = sectors.first_bytes(start + images.HEADER_BYTES)
    old_hooks = images.in_place(found[: info.end], images.listed_hooks(found[start:]))
    stock = images.unhooked(found[:start], old_hooks)
    try:
        image = images.freeze(stock[: info.end], modules(board, about["has_radio"]), filesystem)
    except Unsuitable as fault:
        raise _unsuitable(str(fault), info.board) from None
    print(f"The image is {size_report(len(image.data), about['has_radio'])}")

    files, to_files = _files_that_fit(connection, board, about["has_radio"], image_record(image, stock))
    to_flash = _flash_changes(sectors, stock, old_hooks, image)
    if not any((*to_flash, to_files.remove, to_files.copy)):
        print(f"Nothing has changed: the {board['name']} board's install is whole")
        return
    if any(to_flash) and not sectors.can_be_written(filesystem):
        raise _unsuitable("cannot write the flash outside its filesystem", info.board)

    print("Installing. Keep the board plugged in", flush=True)
    # The running MicroPython reads its qstrs from the old image until a soft reset. Each stage starts with one.
    sectors.write(to_flash.unhook, filesystem, "Unhooking the old program")
    sectors.write(to_flash.image, filesystem, "Writing the program")
    if to_files.remove:
        connection.call("rearrange", to_files.remove, [])
    if to_files.copy:
        connection.copy(to_files.copy)
        connection.verify(to_files.copy)
    if sectors.differing(to_flash.image):
        raise Failure("the program did not arrive whole; repeat the command, with another cable if it recurs")
    sectors.write(to_flash.hook, filesystem, "Hooking the program in")
    print(f"Verified the program and {len(files)} files for the {board['name']} board")


def _unsuitable(fault: str, sdk_name: str = "") -> Failure:
    return Failure(f"the board's MicroPython {fault}; install {picos.suitable(sdk_name)}, which keeps saved games")


def _flash_changes(
    sectors: Sectors, stock: bytes, old_hooks: tuple[images.Hook, ...], image: images.Image
) -> _FlashChanges:
    plain, hooked = sectors_of(stock), sectors_of(images.hooked(stock, image.hooks))
    hook = {at: hooked[at] for at in images.sectors_in_order(image.hooks)}
    changed = sectors.differing(sectors_of(image.data, image.start))
    if not changed:
        return _FlashChanges({}, {}, sectors.differing(hook))
    return _FlashChanges({at: plain[at] for at in reversed(images.sectors_in_order(old_hooks))}, changed, hook)


def _files_that_fit(
    connection: Connection, board: Board, has_radio: bool, image: dict[str, Any]
) -> tuple[Files, _FileChanges]:
    """Saved games come before translations, which never begin to use the room that is kept for the game in play."""
    whole, english = (device_files(board, has_radio, image, is_translated) for is_translated in (True, False))
    changes = _file_changes(connection, whole)
    arriving = (whole.keys() - english.keys()) & (changes.copy.keys() - set(changes.remove))
    if changes.room >= (SECTOR * Sandbox().load("firmware.storage.history").RESERVE if arriving else 0):
        return whole, changes
    changes = _file_changes(connection, english)
    if changes.room < 0:
        raise Failure(
            f"the board's flash is full, and {-changes.room // 1024} KB more is needed; "
            "export its games and choose History, Make room on it, or remove files of your own with `mpremote rm`"
        )
    print("The flash is too full for other languages than English. Once you have made room, repeat the command")
    return english, changes


def _file_changes(connection: Connection, files: Files) -> _FileChanges:
    """Old files go before new ones come, since saved games may have filled the rest.

    The manifest says which files are Tableside's. So it goes last and comes first, and a second run knows its own.
    """
    ours = listed_files(connection.read(MANIFEST).get(MANIFEST))
    stale = sorted(ours.keys() - files.keys())
    found = connection.call("survey", list(files), stale)
    copy = {path: data for path, data in files.items() if found["digests"].get(path) != digest(data)}
    for path in copy.keys() & found["digests"].keys():
        if path not in ours and path != MANIFEST:
            raise Failure(
                f"the board's {path} is not Tableside's, and is in the way; "
                f"keep a copy with `mpremote cp -r :{path} .`, then `mpremote rm -r :{path}`"
            )
    remove = [path for path in (*stale, *reversed(copy)) if path in found["sizes"]]
    freed = sum(_room_for(found["sizes"][path]) for path in remove)
    return _FileChanges(remove, copy, found["free"] + freed - sum(_room_for(len(data)) for data in copy.values()))


def _room_for(size: int) -> int:
    return SECTOR * -(-size // _BYTES_A_BLOCK) if size > _INLINE_BYTES else 0
