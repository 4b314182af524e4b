"""A backup: a zip of everything under /data, with a list of the files' SHA-256 digests."""

import hashlib
import io
import json
import re
import zipfile
import zlib
from pathlib import Path

from .build import Files
from .errors import BadInput
from .simulator.flash import BLOCK_BYTES, BLOCKS

_CONTENTS = "tableside-backup.json"
_VERSION = 1
_PATH = re.compile(r"data(/(?!\.\.?(/|$))[^/\\:\0]+)+")


def pack(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_CONTENTS, json.dumps({"version": _VERSION, "files": _digests(files)}, indent=1))
        for path, data in files.items():
            archive.writestr(path, data)
    return buffer.getvalue()


def read(path: Path) -> Files:
    """The files of a backup that is whole."""
    if not path.is_file():
        raise BadInput(f"there is no backup {path}; `tableside backup` makes one")
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > BLOCK_BYTES * BLOCKS:
                raise ValueError("it holds more than a Pico W can")
            contents = json.loads(archive.read(_CONTENTS))
            if contents["version"] > _VERSION:
                raise BadInput(f"{path} was made by a newer Tableside; restore it with that version")
            files = {name: archive.read(name) for name in contents["files"]}
        if _digests(files) != contents["files"] or not all(map(_PATH.fullmatch, files)):
            raise ValueError("a file differs from its list")
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, KeyError, TypeError, ValueError, RuntimeError) as error:
        raise BadInput(
            f"{path} is not a whole Tableside backup ({error}), so nothing was changed; use another"
        ) from None
    return files


def _digests(files: Files) -> dict[str, str]:
    return {path: hashlib.sha256(data).hexdigest() for path, data in files.items()}
