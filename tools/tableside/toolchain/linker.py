"""Joins the modules that are always loaded into one, the device's `firmware` package.

Each module costs a Pico about 3 ms at boot and 400 bytes of heap, whatever is in it. Joined, they share a
namespace, so their top-level names must differ.
"""

import ast
import re
from typing import Any

from ..errors import Failure
from .bindings import BUILTINS, bound_by, imported_by
from .program import Program

PACKAGE = "firmware"
_ENTRY = "firmware.app"

# A built-in is looked for only after a search of the whole namespace has failed, so these are put into it.
_HOT_BUILTINS = "bool, bytes, isinstance, len, max, min, range, type"
_PRELUDE = f"{_HOT_BUILTINS} = {_HOT_BUILTINS}\n"


def resident_modules(program: Program) -> list[str]:
    """The app and all that it imports at the top level, each after its own imports."""
    resident: list[str] = []

    def add(module: str) -> None:
        if module not in resident:
            for origin in imported_by(program, module):
                add(origin)
            resident.append(module)

    add(_ENTRY)
    _check_for_clashes(program, resident)
    return resident


def link(program: Program, resident: list[str], prelude: str) -> dict[str, int]:
    """Add the package to the program. Return how many of its lines come before each module's first.

    What is left under a resident module's name only passes the package on, for code that was not built with it.
    """
    linked, starts = ast.parse(prelude + _PRELUDE), {}
    for module in resident:
        starts[module] = start = max(getattr(node, "lineno", 0) for node in ast.walk(linked.body[-1]))
        tree = _Redirector(resident, is_linked=True).visit(program[module])
        linked.body += ast.increment_lineno(tree, start).body
        program[module] = ast.parse(f"from {PACKAGE} import *")
    for tree in program.values():
        _Redirector(resident, is_linked=False).visit(tree)
    program[PACKAGE] = linked
    return starts


def trace(traceback: str, starts: dict[str, int]) -> str:
    """The traceback, with each line of the linked module given as a line of the module that it came from."""

    def origin(found: re.Match[str]) -> str:
        line = int(found[1])
        start, module = max([(0, PACKAGE), *((start, name) for name, start in starts.items() if start < line)])
        return f'File "{module}", line {line - start}'

    return re.sub(rf'File "{PACKAGE}", line (\d+)', origin, traceback)


class _Redirector(ast.NodeTransformer):
    """Points imports of resident modules at the package."""

    def __init__(self, resident: list[str], is_linked: bool) -> None:
        self._resident = resident
        self._is_linked = is_linked

    def visit_ImportFrom(self, node: ast.ImportFrom) -> Any:
        if node.module in self._resident:
            node.module = PACKAGE
            if self._is_linked:
                node.names = [alias for alias in node.names if alias.asname]
            return node if node.names else None
        whole = [alias for alias in node.names if f"{node.module}.{alias.name}" in self._resident]
        if not whole:
            return node
        node.names = [alias for alias in node.names if alias not in whole]
        renamed = ast.Import([ast.alias(PACKAGE, alias.asname or alias.name) for alias in whole], lineno=node.lineno)
        return [renamed, node] if node.names else renamed


def _check_for_clashes(program: Program, resident: list[str]) -> None:
    """Importing a module of the package binds its name there too."""
    owners = dict.fromkeys(BUILTINS, "builtins")
    owners |= {module.split(".")[1]: "the package" for module in program if module.startswith(PACKAGE)}
    for module in resident:
        for node in program[module].body:
            for name, owner in _definitions(node, module, resident):
                if owners.setdefault(name, owner) != owner:
                    raise Failure(f"{module} and {owners[name]} both define {name}; rename one")


def _definitions(node: ast.stmt, module: str, resident: list[str]) -> list[tuple[str, str]]:
    """The names that a top-level statement adds to the package, each with where its value comes from."""
    if not isinstance(node, ast.Import | ast.ImportFrom):
        return [(name, module) for name in bound_by([node])]
    origin = getattr(node, "module", "")
    aliases = [alias for alias in node.names if alias.asname or origin not in resident]
    return [(alias.asname or alias.name, f"{origin}.{alias.name}".lstrip(".")) for alias in aliases]
