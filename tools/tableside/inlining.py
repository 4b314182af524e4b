"""Writing a whole-number constant's value wherever another module uses it, as a C compiler does with a header's.

Each imported name would take 8 bytes of heap for good, and a search at each use. Every line stays where it was.
"""

import ast
import re
from collections.abc import Mapping

from .program import imported_module, module_name

_A_CONSTANT = re.compile(r"^([A-Z][A-Z0-9_]*) = (?:const\()?(-?\d[\d_]*)\)?(?:  #.*)?$", re.MULTILINE)


def inlined(sources: Mapping[str, str]) -> dict[str, str]:
    """Both are by path. A constant is `NAME = 5` or `NAME = const(5)`, in capitals, and never assigned again."""
    trees = {path: ast.parse(source) for path, source in sources.items()}
    bindings = {path: _bindings(tree) for path, tree in trees.items()}
    values = {
        (module_name(path), name): value
        for path, source in sources.items()
        for name, value in _A_CONSTANT.findall(source)
        if bindings[path].count(name) == 1
    }
    passed_on = {
        (imported_module(path, node), alias.name)
        for path, tree in trees.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }
    done = {}
    for path, tree in trees.items():
        lines = sources[path].split("\n")
        wanted_here = _in_f_strings(tree) | {name for module, name in passed_on if module == module_name(path)}
        known = {}
        for node in [node for node in tree.body if isinstance(node, ast.ImportFrom)]:
            for alias in node.names[:]:
                value = values.get((imported_module(path, node), alias.name))
                if value and bindings[path].count(alias.name) == 1 and alias.name not in wanted_here:
                    known[alias.name] = value
                    node.names.remove(alias)
            span = slice(node.lineno - 1, node.end_lineno)
            lines[span] = [ast.unparse(node) if node.names else ""] + [""] * (len(lines[span]) - 1)
        done[path] = _with_values(lines, tree, known)
    return done


def _bindings(tree: ast.Module) -> list[str]:
    """Each name, as often as it is given a value in any scope."""
    nodes = list(ast.walk(tree))
    return (
        [node.id for node in nodes if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)]
        + [node.arg for node in nodes if isinstance(node, ast.arg)]
        + [node.asname or node.name for node in nodes if isinstance(node, ast.alias)]
    )


def _in_f_strings(tree: ast.Module) -> set[str]:
    """Before Python 3.12, the columns that `ast` gives for these are not reliable."""
    strings = [node for node in ast.walk(tree) if isinstance(node, ast.JoinedStr)]
    return {node.id for string in strings for node in ast.walk(string) if isinstance(node, ast.Name)}


def _with_values(lines: list[str], tree: ast.Module, values: Mapping[str, str]) -> str:
    uses = [node for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id in values]
    for use in sorted(uses, key=lambda node: -node.col_offset):
        line = lines[use.lineno - 1].encode()  # Columns count bytes.
        value = f"({values[use.id]})".encode()
        lines[use.lineno - 1] = (line[: use.col_offset] + value + line[use.end_col_offset :]).decode()
    return "\n".join(lines)
