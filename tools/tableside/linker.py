"""Joins the modules that are always loaded into one, the device's `firmware` package.

Each module costs a Pico about 3 ms at boot and 400 bytes of heap, whatever is in it. Joined, they share a
namespace, so their top-level names must differ; each stays importable under its own name.
"""

import ast
import builtins
import importlib.util
import re
from pathlib import Path
from typing import NamedTuple

from .errors import Failure

_ENTRY = "firmware.app"
_APART = ("firmware.native",)  # Machine code, which does not load everywhere.

# A built-in is looked for only after a search of the whole namespace has failed, so these are put into it.
_HOT_BUILTINS = "bool, bytes, isinstance, len, max, min, range, type"


class Linked(NamedTuple):
    source: str
    starts: dict[str, int]  # By module: how many lines come before its first.


def link(sources: Path, prelude: str) -> Linked:
    linker = _Linker(sources, prelude.splitlines())
    linker.add(_ENTRY)
    aliases = f"for _name in {' '.join(linker.starts)!r}.split():\n    sys.modules[_name] = _linked\n"
    return Linked("\n".join([*linker.lines, aliases]), linker.starts)


def trace(traceback: str, starts: dict[str, int]) -> str:
    """The traceback, with each line of the linked module given as a line of the module that it came from."""

    def origin(found: re.Match[str]) -> str:
        line = int(found[1])
        start, module = max([(0, "firmware"), *((start, name) for name, start in starts.items() if start < line)])
        return f'File "{module}", line {line - start}'

    return re.sub(r'File "firmware", line (\d+)', origin, traceback)


class _Linker:
    def __init__(self, sources: Path, prelude: list[str]) -> None:
        self._sources = sources
        self._owners = dict.fromkeys(vars(builtins), "builtins")
        self.lines = [*prelude, "import sys", "_linked = sys.modules[__name__]", f"{_HOT_BUILTINS} = {_HOT_BUILTINS}"]
        self.starts: dict[str, int] = {}

    def add(self, module: str) -> None:
        """After all that it imports. Every line keeps its place in the module, so tracebacks can be traced."""
        if module in self.starts:
            return
        text = self._path(module).read_text(encoding="utf-8")
        tree, lines = ast.parse(text), text.split("\n")
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom) and node.level:
                node.module = importlib.util.resolve_name("." * node.level + (node.module or ""), _package(module))
                node.level = 0
                statement = self._join(node) if node in tree.body else ast.unparse(node)
                count = (node.end_lineno or 0) - node.lineno
                lines[node.lineno - 1 : node.end_lineno] = [" " * node.col_offset + statement] + [""] * count
        for node in tree.body:
            for name, owner in _definitions(node, module):
                if self._owners.setdefault(name, owner) != owner:
                    raise Failure(f"{module} and {self._owners[name]} both define {name}; rename one")
        self.starts[module] = len(self.lines)
        self.lines += lines

    def _join(self, node: ast.ImportFrom) -> str:
        """Add what a top-level import names, and return what is left of the statement."""
        origin = node.module or ""
        if origin in _APART:
            return ast.unparse(node)
        if self._path(origin).is_file():
            self.add(origin)
            return "; ".join(f"{alias.asname} = {alias.name}" for alias in node.names if alias.asname)
        for alias in node.names:
            self.add(f"{origin}.{alias.name}")
        return "; ".join(f"{alias.asname or alias.name} = _linked" for alias in node.names)

    def _path(self, module: str) -> Path:
        return self._sources / f"{module.replace('.', '/')}.py"


def _package(module: str) -> str:
    return module.rpartition(".")[0]


def _definitions(node: ast.stmt, module: str) -> list[tuple[str, str]]:
    """The names that a top-level statement binds, each with where its value comes from."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [(node.name, module)]
    if isinstance(node, ast.Import | ast.ImportFrom):
        origin = getattr(node, "module", None)
        return [(alias.asname or alias.name, origin or alias.name) for alias in node.names if not _is_ours(origin)]
    targets = node.targets if isinstance(node, ast.Assign) else [node.target] if isinstance(node, ast.AnnAssign) else []
    names = [part.id for target in targets for part in ast.walk(target) if isinstance(part, ast.Name)]
    return [(name, module) for name in names if name != "TYPE_CHECKING"]


def _is_ours(origin: str | None) -> bool:
    return (origin or "").startswith("firmware")
