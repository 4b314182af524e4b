"""Puts each constant's value where its name was, across modules, as a C compiler does with a #define.

A constant is a module's NAME_IN_CAPITALS, bound once, to a whole number or a short string. Only the engine's
public ones are still there to be imported on the device.
"""

import ast
import functools
from typing import Any

from .program import Program

_LONGEST_STRING = 10  # MicroPython keeps one copy of a string up to this long, and of a longer one, one a module.
_ARITHMETIC = (ast.Constant, ast.Name, ast.Load, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop)

Values = dict[str, int | str]


def fold_constants(program: Program) -> None:
    @functools.cache
    def values_in(module: str) -> Values:
        """By how the module writes them: "WIDTH", or "tiles.WIDTH"."""
        values: Values = {}
        for node in ast.walk(program[module]) if module in program else ():
            if isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    values |= imported(node.module or "", alias.name, alias.asname or alias.name)
        return _with_own(values, program[module]) if module in program else values

    def imported(origin: str, name: str, alias: str) -> Values:
        if f"{origin}.{name}" in program:
            return {f"{alias}.{key}": value for key, value in values_in(f"{origin}.{name}").items()}
        return {alias: values_in(origin)[name]} if name.isupper() and name in values_in(origin) else {}

    for module, values in {module: values_in(module) for module in program}.items():
        _Folder(values, keeps_public=module.startswith("engine.")).visit(program[module])


def _with_own(values: Values, tree: ast.Module) -> Values:
    bound = [node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)]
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
