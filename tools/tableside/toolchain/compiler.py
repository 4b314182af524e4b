"""Compiling a module for the Pico with mpy-cross."""

import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from ..errors import Failure


def compile_module(name: str, source: bytes) -> bytes:
    """Bytecode, which loads on every MicroPython since 1.19; viper functions are compiled for the RP2040.

    Tracebacks give `name`. Make it the import name, which the heap holds anyway.
    """
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "in.py"), Path(folder, "out.mpy")
        given.write_bytes(source)
        arguments = ("-march=armv6m", "-s", name, "-o", str(made), str(given))
        process = mpy_cross.run(*arguments, stderr=subprocess.PIPE, text=True)
        _, complaint = process.communicate()
        if process.returncode:
            raise Failure(f"mpy-cross cannot compile {name}: {' '.join(complaint.split())}")
        return made.read_bytes()
