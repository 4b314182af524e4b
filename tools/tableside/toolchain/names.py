"""Has private names and parameters share a few short ones. MicroPython never frees a name, and each costs 17 bytes.

So device code must not spell a private name in a string, and `_private` attributes belong to their class's
module and its subclasses. A parameter that anything passes by keyword keeps its name, as do the engine's public ones.
"""

import ast
import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from .program import BUILTINS, Function, Program

_PRIVATE = re.compile(r"_[A-Za-z]\w*")
_ONE_BYTE_NAMES = 128
_NAME_FIELDS = {
    ast.Name: "id",
    ast.Attribute: "attr",
    ast.FunctionDef: "name",
    ast.AsyncFunctionDef: "name",
    ast.arg: "arg",
}


def shorten_private_names(program: Program, linked: Iterable[str]) -> None:
    """Two names get the same short one only if no module, family of classes or linked namespace has both."""
    globals_of_linked = {name for module in linked for name in _bound(program[module].body) if _PRIVATE.fullmatch(name)}
    groups = [globals_of_linked, *(_private_names(program, module) for module in program)]
    classes = {node.name for tree in program.values() for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
    short: dict[str, str] = {}
    for name in sorted(set().union(*groups) - classes):  # Saved bookmarks name classes.
        taken = {short.get(other) for group in groups if name in group for other in group}
        short[name] = next(free for number in itertools.count() if (free := f"_{number}") not in taken)
    for tree in program.values():
        _rename(tree, short, tuple(_NAME_FIELDS))


def shorten_parameters(program: Program) -> None:
    keywords = {node.arg for tree in program.values() for node in ast.walk(tree) if isinstance(node, ast.keyword)}
    for module, tree in program.items():
        kept = keywords | BUILTINS | set(_bound(tree.body))
        for function in _functions(tree.body):
            if not module.startswith("engine.") or _PRIVATE.fullmatch(function.name):
                names = [name for name in _own_parameters(function) if name not in kept]
                _rename(function, {name: f"_{at}p" for at, name in enumerate(names)}, (ast.Name, ast.arg))


def put_commonest_first(tree: ast.Module) -> None:
    """Bytecode refers to a module's first 128 names in one byte, and the rest in two. So mention the commonest first.

    The mention never runs, and is freed with the rest of the top level's code.
    """
    global_names = {*_bound(tree.body), *BUILTINS}
    uses = Counter(
        getattr(node, _NAME_FIELDS[type(node)])
        for function in _functions(tree.body)
        for node in ast.walk(function)
        if type(node) in _NAME_FIELDS and (not isinstance(node, ast.Name) or node.id in global_names)
    )
    if len(uses) > _ONE_BYTE_NAMES // 2:  # Strings take places too.
        chain = ".".join(name for name, _ in uses.most_common(_ONE_BYTE_NAMES - 2))
        tree.body.insert(0, ast.parse(f"__name__ or __name__.{chain}").body[0])


def _own_parameters(function: Function) -> list[str]:
    """Its own and its inner functions', except for names that it also uses in another sense."""
    inside = list(ast.walk(function))[1:]
    others = {name for node in inside for name in _declared(node)}
    others |= {node.id for value in function.args.defaults for node in ast.walk(value) if isinstance(node, ast.Name)}
    return list(dict.fromkeys(node.arg for node in inside if isinstance(node, ast.arg) and node.arg not in others))


def _private_names(program: Program, module: str) -> set[str]:
    """Those that a module binds, with those of the modules that its base classes come from."""
    nodes = list(ast.walk(program[module]))
    bases = {ast.unparse(base) for node in nodes if isinstance(node, ast.ClassDef) for base in node.bases}
    names = set()
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module in program and bases & set(_declared(node)):
            names |= _private_names(program, node.module)
        elif type(node) in _NAME_FIELDS and not isinstance(getattr(node, "ctx", None), ast.Load):
            names.add(getattr(node, _NAME_FIELDS[type(node)]))
    return {name for name in names if _PRIVATE.fullmatch(name)}


def _functions(body: list[ast.stmt]) -> Iterator[Function]:
    for node in body:
        if isinstance(node, Function):
            yield node
        elif isinstance(node, ast.ClassDef):
            yield from _functions(node.body)


def _bound(body: list[ast.stmt]) -> Iterator[str]:
    """A module's globals."""
    for statement in body:
        for node in [statement] if isinstance(statement, Function | ast.ClassDef) else ast.walk(statement):
            yield from [node.id] if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) else _declared(node)


def _declared(node: ast.AST) -> list[str]:
    """The names that a node binds other than by assignment."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        return [alias.asname or alias.name for alias in node.names]
    return [node.name or ""] if isinstance(node, Function | ast.ClassDef | ast.ExceptHandler) else []


def _rename(tree: ast.AST, short: dict[str, str], kinds: tuple[type[ast.AST], ...]) -> None:
    for node in ast.walk(tree):
        if type(node) in kinds:
            field = _NAME_FIELDS[type(node)]
            setattr(node, field, short.get(getattr(node, field), getattr(node, field)))
