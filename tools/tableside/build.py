"""What makes up an install: the program, as an image in flash, and a few files."""

import ast
import functools
import hashlib
import importlib.metadata
import inspect
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from . import SOURCES, cache, inlining, nesting, program
from .boards import Board
from .compiler import compile_module
from .freezing.image import Image, hooked, kilobytes, sectors_in_order
from .freezing.structures import SECTOR
from .phone_page import page_files
from .translating import marks
from .translating.packing import language_files

Files = dict[str, bytes]

MAIN = "main.py"
MANIFEST = "tableside.json"


def modules(board: Board, has_radio: bool = True) -> Files:
    """Every compiled module, by the path of its source."""
    return {"board.py": compile_module("board.py", f"BOARD = {board!r}\n")} | _compiled(has_radio)


def plain_files(board: Board) -> Files:
    """The program as ordinary files, for a MicroPython whose heap can hold it all and which compiles the viper."""
    files = {path.removesuffix(".py") + ".mpy": compiled for path, compiled in modules(board).items()}
    for path, source in program.sources().items():
        if "@micropython.viper" in source:
            files[path] = source.encode()
            del files[path.removesuffix(".py") + ".mpy"]
    return files


def budget_kb(has_radio: bool) -> int:
    """The most that the image may take. The rest of the room is for MicroPython to grow into."""
    return 300 if has_radio else 280


def size_report(size: int, has_radio: bool) -> str:
    budget = budget_kb(has_radio)
    return f"{kilobytes(size)} KB, {'within' if size <= budget * 1024 else 'OVER'} its budget of {budget} KB"


def device_files(
    board: Board, has_radio: bool = True, image: dict[str, Any] | None = None, is_translated: bool = True
) -> Files:
    """Every file of the device's root folder, by its path. `image` is from `image_record`."""
    files = {MAIN: (SOURCES / "firmware/main.py").read_bytes()} | program.text_files()
    files |= language_files(is_translated) | (page_files(is_translated) if has_radio else {})
    contents = {
        "version": importlib.metadata.version("tableside"),
        "board": board,
        "files": {path: digest(data) for path, data in files.items()},
        "image": image,
    }
    return {MANIFEST: json.dumps(contents, separators=(",", ":")).encode()} | files


def image_record(image: Image, micropython: bytes) -> dict[str, Any]:
    """What lets the doctor check an image without reading it."""
    flash = hooked(micropython, image.hooks)
    return {
        "start": image.start,
        "size": len(image.data),
        "digest": digest(image.data),
        "hooked": [
            (at, digest(flash[at : at + SECTOR].ljust(SECTOR, b"\xff"))) for at in sectors_in_order(image.hooks)
        ],
    }


def listed_files(manifest: bytes | None) -> dict[str, str]:
    """The digests in a manifest, by path. One that is unreadable lists nothing; none may list /data."""
    try:
        digests = dict(json.loads(manifest or b"")["files"])
    except (ValueError, KeyError, TypeError):
        return {}
    return {
        path: digest
        for path, digest in digests.items()
        if path.partition("/")[0] != "data" and not {"", ".", ".."} & set(path.split("/"))
    }


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def write_folder(files: Files, folder: Path) -> None:
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


@functools.cache
def _compiled(has_radio: bool) -> Files:
    sources = _prepared(has_radio)
    needed = {path: source for path, source in sources.items() if not _is_implied(path, sources)}
    with ThreadPoolExecutor() as pool:
        return dict(zip(needed, pool.map(compile_module, needed, needed.values()), strict=True))


def _is_implied(path: str, sources: dict[str, str]) -> bool:
    """A folder with modules in it is a package, without an __init__.py that is only a docstring."""
    folder = path.removesuffix("__init__.py")
    if folder == path or not any(other.startswith(folder) for other in sources.keys() - {path}):
        return False
    module = ast.parse(sources[path])
    return len(module.body) == bool(ast.get_docstring(module))


def _prepared(has_radio: bool) -> dict[str, str]:
    """The sources as they are compiled. Parsing them all takes two seconds, so this is cached too."""
    sources = program.sources(has_radio)
    key = repr((sources, *map(inspect.getsource, (program, inlining, marks, nesting))))
    prepared = cache.get(key)
    if prepared is None:
        contents = {"contents.py": f"MODULES = {program.import_order(has_radio)!r}\n"}
        unmarked = {path: marks.unmarked(sources[path]) for path in program.first_needed_first(has_radio)}
        compact = nesting.shallow(inlining.inlined(unmarked), program.module_name(program.APP))
        cache.put(key, prepared := json.dumps(contents | compact).encode())
    return dict(json.loads(prepared))
