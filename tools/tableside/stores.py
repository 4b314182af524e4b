"""Everything under /data, on a board or in the simulator's flash file. Paths begin with `data/`."""

import argparse
import contextlib
from collections.abc import Container, Iterator
from pathlib import Path, PurePosixPath
from typing import Protocol

from littlefs import LittleFSError

from .build import Files
from .errors import Failure, NoRoom
from .remote.connection import Connection
from .simulator.flash import Flash
from .simulator.flash_lock import claimed

_DATA = "data"
_ARRIVING, _LEAVING = "tableside-data.new", "tableside-data.old"


class Store(Protocol):
    def read(self) -> Files: ...

    def change(self, before: Files, after: Files) -> None:
        """Write the files that differ, each whole or not at all, and remove those that are gone."""

    def replace(self, files: Files) -> None:
        """Keep only these. If they do not fit, nothing changes."""


@contextlib.contextmanager
def open_store(arguments: argparse.Namespace, must_exist: bool = True) -> Iterator[Store]:
    """Nobody else changes the store until the `with` ends."""
    with contextlib.ExitStack() as held:
        if not arguments.flash:
            yield _BoardStore(held.enter_context(Connection(arguments.port)))
            return
        if must_exist:
            Flash.load(arguments.flash)  # A missing file gets no lock files beside it.
        refusal = None
        try:
            held.enter_context(claimed(arguments.flash, briefly=True))
        except (Failure, OSError) as error:  # A file that a simulator has, or a read-only one, can still be read.
            refusal = error
        yield _FileStore(arguments.flash, Flash.load(arguments.flash, must_exist), refusal)


class _FileStore:
    def __init__(self, path: Path, flash: Flash, refusal: Exception | None) -> None:
        self._path, self._flash, self._refusal = path, flash, refusal

    def read(self) -> Files:
        return self._flash.files(f"{_DATA}/")

    def change(self, before: Files, after: Files) -> None:
        self._keep(_without(self._flash.files(), before.keys() - after.keys()) | _changed(before, after))

    def replace(self, files: Files) -> None:
        self._keep(_without(self._flash.files(), self.read()) | files)

    def _keep(self, files: Files) -> None:
        if self._refusal:
            raise self._refusal
        try:
            self._flash = Flash.holding(files)
        except LittleFSError:
            raise Failure(f"{self._path} has no room, and is left as it was; name a new flash file") from None
        self._flash.store(self._path)


class _BoardStore:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def read(self) -> Files:
        return self._connection.read_folder(_DATA)

    def change(self, before: Files, after: Files) -> None:
        changed, gone = _changed(before, after), sorted(before.keys() - after.keys())
        if changed:
            with self._staging(changed) as staged:
                self._connection.call("make_folders", _folders(changed))
                self._connection.call("rearrange", [], list(zip(staged, changed, strict=True)))
        if gone:
            self._connection.call("rearrange", gone, [])

    def replace(self, files: Files) -> None:
        """Without room for both, the old files go first, and come back if the new ones do not fit even then."""
        try:
            self._swap_in(files)
        except NoRoom:
            old = self.read()
            self._connection.call("remove_tree", _DATA)
            try:
                self._swap_in(files)
            except NoRoom:
                self._swap_in(old)
                raise

    def _swap_in(self, files: Files) -> None:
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


def _changed(before: Files, after: Files) -> Files:
    """What differs, in the order to write it. No file may refer to one that a power cut could leave unwritten."""
    paths = [path for path in sorted(after) if before.get(path) != after[path]]
    paths.sort(key=lambda path: (not path.startswith("data/settings/people"), not path.startswith("data/history")))
    return {path: after[path] for path in paths}


def _without(files: Files, paths: Container[str]) -> Files:
    return {path: data for path, data in files.items() if path not in paths}


def _folders(files: Files) -> list[str]:
    """The folders that these files need, parents first."""
    return sorted({str(folder) for path in files for folder in PurePosixPath(path).parents} - {"."})
