"""Finished games as records, in numbered files of about one flash block. docs/saves.md has the layout.

A file is written anew under another name, and replaces the old one only when whole.
"""

import os
import struct
from binascii import crc32
from hashlib import sha256

from micropython import const

from . import files
from .damage import keep_games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from .files import Notify

# A record's flags. One that is hidden keeps its place and its date, in case it comes back.
REOPENED = const(1)  # It is on the table again, and unfinished.
REMOVED = const(2)
HIDDEN = const(3)
HIGHEST_WINS = const(4)
BY_PLACE = const(8)  # The game has no rounds, and so may have given its winner no score.
IGNORED = const(16)  # Kept out of the standings.
AS_SCORED = const(32)  # The body is lines of JSON, and not a packed match.
CORRECTED = const(64)  # In the history alone, so the journal may still hold it as it was entered.

# A player's place, with these beside it.
PLACE = const(63)
PARTIAL = const(64)  # The total is not that of a whole game.

SUMS = "/sums"  # Standings that were added up. They can be made again, so they are outside /data and its backups.
DIGEST_BYTES = const(8)

_HEAD = const(">HB4sIHBIB")
_HEAD_BYTES = const(17)  # After the length.
_PLAYER_BYTES = const(7)
_PAGE_BYTES = const(4085)  # With its frame, one flash block.
_PIECE_BYTES = const(512)  # Beside a large game, the heap may have no room for a whole file.
_INLINE_BYTES = const(512)  # littlefs gives a file up to this size no block of its own.
RESERVE = const(24)  # Blocks kept free for the largest game's journal, and for an upgrade.
_SUMS_BLOCKS = const(5)  # About what one file of sums and its folder take.


class Record:
    """`players` holds each seat's person, place and total in turn, which is all that standings need.

    `minutes` is the date, or 0. `code` is the game's in the list of games, and `key` stands for its public name.
    """

    page = -1  # Where it was read.

    def __init__(self, head: tuple[bytes, int, int, int, int, int], players: tuple[int, ...], body: bytes) -> None:
        self.id, self.minutes, self.evening, self.code, self.key, self.flags = head
        self.players = players
        self.body = body

    def line_up(self) -> list[int]:
        return list(self.players)[::3]

    def size(self) -> int:
        """With its length and its checksum."""
        return 2 + _HEAD_BYTES + _PLAYER_BYTES * len(self.players) // 3 + len(self.body) + 4

    def pieces(self) -> tuple[bytes, bytes, bytes]:
        """Its bytes, without a copy of the body."""
        seats = len(self.players) // 3
        fields = (self.size() - 2, seats, self.id, self.minutes, self.evening, self.code, self.key, self.flags)
        head = struct.pack(_HEAD + "HBi" * seats, *(fields + self.players))
        return head, self.body, struct.pack(">I", crc32(self.body, crc32(head)))


class Stored:
    """A record that is only to be written back. It is far quicker to make, and smaller."""

    def __init__(self, part: bytes) -> None:
        self.flags, self._part = part[_HEAD_BYTES - 1], part

    def pieces(self) -> tuple[bytes, ...]:
        return struct.pack(">H", len(self._part)), self._part


class Page:
    """One file's records. Each is made when it is asked for: together they would take three times the file's size."""

    def __init__(self, number: int, parts: list[bytes]) -> None:
        self._number, self._parts = number, parts

    def __len__(self) -> int:
        return len(self._parts)

    def __getitem__(self, index: int) -> Record:
        return self._record(self._parts[index])

    def __iter__(self) -> "Iterator[Record]":
        return map(self._record, self._parts)

    def where(self, mask: int, flags: int) -> "Page":
        """Those records that have just these `flags`, among those in `mask`."""
        return Page(self._number, [part for part in self._parts if part[_HEAD_BYTES - 1] & mask == flags])

    def find(self, game_id: bytes) -> Record | None:
        for part in self._parts:
            if part.startswith(game_id, 1):
                return self._record(part)
        return None

    def stored(self, changed: Record | None = None) -> "list[Record | Stored]":
        """To be written back, with this one in the place of its old self."""
        return [changed if changed and part.startswith(changed.id, 1) else Stored(part) for part in self._parts]

    def newest(self) -> int:
        """The latest date of any."""
        return int.from_bytes(max([part[5:9] for part in self._parts] + [b""]), "big")

    def _record(self, part: bytes) -> Record:
        players = struct.unpack_from(b">" + b"HBi" * part[0], part, _HEAD_BYTES)
        body = part[_HEAD_BYTES + _PLAYER_BYTES * part[0] : -4]
        record = Record(struct.unpack_from(">4sIHBIB", part, 1), players, body)
        record.page = self._number
        return record


