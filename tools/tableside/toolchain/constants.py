"""Puts each constant's value where its name was, across modules, as a C compiler does with a #define.

A constant is a module's NAME_IN_CAPITALS, bound once, to a whole number or a short string. Only the engine's
public ones are still there to be imported on the device.
"""

import ast
import functools
from collections.abc import Iterable
from typing import Any

from ..errors import Failure
from .program import Program

_LONGEST_STRING = 10  # MicroPython keeps one copy of a string up to this long, and of a longer one, one a module.
_ARITHMETIC = (ast.Constant, ast.Name, ast.Load, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop)

Values = dict[str, int | str]


def fold_constants(program: Program) -> None:
    @functools.cache
    def offered_by(module: str) -> Values:
        return values_in(module, program[module].body) if module in program else {}

    def values_in(module: str, nodes: Iterable[ast.AST]) -> Values:
        """By how the module writes them: "WIDTH", or "tiles.WIDTH"."""
        values: Values = {}
        for origin, name, alias in _imports(nodes):
            values |= {f"{alias}.{key}": value for key, value in offered_by(f"{origin}.{name}").items()}
            if name in offered_by(origin):
                values[alias] = offered_by(origin)[name]
        return _with_own(values, program[module])

    for module, values in {module: values_in(module, ast.walk(tree)) for module, tree in program.items()}.items():
        _check_bound_once(values, module, program[module])
        _Folder(values, keeps_public=module.startswith("engine.")).visit(program[module])


def _imports(nodes: Iterable[ast.AST]) -> set[tuple[str, str, str]]:
    """Each name's origin, its name there and its name here."""
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    return {(node.module or "", alias.name, alias.asname or alias.name) for node in imports for alias in node.names}


def _assigned(tree: ast.Module) -> list[str]:
    return [node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)]


def _check_bound_once(values: Values, module: str, tree: ast.Module) -> None:
    bound = _assigned(tree) + [alias for _, _, alias in _imports(ast.walk(tree))]
    bound += [node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)]
    for name in values:
        if bound.count(name.partition(".")[0]) > 1:
            raise Failure(f"{module} uses {name.partition('.')[0]} for two things, and one is constant; rename one")


def _with_own(values: Values, tree: ast.Module) -> Values:
    bound = _assigned(tree)
    for node in tree.body:
        if isinstance(node, ast.Assign) and _is_arithmetic(node.value, values):
            name, value = ast.unparse(node.targets[0]), eval(ast.unparse(node.value), {}, values)
            is_small = type(value) is int or (type(value) is str and len(value) <= _LONGEST_STRING)
            if is_small and name.isupper() and bound.count(name) == len(node.targets) == 1:
                values[name] = value
    return values


def _is_arithmetic(value: ast.expr, values: Values) -> bool:
    return all(
        node.id in values if isinstance(node, ast.Name) else isinstance(node, _ARITHMETIC) for node in ast.walk(value)
    )


class _Folder(ast.NodeTransformer):
    def __init__(self, values: Values, keeps_public: bool) -> None:
        self._values = values
        self._keeps_public = keeps_public

    def visit_Name(self, node: ast.Name | ast.Attribute) -> Any:
        value = self._values.get(ast.unparse(node))
        if value is None or not isinstance(node.ctx, ast.Load):
            return self.generic_visit(node)
        return ast.parse(repr(value), mode="eval").body

    visit_Attribute = visit_Name

    def visit_Assign(self, node: ast.Assign) -> Any:
        name = ast.unparse(node.targets[0])
        is_kept = self._keeps_public and not name.startswith("_")
        return None if name in self._values and not is_kept else self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> Any:
        node.names = [alias for alias in node.names if (alias.asname or alias.name) not in self._values]
        return node if node.names else None
