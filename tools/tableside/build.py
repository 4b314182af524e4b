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
from .linker import Linked, link

Files = dict[str, bytes]

MAIN = "main.py"
MANIFEST = "tableside.json"

COPIED = {"tableside.html": SOURCES / "firmware/phone/page.html"}
# Dependencies that are compiled into the build. Of microdot, the core module is all that is used.
LIBRARIES = {"microdot": Path(str(importlib.metadata.distribution("microdot").locate_file("microdot/microdot.py")))}

# Machine code loads only on the version of MicroPython that it was compiled for. Any other compiles the source.
_WITH_SOURCE = ("firmware/native.py",)


def device_files(board: Board) -> Files:
    """Every file of the device's root folder, by its path."""
    files = {**_program(), "board.mpy": compile_module("board.py", f"BOARD = {board!r}\n".encode())}
    return files | {MANIFEST: manifest(board, {path: digest(data) for path, data in files.items()})}


def manifest(board: Board, digests: dict[str, str]) -> bytes:
    """`lines` lets the doctor trace a crash in the linked module back to its source."""
    version = importlib.metadata.version("tableside")
    contents = {"version": version, "board": board, "files": digests, "lines": _resident().starts}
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
    """The modules that load on demand go into one file, which firmware/packed.py describes."""
    sources = {
        path.relative_to(SOURCES).as_posix(): path
        for package in ("engine", "firmware")
        for path in sorted((SOURCES / package).rglob("*.py"))
    }
    files = {
        MAIN: sources.pop(f"firmware/{MAIN}").read_bytes(),
        "packed.mpy": compile_module("packed.py", sources.pop("firmware/packed.py").read_bytes()),
        "engine.mpy": compile_module("engine.py", _look_in_the_pack("engine").encode()),
        "firmware.mpy": compile_module("firmware.py", _resident().source.encode()),
    }
    files |= {name: path.read_bytes() for name, path in COPIED.items()}
    files |= {f"{name}.mpy": compile_module(name, path.read_bytes()) for name, path in LIBRARIES.items()}
    entries: Files = {}
    for name, path in sources.items():
        entries[name.rpartition("/")[0]] = b""
        if name in _WITH_SOURCE:
            entries[name] = path.read_bytes()
        if _has_code(path) and name.removesuffix(".py").replace("/", ".") not in _resident().starts:
            entries[name.removesuffix(".py") + ".mpy"] = compile_module(name, path.read_bytes())
    return files | {"tableside.pack": _pack(entries)}


@functools.cache
def _resident() -> Linked:
    return link(SOURCES, _look_in_the_pack("firmware"))


def _look_in_the_pack(package: str) -> str:
    return f"from packed import ROOT\n__path__ = ROOT + '/{package}'\n"


def _has_code(path: Path) -> bool:
    module = ast.parse(path.read_bytes())
    return len(module.body) > bool(ast.get_docstring(module))


def _pack(entries: Files) -> bytes:
    keys = [struct.pack(">I", zlib.crc32(f"/{path}".encode())) for path in entries]
    index = b"".join(keys)
    for number, (key, path) in enumerate(zip(keys, entries, strict=True)):
        if index.find(key) != 4 * number:
            raise Failure(f"the CRC of {path} already stands in the pack's index; rename that file")
    offsets = accumulate(map(len, entries.values()), initial=8 * len(entries) + 8)
    return struct.pack(f">I{len(index)}s{len(entries) + 1}I", len(entries), index, *offsets) + b"".join(
        entries.values()
    )
