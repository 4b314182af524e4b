"""Compiling a module for the Pico with mpy-cross."""

import ast
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from .errors import Failure


def compile_module(path: str, source: str) -> bytes:
    """Bytecode, which loads on every MicroPython since 1.19; viper functions are compiled for the RP2040.

    Tracebacks name the file as `path`.
    """
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "in.py"), Path(folder, "out.mpy")
        given.write_bytes(_without_typing_blocks(source).encode())
        arguments = ("-march=armv6m", "-s", path, "-o", str(made), str(given))
        process = mpy_cross.run(*arguments, stderr=subprocess.PIPE, text=True)
        _, complaint = process.communicate()
        if process.returncode:
            raise Failure(f"mpy-cross cannot compile {path}: {' '.join(complaint.split())}")
        return made.read_bytes()


def _without_typing_blocks(source: str) -> str:
    """`if TYPE_CHECKING:` never runs, but its names would take heap. Blank lines keep the rest where it was."""
    lines = source.split("\n")
    for node in ast.parse(source).body:
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING" and not node.orelse:
            block = slice(node.lineno - 1, node.end_lineno)
            lines[block] = [""] * len(lines[block])
    kept = "\n".join(lines)
    return kept.replace("TYPE_CHECKING = False", "") if kept.count("TYPE_CHECKING") == 1 else kept
