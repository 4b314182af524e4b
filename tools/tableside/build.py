"""The files that make up an install."""

import ast
import functools
import hashlib
import importlib.metadata
import json
import struct
import subprocess
import tempfile
import zlib
from itertools import accumulate
from pathlib import Path

import mpy_cross

from . import SOURCES
from .boards import Board
from .errors import Failure

Files = dict[str, bytes]

MAIN = "main.py"
MANIFEST = "tableside.json"

# Viper code, which the board must compile for its own version of MicroPython.
_AS_SOURCE = ("firmware/native.py",)
_PACKAGES = ("engine", "firmware")


def device_files(board: Board) -> Files:
    """Every file of the device's root folder, by its path."""
    files = {**_program(), "board.mpy": compile_module("board.py", f"BOARD = {board!r}\n".encode())}
    return files | {MANIFEST: manifest(board, {path: digest(data) for path, data in files.items()})}


def manifest(board: Board, digests: dict[str, str]) -> bytes:
    version = importlib.metadata.version("tableside")
    return json.dumps({"version": version, "board": board, "files": digests}, separators=(",", ":")).encode()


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


def compile_module(name: str, source: bytes) -> bytes:
    """Bytecode only, which loads on every MicroPython since 1.19."""
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "in.py"), Path(folder, "out.mpy")
        given.write_bytes(source)
        process = mpy_cross.run("-s", name, "-o", str(made), str(given), stderr=subprocess.PIPE, text=True)
        _, complaint = process.communicate()
        if process.returncode:
            raise Failure(f"mpy-cross cannot compile {name}: {' '.join(complaint.split())}")
        return made.read_bytes()


@functools.cache
def _program() -> Files:
    """The packages go into one file, which firmware/packed.py describes. A stub for each sends imports there."""
    firmware = SOURCES / "firmware"
    files = {
        MAIN: (firmware / MAIN).read_bytes(),
        "packed.mpy": compile_module("packed.py", (firmware / "packed.py").read_bytes()),
    }
    entries: Files = {}
    for package in _PACKAGES:
        stub = f"from packed import ROOT\n__path__ = ROOT + '/{package}'\n"
        files[f"{package}.mpy"] = compile_module(f"{package}.py", stub.encode())
        for path in sorted((SOURCES / package).rglob("*.py")):
            name = path.relative_to(SOURCES).as_posix()
            entries[name.rpartition("/")[0]] = b""
            if name in _AS_SOURCE:
                entries[name] = path.read_bytes()
            elif name not in (f"firmware/{MAIN}", "firmware/packed.py") and _has_code(path):
                entries[name.removesuffix(".py") + ".mpy"] = compile_module(name, path.read_bytes())
    return files | {"tableside.pack": _pack(entries)}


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
