"""Changing the history. A file is written anew a piece at a time, and replaces the old one only when whole."""

import os
import struct
from binascii import crc32

from micropython import const

from . import files
from .history import FRAME_BYTES, GAMES_A_PAGE, HEAD, HEAD_BYTES, HIDDEN, PLAYER_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Mapping

    from .history import History, Record

KEPT = const(500)

_PAGE_BYTES = const(4080)  # One flash block.
_COPIED_BYTES = const(128)


def append(history: "History", record: "Record", pieces: "Iterable[bytes]") -> None:
    """The file's earlier games are copied as bytes: twenty Records would leave no room to open two files.

    Here and below, `pieces` is gone through more than once.
    """
    pages = history.pages()
    count, shown, used = _measure(history.records(pages[-1]) if pages else [])
    if 0 < count < GAMES_A_PAGE and FRAME_BYTES + used + _size(record, pieces) <= _PAGE_BYTES:
        sources = [_copied(history.path(pages[-1]), used), _packed(record, pieces)]
        _write(history, pages[-1], shown + (not record.flags & HIDDEN), sources)
        return
    _drop_the_oldest(history)
    write(history, pages[-1] + 1 if pages else 0, [record], {record: pieces})


def replace(history: "History", record: "Record", pieces: "Iterable[bytes] | None" = None) -> None:
    """Write back a record that was read and changed. Without `pieces`, it keeps those that it had."""
    records = [record if other.id == record.id else other for other in history.records(record.page)]
    if record in records:
        write(history, record.page, records, {record: pieces} if pieces else {})


def write(history: "History", page: int, records: "list[Record]", new: "Mapping[Record, Iterable[bytes]]") -> None:
    """Records that are not in `new` keep the pieces that they were read with."""
    sources = (_packed(record, new.get(record) or list(history.pieces(record))) for record in records)
    _write(history, page, len([record for record in records if not record.flags & HIDDEN]), sources)


def _write(history: "History", page: int, shown: int, sources: "Iterable[Iterator[bytes]]") -> None:
    files.make_folder(history.folder)
    arriving = history.folder + "/new"
    if files.exists(arriving):  # Left by a power cut. It may be holding the flash's last free block.
        os.remove(arriving)
    head = files.seal(shown, b"")[:FRAME_BYTES]
    with open(arriving, "wb") as file:
        file.write(head)
        crc = crc32(head)
        for source in sources:
            for data in source:
                file.write(data)
                crc = crc32(data, crc)
        file.write(struct.pack(">I", crc))
    os.rename(arriving, history.path(page))


def _measure(records: "list[Record]") -> tuple[int, int, int]:
    """How many there are, how many are not hidden, and their bytes."""
    return len(records), sum([not it.flags & HIDDEN for it in records]), sum([it.size for it in records])


def _copied(path: str, length: int) -> "Iterator[bytes]":
    with open(path, "rb") as file:
        file.seek(FRAME_BYTES)
        for at in range(0, length, _COPIED_BYTES):
            yield file.read(min(_COPIED_BYTES, length - at))


def _size(record: "Record", pieces: "Iterable[bytes]") -> int:
    return HEAD_BYTES + PLAYER_BYTES * len(record.players) // 3 + sum([2 + len(piece) for piece in pieces])


def _packed(record: "Record", pieces: "Iterable[bytes]") -> "Iterator[bytes]":
    seats = len(record.players) // 3
    about = (record.id, record.minutes, record.evening, record.code, record.game_key, record.flags)
    yield struct.pack(HEAD + "HBi" * seats, _size(record, pieces), seats, *(about + record.players))
    for piece in pieces:
        yield files.join([piece])


def _drop_the_oldest(history: "History") -> None:
    """Remove the oldest files, as long as that leaves at least KEPT games."""
    counts = [(page, min(GAMES_A_PAGE, history.frame(page)[1])) for page in history.pages()]
    count = sum([shown for _, shown in counts])
    for page, shown in counts:
        if count - shown < KEPT:
            break
        os.remove(history.path(page))
        count -= shown
    if count >= KEPT:
        history.notify("History is full", f"It keeps {KEPT} games, and is dropping the oldest. Export to keep them.")
