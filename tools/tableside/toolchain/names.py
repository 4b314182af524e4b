"""Has private names and parameters share a few short ones. MicroPython never frees a name, and each costs 17 bytes.

So device code must not spell a private name in a string, and `_private` attributes belong to their class's
module and its subclasses. A parameter that anything passes by keyword keeps its name, as do the engine's public ones.
"""

import ast
import functools
import itertools
import re
from collections import Counter
from collections.abc import Iterable

from ..errors import Failure
from .bindings import BUILTINS, bound_by, declared_by, functions_in, imported_by
from .program import Function, Program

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
    globals_of_linked = {
        name for module in linked for name in bound_by(program[module].body) if _PRIVATE.fullmatch(name)
    }
    groups = [globals_of_linked, *_families(program)]
    classes = {node.name for tree in program.values() for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
    short: dict[str, str] = {}
    for name in sorted(set().union(*groups) - classes):  # Saved bookmarks name classes.
        taken = {short.get(other) for group in groups if name in group for other in group}
        short[name] = next(free for number in itertools.count() if (free := f"_{number}") not in taken)
    for tree in program.values():
        _rename(tree, short, tuple(_NAME_FIELDS))


def shorten_parameters(program: Program) -> None:
    keywords = {node.arg for tree in program.values() for node in ast.walk(tree) if isinstance(node, ast.keyword)}
    if None in keywords:
        raise Failure("device code cannot call with **, which hides the names of the parameters that it fills")
    for module, tree in program.items():
        kept = keywords | BUILTINS | set(bound_by(tree.body))
        for function in functions_in(tree.body):
            if not module.startswith("engine.") or _PRIVATE.fullmatch(function.name):
                names = [name for name in _own_parameters(function) if name not in kept]
                _rename(function, {name: f"_{at}p" for at, name in enumerate(names)}, (ast.Name, ast.arg))


def put_commonest_first(tree: ast.Module) -> None:
    """Bytecode refers to a module's first 128 names in one byte, and the rest in two. So mention the commonest first.

    The mention never runs, and is freed with the rest of the top level's code.
    """
    global_names = {*bound_by(tree.body), *BUILTINS}
    uses = Counter(
        getattr(node, _NAME_FIELDS[type(node)])
        for function in functions_in(tree.body)
        for node in ast.walk(function)
        if type(node) in _NAME_FIELDS and (not isinstance(node, ast.Name) or node.id in global_names)
    )
    if len(uses) > _ONE_BYTE_NAMES // 2:  # Strings take places too.
        chain = ".".join(name for name, _ in uses.most_common(_ONE_BYTE_NAMES - 2))
        tree.body.insert(0, ast.parse(f"__name__ or __name__.{chain}").body[0])


def _own_parameters(function: Function) -> list[str]:
    """Its own and its inner functions', except for names that it also uses in another sense."""
    inside = list(ast.walk(function))[1:]
    others = {name for node in inside for name in declared_by(node)}
    outside = filter(None, (*function.decorator_list, *function.args.defaults, *function.args.kw_defaults))
    others |= {node.id for value in outside for node in ast.walk(value) if isinstance(node, ast.Name)}
    return list(dict.fromkeys(node.arg for node in inside if isinstance(node, ast.arg) and node.arg not in others))


def _families(program: Program) -> list[set[str]]:
    """For each module, the private names that it binds, with those of the modules that its bases may come from."""

    @functools.cache
    def family(module: str) -> set[str]:
        nodes = list(ast.walk(program[module]))
        binding = [node for node in nodes if not isinstance(getattr(node, "ctx", None), ast.Load)]
        names = {getattr(node, _NAME_FIELDS[type(node)]) for node in binding if type(node) in _NAME_FIELDS}
        if any(isinstance(node, ast.ClassDef) and node.bases for node in nodes):
            names = names.union(*map(family, imported_by(program, module)))
        return set(filter(_PRIVATE.fullmatch, names))

    return [family(module) for module in program]


def _rename(tree: ast.AST, short: dict[str, str], kinds: tuple[type[ast.AST], ...]) -> None:
    for node in ast.walk(tree):
        if type(node) in kinds:
            field = _NAME_FIELDS[type(node)]
            setattr(node, field, short.get(getattr(node, field), getattr(node, field)))
        elif isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [short.get(name, name) for name in node.names]