class History:
    """`refused` is how many games were waiting when there was last no room for one. Making one reads nothing.

    `digests` are those of the first files, end to end, and `newest` has some files' latest dates. A change to a file
    drops what they say of it.
    """

    def __init__(self, notify: "Notify") -> None:
        self._notify = notify
        self._folder = ""
        self._pages: list[int] = []
        self._frames: dict[int, int] = {}
        self.digests = b""
        self.newest: dict[int, int] = {}
        self.refused = 0

    def pages(self) -> list[int]:
        """Oldest first. The list is the caller's own."""
        if not self._folder:
            self._open("/data/history")
            seems_newer = self._pages and self.frame(self._pages[-1])[0] > files.VERSION
            if seems_newer and _format_of(self.read(self._pages[-1])):
                self._open(f"/data/history-v{files.VERSION}")  # The newer version finds its own untouched.
        return self._pages[:]

    def path(self, page: int) -> str:
        return f"{self._folder}/{page}"

    def frame(self, page: int) -> tuple[int, int, int]:
        """A file's format, and how many of its games are removed and how many shown, unchecked."""
        if page not in self._frames:
            try:
                with open(self.path(page), "rb") as file:
                    head = file.read(7) + bytes(7)
            except OSError:
                head = bytes(7)
            self._frames[page] = head[2] << 16 | head[4] << 8 | head[6]  # A small integer takes no memory.
        frame = self._frames[page]
        return frame >> 16, frame >> 8 & 255, frame & 255

    def digest(self, page: int) -> bytes:
        """Of a file's number and bytes. Its own CRC-32 is of records with theirs, and misses one change in 65,536."""
        path = self.path(page)
        found, piece = sha256(path.encode()), memoryview(bytearray(_PIECE_BYTES))
        try:
            with open(path, "rb") as file:
                while size := file.readinto(piece):
                    found.update(piece[:size])
        except OSError:
            pass  # It then matches no sums of a file that could be read.
        return found.digest()[:DIGEST_BYTES]

    def digest_a_file(self) -> bool:
        """Add one to `digests`, and return whether any was lacking. The last file is still open, and gets none."""
        lacking = self.pages()[len(self.digests) // DIGEST_BYTES : -1]
        if lacking:
            self.digests += self.digest(lacking[0])
        return bool(lacking)

    def page(self, page: int) -> Page:
        """Hidden records too. Any that are damaged are reported, and the file is rewritten without them."""
        try:
            found = files.read_parts(self.path(page), 0, _as_a_part)
            if found and files.version_of(found[0]) == files.VERSION:
                return Page(page, found[1])
        except ValueError:
            pass  # It may only be of another format, or hold a very long record.
        data = self.read(page)
        if page not in self._pages or _format_of(data) not in (0, files.VERSION):
            return Page(page, [])
        parts = _whole_parts(data)
        if not _format_of(data) or 11 + sum([2 + len(part) for part in parts]) != len(data):
            self.give_up(page, data, list(Page(page, parts)))
        return Page(page, parts)

    def read(self, page: int) -> bytes:
        try:
            return files.read(self.path(page)) or b""
        except files.Damaged:
            return b""

    def give_up(self, page: int, data: bytes, whole: list[Record]) -> None:
        """Keep only the `whole` records of a damaged file, and set a copy of it aside."""
        try:
            keep_games(self._notify, self.path(page), data, len(whole))
            self.write(page, whole)
        except OSError:
            pass  # It is reported again the next time that it is read.

    def find(self, game_id: bytes, pages: list[int]) -> Record | None:
        for page in reversed(pages):
            record = self.page(page).find(game_id) if files.contains(self.path(page), game_id) else None
            if record:
                return record
        return None

    def append(self, record: Record) -> bool:
        """Return whether there was room."""
        last = self.pages()[-1] if self.pages() else -1
        if last >= 0 and self._size(last) + record.size() <= _PAGE_BYTES + 11:
            self.write(last, self.page(last).stored() + [record])
        elif last < 0 or _free_blocks() > 0 or _make_way():
            self.write(last + 1, [record])
        else:
            return False
        return True

    def replace(self, record: Record) -> None:
        """Write back a record that was read and changed."""
        self.write(record.page, self.page(record.page).stored(record))

    def set_dates(self, page: int, date_of: "Callable[[Record], int]") -> int:
        """Give each record the date that `date_of` has for it, unless that is 0. Return how many got one."""
        records, count = self.page(page), 0
        stored = records.stored()
        for at, record in enumerate(records):
            record.minutes = date_of(record)
            if record.minutes:
                stored[at], count = Stored(b"".join(record.pieces())[2:]), count + 1
        if count:
            self.write(page, stored)
        return count

    def write(self, page: int, records: "Sequence[Record | Stored]", name: str = "") -> None:
        """With no records, the file goes."""
        self._frames.pop(page, None)
        self.newest.pop(page, None)
        self.digests = self.digests[: DIGEST_BYTES * len([other for other in self._pages if other < page])]
        if not records:
            if files.exists(self.path(page)):
                os.remove(self.path(page))
            self._pages.remove(page)
            return
        removed = len([record for record in records if record.flags & REMOVED])
        shown = len([record for record in records if not record.flags & HIDDEN])
        arriving = self._folder + "/new"
        files.make_folder(self._folder)
        if files.exists(arriving):  # Left by a power cut. It may be holding the flash's last free block.
            os.remove(arriving)
        pieces = (piece for record in records for piece in record.pieces())
        files.overwrite(arriving, files.seal(removed << 16 | shown, pieces))
        os.rename(arriving, self.path(page) + name)
        if page not in self._pages:
            self._pages.append(page)

    def close_up(self, page: int, following: int) -> bool:
        """Move the games of the `following` file into this one, if they fit. Return whether they did.

        Both files' games are first written under both numbers, which `_open` takes as a move to be finished.
        """
        if self._size(page) + self._size(following) > _PAGE_BYTES + 22:
            return False
        self.write(page, self.page(page).stored() + self.page(following).stored(), f"+{following}")
        self._open(self._folder)
        return True

    def spare_blocks(self) -> int:
        """How many more files there is room for, if the sums made way. It looks through the flash, and so is slow."""
        sizes = [os.stat(path)[6] for path in _sums()]
        return _free_blocks() + sum([size // _PAGE_BYTES + 1 for size in sizes if size > _INLINE_BYTES])

    def has_room_for_sums(self) -> bool:
        return _free_blocks() > _SUMS_BLOCKS

    def _size(self, page: int) -> int:
        return os.stat(self.path(page))[6] if files.exists(self.path(page)) else 0

    def _open(self, folder: str) -> None:
        pages = set()
        for name in os.listdir(folder) if files.exists(folder) else ():
            page, _, moved = name.partition("+")
            if moved:
                if files.exists(f"{folder}/{moved}"):
                    os.remove(f"{folder}/{moved}")
                os.rename(f"{folder}/{name}", f"{folder}/{page}")
                self._open(folder)
                return
            if page.isdigit():
                pages.add(int(page))
        self._folder, self._pages, self._frames = folder, sorted(pages), {}
        self.digests, self.newest = b"", {}


def _free_blocks() -> int:
    """Besides the reserve."""
    blocks, free = os.statvfs("/")[2:4]  # It counts each folder twice, so on a full flash `free` wraps round.
    return (free if 0 <= free <= blocks else 0) - RESERVE


def _sums() -> list[str]:
    return [f"{SUMS}/{name}" for name in os.listdir(SUMS)] if files.exists(SUMS) else []


def _make_way() -> bool:
    """Remove the sums, and return whether that leaves room for a new file."""
    if files.exists(SUMS):
        for path in _sums() + [SUMS]:
            os.remove(path)
    return _free_blocks() > 0


def _format_of(data: bytes) -> int:
    """0 if the file is damaged."""
    try:
        files.check(data)
    except files.Damaged:
        return 0
    except files.TooNew:
        pass
    return files.version_of(data)


def _as_a_part(_: int, part: bytes) -> bytes:
    if not part or len(part) <= _HEAD_BYTES + _PLAYER_BYTES * part[0] + 4:
        raise ValueError
    return part


def _whole_parts(data: bytes) -> list[bytes]:
    """Whatever has a good checksum of its own is a record, wherever it starts."""
    parts, at = [], 7
    while at + _HEAD_BYTES < len(data):
        stop = at + (data[at] << 8 | data[at + 1]) - 2
        fits = at + 2 + _HEAD_BYTES + _PLAYER_BYTES * data[at + 2] < stop <= len(data) - 4
        if fits and data[stop : stop + 4] == struct.pack(">I", crc32(data[at:stop])):
            parts.append(data[at + 2 : stop + 4])
            at = stop + 4
        else:
            at += 1
    return parts
