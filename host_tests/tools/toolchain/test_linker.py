import ast

import pytest

from tableside import SOURCES
from tableside.build import device_sources
from tableside.errors import Failure
from tableside.toolchain.linker import resident_modules, trace


def test_a_traceback_is_traced_to_its_module_and_line():
    built = device_sources()
    source = (SOURCES / "firmware/storage/journal.py").read_text().split("\n")
    wanted = source.index('                raise ValueError("there is no game")') + 1
    line = built.modules["firmware"].split("\n").index("                raise ValueError('there is no game')") + 1
    assert trace(f'File "firmware", line {line}', built.starts) == f'File "firmware.storage.journal", line {wanted}'


def test_two_resident_modules_cannot_define_one_name():
    program = {
        "firmware.app": ast.parse("from firmware.other import run\n_WAITS = []"),
        "firmware.other": ast.parse("_WAITS = []\ndef run(): pass"),
    }
    with pytest.raises(Failure, match="firmware.app and firmware.other both define _WAITS"):
        resident_modules(program)
