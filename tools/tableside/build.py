"""The files that make up an install."""

import functools
import hashlib
import importlib.metadata
import json
from pathlib import Path

from . import SOURCES, program
from .boards import Board
from .compiler import compile_module
from .phone_page import page_files

Files = dict[str, bytes]

MAIN = "main.py"
MANIFEST = "tableside.json"


def modules(board: Board, has_radio: bool = True) -> Files:
    """Every compiled module, by the path of its source."""
    return _compiled(has_radio) | {"board.py": compile_module("board.py", f"BOARD = {board!r}\n")}


def plain_files(board: Board) -> Files:
    """The program as ordinary files, for a MicroPython whose heap can hold it all and which compiles the viper."""
    files = {path.removesuffix(".py") + ".mpy": compiled for path, compiled in modules(board).items()}
    for path, source in program.sources().items():
        if "@micropython.viper" in source:
            files[path] = source.encode()
            del files[path.removesuffix(".py") + ".mpy"]
    return files


def device_files(board: Board) -> Files:
    """Every file of the device's root folder, by its path."""
    files = {MAIN: (SOURCES / "firmware/main.py").read_bytes()} | page_files() | program.text_files()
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
def _compiled(has_radio: bool) -> Files:
    sources = program.sources(has_radio) | {"contents.py": f"MODULES = {program.import_order(has_radio)!r}\n"}
    return {path: compile_module(path, source) for path, source in sources.items()}
