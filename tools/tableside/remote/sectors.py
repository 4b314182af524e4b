"""A board's flash before its filesystem, a sector at a time. Sectors are named by their offsets."""

import base64
import binascii
from collections.abc import Iterable, Iterator

from tqdm import tqdm

from .. import cache
from ..build import digest
from ..errors import Failure
from ..freezing.structures import SECTOR
from .connection import Connection

_SECTORS_A_STEP = 16  # Of the progress bar. Each step is one run of mpremote.
_SECTORS_A_DUMP = 2  # Their text must fit the board's heap several times over.


class Sectors:
    """Digests travel in place of contents wherever they can: a sector that this computer has seen is not read again."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._digests: dict[int, str] = {}
        self._contents: dict[str, bytes] = {}

    def first_bytes(self, size: int) -> bytes:
        sectors = range(0, size, SECTOR)
        self._learn_digests(sectors)
        for found in {self._digests[at] for at in sectors} - self._contents.keys():
            if data := cache.get(_key(found)):
                self._contents[found] = data
        unseen = {self._digests[at]: at for at in sectors if self._digests[at] not in self._contents}
        for step in _in_steps("Reading MicroPython", list(unseen.values())):
            self._fetch(step)
        return b"".join(self._contents[self._digests[at]] for at in sectors)[:size]

    def differing(self, sectors: dict[int, bytes]) -> dict[int, bytes]:
        self._learn_digests(sectors)
        return {at: data for at, data in sectors.items() if self._digests[at] != digest(data)}

    def can_be_written(self, filesystem: int) -> bool:
        return bool(self._connection.call("is_reachable", filesystem, module="on_flash"))

    def write(self, sectors: dict[int, bytes], filesystem: int, title: str) -> None:
        """In order. The board checks each sector before it erases anything, and reads it back afterwards."""
        for step in _in_steps(title, list(sectors)):
            calls = [(at, filesystem, base64.b64encode(sectors[at]).decode(), digest(sectors[at])) for at in step]
            self._connection.call_each("write", calls, module="on_flash")
            for at in step:
                self._digests.pop(at, None)

    def _learn_digests(self, sectors: Iterable[int]) -> None:
        if unknown := [at for at in sectors if at not in self._digests]:
            found = self._connection.call("digests", [(at, SECTOR) for at in unknown], module="on_flash")
            self._digests.update(zip(unknown, found, strict=True))

    def _fetch(self, sectors: list[int]) -> None:
        calls = [(sectors[first : first + _SECTORS_A_DUMP],) for first in range(0, len(sectors), _SECTORS_A_DUMP)]
        dumps = self._connection.call_each("dump", calls, module="on_flash")
        for at, encoded in zip(sectors, (encoded for dump in dumps for encoded in dump), strict=True):
            try:
                data = base64.b64decode(encoded)
            except binascii.Error:
                data = b""
            if digest(data) != self._digests[at]:
                raise Failure("MicroPython did not arrive whole; repeat the command, with another cable if it recurs")
            self._contents[self._digests[at]] = data
            cache.put(_key(self._digests[at]), data)


def sectors_of(data: bytes, start: int = 0) -> dict[int, bytes]:
    return {start + at: data[at : at + SECTOR].ljust(SECTOR, b"\xff") for at in range(0, len(data), SECTOR)}


def _key(sector_digest: str) -> str:
    return f"sector {sector_digest}"


def _in_steps(title: str, sectors: list[int]) -> Iterator[list[int]]:
    """With a line, and on a terminal a progress bar, if there is more than one."""
    is_long = len(sectors) > _SECTORS_A_STEP
    if is_long:
        print(f"{title}: {len(sectors) * SECTOR // 1024} KB", flush=True)
    with tqdm(
        total=len(sectors), bar_format="{l_bar}{bar}| {remaining}", leave=False, disable=None if is_long else True
    ) as bar:
        for first in range(0, len(sectors), _SECTORS_A_STEP):
            yield (step := sectors[first : first + _SECTORS_A_STEP])
            bar.update(len(step))
