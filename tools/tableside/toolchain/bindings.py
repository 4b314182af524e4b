"""Which names a piece of code binds."""

import ast
import builtins
from collections.abc import Iterator

from .program import Function, Program

# Not `_`, which comes and goes, and would make one build differ from the next.
BUILTINS = frozenset(vars(builtins)) - {"_"}


def functions_in(body: list[ast.stmt]) -> Iterator[Function]:
    for node in body:
        if isinstance(node, Function):
            yield node
        elif isinstance(node, ast.ClassDef):
            yield from functions_in(node.body)


def bound_by(body: list[ast.stmt]) -> Iterator[str]:
    """The globals that these statements of a module bind."""
    for statement in body:
        for node in [statement] if isinstance(statement, Function | ast.ClassDef) else ast.walk(statement):
            yield from (
                [node.id] if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) else declared_by(node)
            )


def declared_by(node: ast.AST) -> list[str]:
    """The names that a node binds other than by assignment."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        return [alias.asname or alias.name for alias in node.names]
    return [node.name or ""] if isinstance(node, Function | ast.ClassDef | ast.ExceptHandler) else []


def imported_by(program: Program, module: str) -> list[str]:
    """The program's modules that one imports at its top level."""
    imports = [node for node in program[module].body if isinstance(node, ast.ImportFrom)]
    origins = [f"{node.module}{end}" for node in imports for end in ("", *(f".{alias.name}" for alias in node.names))]
    return [origin for origin in origins if origin in program]
