"""The files that make up an install."""

import functools
import hashlib
import importlib.metadata
import json
import struct
import zlib
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from . import SOURCES
from .boards import Board
from .errors import Failure
from .toolchain.compiler import compile_module
from .toolchain.constants import fold_constants
from .toolchain.linker import link, resident_modules
from .toolchain.names import put_commonest_first, shorten_parameters, shorten_private_names
from .toolchain.program import read_program, source_of
from .toolchain.refusals import move_out_refusals

Files = dict[str, bytes]

MAIN = "main.py"
MANIFEST = "tableside.json"

COPIED = {"tableside.html": SOURCES / "firmware/phone/page.html"}
# Dependencies that are compiled into the build. Of microdot, the core module is all that is used.
LIBRARIES = {"microdot": Path(str(importlib.metadata.distribution("microdot").locate_file("microdot/microdot.py")))}

# Machine code loads only on the version of MicroPython that it was compiled for. Any other compiles the source.
_NATIVE = (SOURCES / "firmware/native.py", SOURCES / "firmware/native_rows.py")
_LOOK_IN_THE_PACK = "from packed import root as __path__\n"


class Sources(NamedTuple):
    modules: dict[str, str]  # The text that is compiled, by import name.
    starts: dict[str, int]  # How many lines of `firmware` come before each linked module's first.
    refusals: list[str]


def device_files(board: Board) -> Files:
    """Every file of the device's root folder, by its path."""
    files = {**_program(), "board.mpy": compile_module("board", f"BOARD = {board!r}\n".encode())}
    return files | {MANIFEST: manifest(board, {path: digest(data) for path, data in files.items()})}


def manifest(board: Board, digests: dict[str, str]) -> bytes:
    """`lines` lets the doctor trace a crash in the linked module back to its source."""
    version = importlib.metadata.version("tableside")
    contents = {"version": version, "board": board, "files": digests, "lines": device_sources().starts}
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
def device_sources() -> Sources:
    paths = sorted(path for package in ("engine", "firmware") for path in (SOURCES / package).rglob("*.py"))
    program = read_program(SOURCES, [path for path in paths if path not in _NATIVE])
    fold_constants(program)
    refusals = move_out_refusals(program)
    resident = resident_modules(program)
    shorten_parameters(program)
    shorten_private_names(program, resident)
    starts = link(program, resident, _LOOK_IN_THE_PACK)
    for tree in program.values():
        put_commonest_first(tree)
    sources = {module: source_of(tree) for module, tree in program.items()}
    sources["packed"] = sources.pop("firmware.packed")
    return Sources(sources | {"engine": _LOOK_IN_THE_PACK}, starts, refusals)


@functools.cache
def _program() -> Files:
    """The modules that load on demand go into one file, which firmware/packed.py describes."""
    sources = {module: text.encode() for module, text in device_sources().modules.items()}
    sources |= {name: path.read_bytes() for name, path in LIBRARIES.items()}
    sources |= {f"firmware.{path.stem}": path.read_bytes() for path in _NATIVE}
    files = {MAIN: sources.pop("firmware.main")} | {name: path.read_bytes() for name, path in COPIED.items()}
    entries = {path.name: path.read_bytes() for path in _NATIVE}
    entries["refusals.txt"] = "".join(f"{text}\n" for text in device_sources().refusals).encode()
    for module, source in sources.items():
        code, path = compile_module(module, source), "/".join(module.split(".")[1:])
        if not path:
            files[f"{module}.mpy"] = code
        elif f"{path}.mpy" in entries:
            raise Failure(f"engine and firmware both have a {path}.py; rename one")
        else:
            entries |= {path.rpartition("/")[0]: b"", f"{path}.mpy": code}
    return files | {"tableside.pack": _pack(entries)}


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
