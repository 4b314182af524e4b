"""The files that make up an install."""

import functools
import hashlib
import importlib.metadata
import json
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from . import SOURCES
from .boards import Board
from .errors import Failure

Files = dict[str, bytes]

MAIN = "main.py"
MANIFEST = "tableside.json"

# Viper code, which the board must compile for its own version of MicroPython.
_AS_SOURCE = ("firmware/hardware/spans.py",)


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
    files = {}
    for path in sorted([*SOURCES.glob("engine/**/*.py"), *SOURCES.glob("firmware/**/*.py")]):
        name = path.relative_to(SOURCES).as_posix()
        if name == f"firmware/{MAIN}":
            files[MAIN] = path.read_bytes()
        elif name in _AS_SOURCE:
            files[name] = path.read_bytes()
        else:
            files[name.removesuffix(".py") + ".mpy"] = compile_module(name, path.read_bytes())
    return files
