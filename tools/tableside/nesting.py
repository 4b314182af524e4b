"""Keeping imports shallow. Seven modules that each import the next overflow a Pico's 8 KB of stack.

The app imports its modules from the bottom up, but at power-on, or on a very early press, it needs a screen before
that has got far. So a module at the head of a long chain is made to import the far end first.
"""

import ast

from .program import imports_in, module_name

DEEPEST = 5


def shallow(sources: dict[str, str], start: str) -> dict[str, str]:
    """With every line where it was. The module `start` is imported first, and so is all that it imports."""
    paths = {module_name(path): path for path in sources}
    imports = {
        name: [it for it in imports_in(path, sources[path], ast.iter_child_nodes) if it in paths]
        for name, path in paths.items()
    }
    early: dict[str, list[str]] = {name: [] for name in paths}

    def longest_chain(name: str, imported: set[str]) -> list[str]:
        """Import it, as MicroPython would, and return the most modules that were under way at once."""
        if name in imported or name not in paths:
            return []
        packages = longest_chain(name.rpartition(".")[0], imported)
        imported.add(name)
        below = [longest_chain(other, imported) for other in early[name] + imports[name]]
        return max(packages, [name, *max(below, key=len, default=[])], key=len)

    def shorten(name: str) -> None:
        if name in paths and name not in done:
            done.add(name)
            for other in (name.rpartition(".")[0], *imports[name]):
                shorten(other)
            while len(chain := longest_chain(name, set(at_start))) > DEEPEST:
                early[name].insert(0, chain[2])

    at_start: set[str] = set()
    longest_chain(start, at_start)
    done = set(at_start)
    for name in paths:
        shorten(name)
    return {path: _importing_first(sources[path], early[name]) for name, path in paths.items()}


def _importing_first(source: str, names: list[str]) -> str:
    if not names:
        return source
    at = next(it.lineno for it in ast.parse(source).body if isinstance(it, ast.Import | ast.ImportFrom)) - 1
    lines = source.split("\n")
    lines[at] = "".join(f"__import__({name!r}); " for name in dict.fromkeys(names)) + lines[at]
    return "\n".join(lines)
