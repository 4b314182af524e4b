"""The device's modules as syntax trees, without what only readers and type checkers need."""

import ast
import importlib.util
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Program = dict[str, ast.Module]  # By import name.
Function = ast.FunctionDef | ast.AsyncFunctionDef


def read_program(root: Path, paths: list[Path]) -> Program:
    """Modules with no code are left out. Imports become absolute."""
    program = {}
    for path in paths:
        *package, name = path.relative_to(root).with_suffix("").parts
        tree = _Stripper(".".join(package)).visit(ast.parse(path.read_bytes(), path))
        if tree.body:
            program[".".join([*package, name])] = tree
    return program


def source_of(tree: ast.Module) -> str:
    """Each statement on one line: the one where it began."""
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt | ast.ExceptHandler) and getattr(node, "body", None) == []:
            node.body = [ast.Pass(lineno=0)]  # type: ignore[union-attr]
        elif isinstance(node, ast.Assign):
            node.targets, node.value = [_bare(target) for target in node.targets], _bare(node.value)
    packed = ast.unparse(tree).replace("\n\n", "\n")
    homes = {now.lineno: was.lineno for now, was in zip(_statements(ast.parse(packed)), _statements(tree), strict=True)}
    lines: list[str] = []
    for number, line in enumerate(packed.split("\n"), 1):
        lines += [""] * (homes.get(number, 0) - 1 - len(lines)) + [line]
    return "\n".join(lines) + "\n"


def _bare(node: ast.expr) -> ast.expr:
    """In brackets, `a, b = c, d` would allocate a tuple, which an interrupt handler must not."""
    is_several = isinstance(node, ast.Tuple) and len(node.elts) > 1
    return ast.Name(ast.unparse(node)[1:-1], ast.Load()) if is_several else node


def _statements(node: ast.AST) -> Iterator[ast.stmt]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            yield child
        if not isinstance(child, ast.expr):
            yield from _statements(child)


class _Stripper(ast.NodeTransformer):
    def __init__(self, package: str) -> None:
        self._package = package

    def visit_Expr(self, node: ast.Expr) -> Any:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> Any:
        return node.orelse if ast.unparse(node.test) == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> Any:
        return None if ast.unparse(node.targets[0]) in ("TYPE_CHECKING", "__all__") else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> Any:
        return node.value and self.visit(ast.Assign([node.target], node.value, lineno=node.lineno))

    def visit_FunctionDef(self, node: Function) -> Any:
        node.returns = None
        return self.generic_visit(node)

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_ClassDef(self, node: ast.ClassDef) -> Any:
        """A root class loses the methods that only describe what a subclass must give."""
        self.generic_visit(node)
        if not node.bases:
            node.body = [part for part in node.body if not _is_abstract(part)]
        return node

    def visit_arg(self, node: ast.arg) -> Any:
        return ast.arg(node.arg)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> Any:
        origin = importlib.util.resolve_name("." * node.level + (node.module or ""), self._package)
        return ast.ImportFrom(origin, node.names, 0, lineno=node.lineno)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> Any:
        """As MicroPython compiles an f-string. Python 3.12 would write it with quotes that MicroPython misreads."""
        values: list[ast.expr] = []
        method = ast.Attribute(ast.Constant(_template(node, values)), "format", ast.Load())
        return ast.Call(method, [self.visit(value) for value in values], [])


def _is_abstract(node: ast.stmt) -> bool:
    return isinstance(node, Function) and list(map(ast.unparse, node.body)) == ["raise NotImplementedError"]


def _template(node: ast.expr, values: list[ast.expr]) -> str:
    if isinstance(node, ast.JoinedStr):
        return "".join(_template(part, values) for part in node.values)
    if isinstance(node, ast.FormattedValue):
        values.append(node.value)
        conversion = "!" + chr(node.conversion) if node.conversion > 0 else ""
        return "{" + conversion + (":" + _template(node.format_spec, values) if node.format_spec else "") + "}"
    return str(ast.literal_eval(node)).replace("{", "{{").replace("}", "}}")
