"""Everything under /data, on a board or in the simulator's flash file. Paths begin with `data/`."""

import argparse
import contextlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Protocol

from littlefs import LittleFSError

from .build import Files
from .errors import Failure
from .remote.connection import Connection
from .simulator.flash import Flash
from .simulator.flash_lock import claimed

_DATA = "data"
_ARRIVING, _LEAVING = "tableside-data.new", "tableside-data.old"


class Store(Protocol):
    def read(self) -> Files: ...

    def update(self, files: Files) -> None:
        """Write these, each whole or not at all, and keep the rest."""

    def replace(self, files: Files) -> None:
        """Keep only these. Until they have all arrived, nothing changes."""


@contextlib.contextmanager
def open_store(arguments: argparse.Namespace, must_exist: bool = True) -> Iterator[Store]:
    if arguments.flash:
        yield _FlashFile(arguments.flash, must_exist)
    else:
        with Connection(arguments.port) as connection:
            yield _Board(connection)


class _FlashFile:
    def __init__(self, path: Path, must_exist: bool) -> None:
        self._path, self._flash = path, Flash.load(path, must_exist)

    def read(self) -> Files:
        return self._flash.files(f"{_DATA}/")

    def update(self, files: Files) -> None:
        try:
            self._flash.add(files)
        except LittleFSError:
            raise Failure(f"{self._path} has no room, and is left as it was; name a new flash file") from None
        with claimed(self._path):
            self._flash.store(self._path)

    def replace(self, files: Files) -> None:
        old = self.read()
        self._flash = Flash.holding({path: data for path, data in self._flash.files().items() if path not in old})
        self.update(files)


class _Board:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def read(self) -> Files:
        return self._connection.read_folder(_DATA)

    def update(self, files: Files) -> None:
        if files:
            with self._staging(files) as staged:
                self._connection.call("make_folders", _folders(files))
                self._connection.call("rearrange", [], list(zip(staged, files, strict=True)))

    def replace(self, files: Files) -> None:
        with self._staging(files):
            self._connection.call("swap_in", _ARRIVING, _DATA, _LEAVING)

    @contextlib.contextmanager
    def _staging(self, files: Files) -> Iterator[Files]:
        """Copy the files beside /data, and clear them away afterwards: left there, they could fill the flash."""
        connection = self._connection
        staged = {_ARRIVING + path.removeprefix(_DATA): data for path, data in files.items()}
        connection.call("remove_tree", _ARRIVING)
        try:
            connection.call("make_folders", [_ARRIVING, *_folders(staged)])
            if staged:
                connection.copy(staged)
            connection.verify(staged)
            yield staged
        finally:
            with contextlib.suppress(Failure):
                connection.call("remove_tree", _ARRIVING)


def _folders(files: Files) -> list[str]:
    """Each after the one that holds it."""
    return sorted({str(folder) for path in files for folder in PurePosixPath(path).parents} - {"."})
