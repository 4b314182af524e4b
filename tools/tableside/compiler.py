"""Compiling a module for the Pico with mpy-cross."""

import re
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from .errors import Failure

# Every name that a module mentions costs boot time and stays in the heap. These rewrites let the compiler
# drop the ones that only the reader needs. They keep every line where it is, for tracebacks.
_FOLDINGS = (
    (rb"(?m)^TYPE_CHECKING = False$", rb""),
    (rb"(?m)^if TYPE_CHECKING:$", rb"if False:"),
    (rb"(?m)^([A-Z_][A-Z_0-9]+) = (\d[\d_]*|0x[\dA-F]+)(?=$|  #)", rb"\1 = const(\2)"),
)


def compile_module(name: str, source: bytes) -> bytes:
    """Bytecode, which loads on every MicroPython since 1.19; viper functions are compiled for the RP2040."""
    source = source.replace(b"\r\n", b"\n")
    for pattern, replacement in _FOLDINGS:
        source = re.sub(pattern, replacement, source)
    name = name.removesuffix(".py").replace("/", ".")  # As tracebacks name it. The heap holds this string anyway.
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "in.py"), Path(folder, "out.mpy")
        given.write_bytes(source)
        arguments = ("-march=armv6m", "-s", name, "-o", str(made), str(given))
        process = mpy_cross.run(*arguments, stderr=subprocess.PIPE, text=True)
        _, complaint = process.communicate()
        if process.returncode:
            raise Failure(f"mpy-cross cannot compile {name}: {' '.join(complaint.split())}")
        return made.read_bytes()
