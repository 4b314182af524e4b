import ast

import pytest

from tableside import SOURCES
from tableside.build import device_sources
from tableside.errors import Failure
from tableside.toolchain.linker import resident_modules, trace


def test_a_traceback_is_traced_to_its_module_and_line():
    built = device_sources()
    source = (SOURCES / "firmware/storage/journal.py").read_text().split("\n")
    wanted = source.index("            self.game = None") + 1
    line = built.modules["firmware"].split("\n").index("            _0p.game = None") + 1
    assert trace(f'File "firmware", line {line}', built.starts) == f'File "firmware.storage.journal", line {wanted}'


@pytest.mark.parametrize(
    ("source", "clash"),
    [
        ("cache = []", "firmware.other both define cache"),
        ("try: cache = []\nexcept OSError: pass", "firmware.other both define cache"),
        ("from firmware.storage import cache", "firmware.other both define cache"),
        ("def storage(): pass", "the package both define storage"),
        ("def len(): pass", "builtins both define len"),
    ],
)
def test_one_name_cannot_have_two_meanings_in_the_linked_module(source, clash):
    program = {
        "firmware.app": ast.parse(f"from firmware.other import run\n{source}"),
        "firmware.other": ast.parse("cache = []\ndef run(): pass"),
        "firmware.storage.cache": ast.parse("def clear(): pass"),
    }
    with pytest.raises(Failure, match=f"firmware.app and {clash}"):
        resident_modules(program)
