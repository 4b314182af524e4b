"""A backup: a zip of everything under /data, with a list of the files' SHA-256 digests."""

import hashlib
import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from .build import Files
from .errors import BadInput
from .host_files import MB, read_at_most

_CONTENTS = "tableside-backup.json"
_VERSION = 1
_PATH = re.compile(r"data(/(?!\.\.?(/|$))[^/\\:\0]+){1,8}")
_LONGEST_PATH_BYTES = 255
_MOST_BYTES = 3 * MB  # A Pico 2's whole filesystem.
_MOST_FILES = 2000

# Gives the file at a path, relative to the list. It may stop after the given number of bytes.
_Fetch = Callable[[str, int], bytes]


def pack(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_CONTENTS, json.dumps({"version": _VERSION, "files": _digests(files)}, indent=1))
        for path, data in files.items():
            archive.writestr(path, data)
    return buffer.getvalue()


def read(path: Path) -> Files:
    """The files of a backup that is whole: as it was made, unpacked into a folder, or zipped again from one."""
    if not path.is_file() and not path.is_dir():
        raise BadInput(f"there is no backup {path}; `tableside backup` makes one")
    try:
        fetch = _from_folder(path) if path.is_dir() else _from_zip(read_at_most(path, 2 * _MOST_BYTES, "a backup"))
        contents = json.loads(fetch(_CONTENTS, MB))
        if contents["version"] > _VERSION:
            raise BadInput(f"{path} was made by a newer Tableside; restore it with that version")
        return _listed_files(dict(contents["files"]), fetch)
    except (KeyError, TypeError, RecursionError, json.JSONDecodeError):
        fault = f"its {_CONTENTS} is damaged"
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError) as error:
        fault = str(error) or "it is cut short"
    raise BadInput(f"{path} is not a whole Tableside backup ({fault}), so nothing was changed; use another")


def _from_folder(folder: Path) -> _Fetch:
    lists = list(folder.glob(_CONTENTS)) or list(folder.glob(f"*/{_CONTENTS}"))
    root = Path(_only([str(found) for found in lists])).parent

    def fetch(name: str, most: int) -> bytes:
        if not (root / name).is_file():
            raise ValueError(f"{name} is missing")
        with (root / name).open("rb") as file:
            return file.read(most)

    return fetch


def _from_zip(data: bytes) -> _Fetch:
    archive = zipfile.ZipFile(io.BytesIO(data))
    entries = {entry.filename.replace("\\", "/"): entry for entry in archive.infolist()}  # As PowerShell 5 zips.
    lists = [_CONTENTS] if _CONTENTS in entries else [name for name in entries if name.endswith(f"/{_CONTENTS}")]
    root = _only(lists).removesuffix(_CONTENTS)

    def fetch(name: str, most: int) -> bytes:
        entry = entries.get(root + name)
        if not entry:
            raise ValueError(f"{name} is missing")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # Others unpack with no limit.
            raise ValueError("its compression is unusual: unpack it, and name the folder")
        with archive.open(entry) as file:
            return file.read(most)

    return fetch


def _only(lists: list[str]) -> str:
    if len(lists) != 1:
        raise ValueError(f"it holds {len(lists)} backups" if lists else f"it has no {_CONTENTS}")
    return lists[0]


def _listed_files(digests: dict[str, str], fetch: _Fetch) -> Files:
    """Whatever else is there, such as a .DS_Store, is left out."""
    if len(digests) > _MOST_FILES:
        raise ValueError(f"it lists over {_MOST_FILES:,} files")
    files, room = {}, _MOST_BYTES
    for name in digests:
        if not _PATH.fullmatch(name) or len(name.encode()) > _LONGEST_PATH_BYTES:
            raise ValueError(f"no device has a file called {name[:60]!r}")
        for folder in map(str, PurePosixPath(name).parents):
            if folder in digests:
                raise ValueError(f"{folder} is both a file and a folder")
    for name, digest in digests.items():
        files[name] = fetch(name, room + 1)
        room -= len(files[name])
        if room < 0:
            raise ValueError("it holds more than any Pico can")
        if hashlib.sha256(files[name]).hexdigest() != digest:
            raise ValueError(f"{name} was altered")
    return files


def _digests(files: Files) -> dict[str, str]:
    return {path: hashlib.sha256(data).hexdigest() for path, data in files.items()}
