"""The files that make up an install."""

import ast
import functools
import hashlib
import importlib.metadata
import json
import struct
import zlib
from itertools import accumulate
from pathlib import Path

from . import SOURCES
from .boards import Board
from .compiler import compile_module
from .errors import Failure
from .phone_page import page_files

Files = dict[str, bytes]

MAIN = "main.py"
MANIFEST = "tableside.json"
PACK = "tableside.pack"

# Machine code loads only on the version of MicroPython that it was compiled for. Any other compiles the source.
_NATIVE = ("firmware/hardware/native.py", "firmware/hardware/native_rows.py")
_ROOT, _SEARCHED_SLOTS = "/p", 32  # As in firmware/packed.py.


def device_files(board: Board) -> Files:
    """Every file of the device's root folder, by its path."""
    files = {**_program(), "board.mpy": compile_module("board.py", f"BOARD = {board!r}\n")}
    return files | {MANIFEST: manifest(board, {path: digest(data) for path, data in files.items()})}


def manifest(board: Board, digests: dict[str, str]) -> bytes:
    version = importlib.metadata.version("tableside")
    contents = {"version": version, "board": board, "files": digests}
    return json.dumps(contents, separators=(",", ":")).encode()


def listed_files(manifest: bytes | None) -> dict[str, str]:
    """The digests in a manifest, by path. One that is unreadable lists nothing; none may list /data."""
    try:
        digests = dict(json.loads(manifest or b"")["files"])
    except (ValueError, KeyError, TypeError):
        return {}
    return {
        path: digest
        for path, digest in digests.items()
        if not path.startswith("data/") and not {"", ".", ".."} & set(path.split("/"))
    }


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def write_folder(files: Files, folder: Path) -> None:
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


@functools.cache
def _program() -> Files:
    """All modules but the two that start the program go into one file, which firmware/packed.py describes."""
    paths = sorted(path for package in ("engine", "firmware") for path in (SOURCES / package).rglob("*.py"))
    sources = {path.relative_to(SOURCES).as_posix(): path.read_text(encoding="utf-8") for path in paths}
    files = {
        MAIN: sources.pop("firmware/main.py").encode(),
        "packed.mpy": compile_module("firmware/packed.py", sources.pop("firmware/packed.py")),
    }
    entries = {path: sources[path].encode() for path in _NATIVE}
    for path, source in sources.items():
        entries[path.rpartition("/")[0]] = b""
        if not (path.endswith("__init__.py") and _is_only_a_docstring(source)):  # The folder alone is a package.
            compiled = path.removesuffix(".py") + ".mpy"
            # MicroPython keeps the path that it loads anyway. A second name for each file would take 6 KB of heap.
            entries[compiled] = compile_module(f"{_ROOT}/{compiled}", source)
    return files | page_files() | {PACK: _pack(entries)}


def _is_only_a_docstring(source: str) -> bool:
    module = ast.parse(source)
    return len(module.body) == bool(ast.get_docstring(module))


def _pack(entries: Files) -> bytes:
    keys = {struct.pack(">I", zlib.crc32(f"/{path}".encode())): path for path in entries}
    slots = [bytes(4)] * (len(keys) * 5 // 4 + _SEARCHED_SLOTS)
    homes = {key: key[3] * (len(slots) - _SEARCHED_SLOTS) >> 8 for key in keys}
    at = -1
    for key in sorted(keys, key=homes.__getitem__):
        at = max(at + 1, homes[key])
        slots[at] = key
    index = b"".join(slots)
    for key, home in homes.items():
        if len(keys) < len(entries) or index.find(key, 4 * home, 4 * (home + _SEARCHED_SLOTS)) % 4:
            raise Failure(f"the pack's index has no place for {keys[key]}; rename that file")
    contents = [entries[keys[key]] if key in keys else b"" for key in slots]
    offsets = accumulate(map(len, contents), initial=8 * len(slots) + 8)
    return struct.pack(f">I{len(index)}s{len(slots) + 1}I", len(slots), index, *offsets) + b"".join(contents)
