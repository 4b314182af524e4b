"""Finished games, in numbered files of up to twenty. docs/saves.md has the layout.

A file is written anew a piece at a time, and replaces the old one only when whole.
"""

import errno
import os
import struct
from binascii import crc32

from micropython import const

from . import files
from .damage import give_up_games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Mapping
    from typing import IO

    from .files import Notify

# A record's flags. One that is hidden keeps its place and its date, in case it comes back.
REOPENED = const(1)
REMOVED = const(2)
HIDDEN = const(3)
HIGHEST_WINS = const(4)
BY_PLACE = const(8)  # The game has no rounds, and so may have given its winner no score.

GAMES_A_PAGE = const(20)
HEAD = const(">HB4sIHBHB")
HEAD_BYTES = const(17)
PLAYER_BYTES = const(7)
FRAME_BYTES = const(7)  # Before the first record.

_PIECE_BYTES = const(512)
KEPT = const(500)

_PAGE_BYTES = const(4080)  # One flash block.
_COPIED_BYTES = const(128)


class Record:
    """What standings need of a game. The rest is in its `pieces`, which follow it in the file.

    `minutes` is the date, or 0. `game_key` stands for the game's public name. `code` is its line in the
    list of games, or 0 for a game filed by format version 1. `players` holds each seat's person,
    place and total in turn.
    """

    page = start = -1  # Where it was read.

    def __init__(self, head: bytes, players: tuple[int, ...]) -> None:
        self.size, _, self.id, self.minutes, self.evening, self.code, self.game_key, self.flags = struct.unpack(
            HEAD, head
        )
        self.players = players


class History:
    def __init__(self, notify: "Notify") -> None:
        self.notify = notify
        self.damaged = 0  # Counts the files that have been set aside.
        self.folder = "/data/history"
        try:
            for page in self.pages()[-1:]:
                if self.frame(page)[0] > files.VERSION:
                    self._read(page)
        except files.TooNew:  # The newer version finds its own history untouched when it is installed again.
            self.folder += f"-v{files.VERSION}"
        except ValueError:
            pass  # Reported when it is read.

    def pages(self) -> list[int]:
        names = os.listdir(self.folder) if files.exists(self.folder) else []
        return sorted([int(name) for name in names if name.isdigit()])

    def path(self, page: int) -> str:
        return f"{self.folder}/{page}"

    def frame(self, page: int) -> tuple[int, int]:
        """A file's format, and how many games it shows, unchecked."""
        with open(self.path(page), "rb") as file:
            return struct.unpack_from(">BI", file.read(FRAME_BYTES) + bytes(FRAME_BYTES), 2)

    def records(self, page: int) -> list[Record]:
        """Hidden ones too. A file that is damaged is reported, set aside, and has none."""
        try:
            return self._read(page)
        except ValueError:
            self.give_up(page)
        except files.TooNew:
            pass
        return []

    def find(self, page: int, game_id: bytes) -> Record | None:
        for record in self.records(page):
            if record.id == game_id:
                return record
        return None

    def give_up(self, page: int) -> None:
        self.damaged += 1
        give_up_games(self.notify, self.path(page))

    def pieces(self, record: Record) -> "Iterator[bytes]":
        """The game's JSON, and then each player's. Raises OSError if it is no longer there."""
        with open(self.path(record.page), "rb") as file:
            file.seek(record.start)
            if file.read(HEAD_BYTES)[3:7] != record.id:  # A change to an earlier game has moved it.
                moved = self.find(record.page, record.id)
                if not moved:
                    raise OSError(errno.ENOENT)
                record.start = moved.start
            seats = len(record.players) // 3
            file.seek(record.start + HEAD_BYTES + PLAYER_BYTES * seats)
            for _ in range(1 + seats):
                yield file.read(int.from_bytes(file.read(2), "big"))

    def _read(self, page: int) -> list[Record]:
        try:
            with open(self.path(page), "rb") as file:
                end = _checked_end(file)
                records, at = [], FRAME_BYTES
                while at < end:
                    file.seek(at)
                    head = file.read(HEAD_BYTES)
                    least = HEAD_BYTES + PLAYER_BYTES * head[2]
                    if not least < (head[0] << 8 | head[1]) <= end - at:
                        raise ValueError
                    record = Record(head, struct.unpack(b">" + b"HBi" * head[2], file.read(least - HEAD_BYTES)))
                    record.page, record.start = page, at
                    records.append(record)
                    at += record.size
                return records
        except OSError:
            if files.exists(self.path(page)):
                raise ValueError
            return []


def game_key(game: str) -> int:
    """Of a public name."""
    return crc32(game.encode()) & 0xFFFF


def _checked_end(file: "IO[bytes]") -> int:
    """Where the records end, once the frame's checksum has been checked. A version 1 file has none until upgraded."""
    end = file.seek(0, 2) - 4
    file.seek(0)
    head = file.read(FRAME_BYTES)
    crc = crc32(head)
    for at in range(FRAME_BYTES, end, _PIECE_BYTES):
        crc = crc32(file.read(min(_PIECE_BYTES, end - at)), crc)
    if end < FRAME_BYTES or file.read(4) != struct.pack(">I", crc):
        raise ValueError
    if files.version_of(head) > files.VERSION:
        raise files.TooNew
    return end if files.version_of(head) == files.VERSION else 0


def append(history: History, record: Record, pieces: "Iterable[bytes]") -> None:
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


def replace(history: History, record: Record, pieces: "Iterable[bytes] | None" = None) -> None:
    """Write back a record that was read and changed. Without `pieces`, it keeps those that it had."""
    records = [record if other.id == record.id else other for other in history.records(record.page)]
    if record in records:
        write(history, record.page, records, {record: pieces} if pieces else {})


def write(history: History, page: int, records: list[Record], new: "Mapping[Record, Iterable[bytes]]") -> None:
    """Records that are not in `new` keep the pieces that they were read with."""
    sources = (_packed(record, new.get(record) or list(history.pieces(record))) for record in records)
    _write(history, page, len([record for record in records if not record.flags & HIDDEN]), sources)


def _write(history: History, page: int, shown: int, sources: "Iterable[Iterator[bytes]]") -> None:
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


def _measure(records: list[Record]) -> tuple[int, int, int]:
    """How many there are, how many are not hidden, and their bytes."""
    return len(records), sum([not it.flags & HIDDEN for it in records]), sum([it.size for it in records])


def _copied(path: str, length: int) -> "Iterator[bytes]":
    with open(path, "rb") as file:
        file.seek(FRAME_BYTES)
        for at in range(0, length, _COPIED_BYTES):
            yield file.read(min(_COPIED_BYTES, length - at))


def _size(record: Record, pieces: "Iterable[bytes]") -> int:
    return HEAD_BYTES + PLAYER_BYTES * len(record.players) // 3 + sum([2 + len(piece) for piece in pieces])


def _packed(record: Record, pieces: "Iterable[bytes]") -> "Iterator[bytes]":
    seats = len(record.players) // 3
    about = (record.id, record.minutes, record.evening, record.code, record.game_key, record.flags)
    yield struct.pack(HEAD + "HBi" * seats, _size(record, pieces), seats, *(about + record.players))
    for piece in pieces:
        yield files.join([piece])


def _drop_the_oldest(history: History) -> None:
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
