"""Files that are whole or absent, whenever the power goes, and the frame that proves it."""

import errno
import os
import struct
from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Notify = Callable[[str, str], None]  # Tells the table of a fault: a title, and a sentence or two.

VERSION = 1

# No version may change the frame: it is how an older one recognises a newer one's save.
_MAGIC = const(b"TS")
_HEAD = const(">2sBI")
_HEAD_BYTES = const(7)


class Damaged(ValueError):
    """The message completes "the save was ..."."""


class TooNew(Exception):
    pass


def seal(number: int, payload: bytes) -> bytes:
    body = struct.pack(_HEAD, _MAGIC, VERSION, number) + payload
    return body + struct.pack(">I", crc32(body))


def unseal(data: bytes) -> tuple[int, bytes]:
    """The number and payload that were sealed."""
    if not data:
        raise Damaged("empty")
    if len(data) < _HEAD_BYTES + 4 or data[-4:] != struct.pack(">I", crc32(data[:-4])):
        raise Damaged("damaged")
    magic, version, number = struct.unpack(_HEAD, data[:_HEAD_BYTES])
    if magic != _MAGIC:
        raise Damaged("damaged")
    if version > VERSION:
        raise TooNew
    return number, data[_HEAD_BYTES:-4]


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def read(path: str) -> bytes | None:
    """None if there is no such file."""
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError as error:
        if error.args[0] == errno.ENOENT:
            return None
        raise Damaged("unreadable")


def overwrite(path: str, data: bytes) -> None:
    """For a file that exists. littlefs keeps the old contents until the close commits the new."""
    with open(path, "wb") as file:
        file.write(data)


def write(path: str, data: bytes) -> None:
    """Creating a file commits it empty first, so a new one gets its name only when it is whole."""
    if exists(path):
        overwrite(path, data)
        return
    folder = path[: path.rfind("/")]
    make_folder(folder)
    overwrite(folder + "/new", data)
    os.rename(folder + "/new", path)


def make_folder(path: str) -> None:
    if path and not exists(path):
        make_folder(path[: path.rfind("/")])
        os.mkdir(path)
