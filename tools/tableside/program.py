"""The program's sources: its modules, the order to import them in, and the text files that it reads."""

import ast
import functools
import importlib.util
from collections.abc import Callable, Iterable, Iterator

from . import SOURCES
from .presets import help_topics

_Walk = Callable[[ast.AST], Iterator[ast.AST]]

_START = "firmware/main.py"
APP = "firmware/app.py"
_FOR_A_RADIO = ("firmware/phone/", "firmware/history/spreadsheet.py")
_FOR_THE_HOST = "/questions.py"  # A game's part of `tableside check`.
_FOR_ANY_GAME = "/requests.py"  # Found through the list of games, and so imported by nothing.


@functools.cache
def sources(has_radio: bool = True) -> dict[str, str]:
    """Every module that the board may import, by its path."""
    found = sorted(path for package in ("engine", "firmware") for path in (SOURCES / package).rglob("*.py"))
    paths = [path.relative_to(SOURCES).as_posix() for path in found]
    return {
        path: (SOURCES / path).read_text(encoding="utf-8")
        for path in paths
        if path != _START and not path.endswith(_FOR_THE_HOST) and (has_radio or not path.startswith(_FOR_A_RADIO))
    }


@functools.cache
def text_files() -> dict[str, bytes]:
    """By their paths on the board, where FOLDER/NAME.txt is FOLDER-NAME.txt: a folder would take 8 KB of flash."""
    paths = sorted((SOURCES / "firmware").rglob("*.txt"))
    texts = {}
    for path in paths:
        topics = help_topics(path.parent.name) if path.name == "help.txt" else ""
        texts[f"{path.parent.name}-{path.name}"] = (topics + path.read_text(encoding="utf-8-sig")).encode()
    return texts


@functools.cache
def import_order(has_radio: bool = True) -> tuple[str, ...]:
    """The modules in use, each after those that it imports, so that importing one is a short step."""
    paths = sources(has_radio)
    return _with_imports(
        [path for path in paths if path.startswith("firmware/") or path.endswith(_FOR_ANY_GAME)], paths
    )


def first_needed_first(has_radio: bool = True) -> list[str]:
    """Every path, beginning with what the first picture may need: each import searches the frozen files in order."""
    paths = sources(has_radio)
    games = [path for path in paths if path.endswith("/game.py")]
    places = {name: at for at, name in enumerate(_with_imports([APP, *games], paths, ast.iter_child_nodes))}
    return sorted(paths, key=lambda path: places.get(module_name(path), len(places)))


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imported_module(path: str, node: ast.ImportFrom) -> str:
    """The full name of the module that this line of the file at `path` imports from."""
    package = path.rpartition("/")[0].replace("/", ".")
    return importlib.util.resolve_name("." * node.level + (node.module or ""), package)


def _with_imports(first: list[str], among: Iterable[str], walk: _Walk = ast.walk) -> tuple[str, ...]:
    """The names of the modules at these paths, each after all that it imports in the statements that `walk` finds."""
    paths = {module_name(path): path for path in among}
    ordered: dict[str, None] = {}
    begun: set[str] = set()

    def visit(name: str) -> None:
        if name in paths and name not in begun:
            begun.add(name)
            for needed in (name.rpartition(".")[0], *imports_in(paths[name], sources()[paths[name]], walk)):
                visit(needed)
            ordered[name] = None

    for path in first:
        visit(module_name(path))
    return tuple(ordered)


def imports_in(path: str, source: str, walk: _Walk) -> Iterator[str]:
    """Whatever may be a module among the names that this one imports."""
    for node in walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = imported_module(path, node)
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)
