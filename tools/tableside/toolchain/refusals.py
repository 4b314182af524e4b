"""Leaves the words of each `raise` on flash until it happens, which is seldom."""

import ast
from typing import Any

from .program import Program

_SHORTEST = 11  # A shorter string costs less than the call that would fetch it.


def move_out_refusals(program: Program) -> list[str]:
    """Return the strings, in the order in which `refusal_text` in firmware/packed.py numbers them."""
    mover = _Mover()
    for tree in program.values():
        before = len(mover.texts)
        for node in ast.walk(tree):
            if isinstance(node, ast.Raise):
                mover.visit(node)
        if len(mover.texts) > before:
            tree.body.insert(0, ast.parse("from packed import refusal_text").body[0])
    return mover.texts


class _Mover(ast.NodeTransformer):
    def __init__(self) -> None:
        self.texts: list[str] = []

    def visit_Constant(self, node: ast.Constant) -> Any:
        if not isinstance(node.value, str) or len(node.value) < _SHORTEST or "\n" in node.value:
            return node
        self.texts.append(node.value)
        return ast.parse(f"refusal_text({len(self.texts) - 1})", mode="eval").body
