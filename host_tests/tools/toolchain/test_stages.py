"""Each stage on small programs, and what must hold of the real one. The scripts run the whole build on MicroPython."""

import ast
import re

import pytest

from tableside import SOURCES
from tableside.build import device_sources
from tableside.toolchain.constants import fold_constants
from tableside.toolchain.names import shorten_parameters, shorten_private_names
from tableside.toolchain.program import read_program, source_of
from tableside.toolchain.refusals import move_out_refusals


def program_of(**sources):
    return {name.replace("__", "."): ast.parse(source) for name, source in sources.items()}


def lines(tree):
    return [line for line in source_of(tree).split("\n") if line]


def run(*trees):
    names = {}
    for tree in trees:
        exec(re.sub(r"(?m)^from .*", "", source_of(tree)), names)
    return names


def stripped(tmp_path, source):
    (tmp_path / "module.py").write_text(source, encoding="utf-8")
    return read_program(tmp_path, [tmp_path / "module.py"])["module"]


@pytest.mark.parametrize("text", ["{a}{{b}}", "{a!r:>{width}}", "{ {'k': a}['k']:03}", "é\\n{f'{a}'}"])
def test_an_f_string_gives_the_same_text(tmp_path, text):
    tree = stripped(tmp_path, f'a, width = 7, 4\ntext = f"{text}"')
    assert not any(isinstance(node, ast.JoinedStr) for node in ast.walk(tree))
    assert run(tree)["text"] == eval(f'f"{text}"', {"a": 7, "width": 4})


def test_assigning_two_things_at_once_makes_no_tuple(tmp_path):
    assert lines(stripped(tmp_path, "a, b = c, d")) == ["a, b = c, d"]


def test_every_return_and_raise_keeps_its_line():
    def exits(source, start=0):
        nodes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Return | ast.Raise)]
        return {start + node.lineno for node in nodes if "NotImplementedError" not in ast.unparse(node)}

    def original(module):
        return (SOURCES / f"{module.replace('.', '/')}.py").read_text(encoding="utf-8")

    built = device_sources()
    linked = set().union(*(exits(original(module), start) for module, start in built.starts.items()))
    assert exits(built.modules["firmware"]) == linked
    for module, source in built.modules.items():
        if "." in module and module not in built.starts:
            assert exits(source) == exits(original(module)), module


def test_constants_are_folded_across_modules_and_the_engine_keeps_its_public_ones():
    program = program_of(
        engine__rules="MOST = 4\n_SPARE = -1\nLEAST = MOST + _SPARE\nLONG = 'more than ten letters'",
        firmware__screen="from engine.rules import LEAST as FEW, LONG\nfrom engine import rules\n"
        "ROWS = FEW * 2\nTWICE = 1\nTWICE = 2\nshown = (ROWS, rules.MOST, LONG, TWICE)",
    )
    fold_constants(program)
    assert lines(program["engine.rules"]) == ["MOST = 4", "LEAST = 4 + -1", "LONG = 'more than ten letters'"]
    assert lines(program["firmware.screen"]) == [
        "from engine.rules import LONG",
        "from engine import rules",
        "TWICE = 1",
        "TWICE = 2",
        "shown = 6, 4, LONG, TWICE",
    ]


def test_a_subclass_in_another_module_shares_no_private_name_with_its_base():
    program = program_of(
        base="class Base:\n _size = 1\n def _area(self): return self._size",
        child="from base import Base\nclass Child(Base):\n _depth = 2\n"
        " def both(self): return self._area(), self._depth",
        stranger="class Stranger:\n _age = 3",
    )
    shorten_private_names(program, [])
    assert run(program["base"], program["child"])["Child"]().both() == (1, 2)
    assert lines(program["stranger"])[1].strip() == "_0 = 3"


def test_linked_modules_share_no_private_global():
    program = program_of(one="_first = [1]\ndef one(): return _first", two="_second = [2]")
    shorten_private_names(program, ["one", "two"])
    assert run(*program.values())["one"]() == [1]


def test_no_private_name_is_left_in_the_build_or_spelled_in_a_string():
    for module, source in device_sources().modules.items():
        classes = set(re.findall(r"class (\w+)", source))
        text = re.sub(r"""b'(\\.|[^'])*'|b"(\\.|[^"])*\"""", "", source)
        assert set(re.findall(r"\b_[A-Za-z]\w*", text)) <= classes | {"_mpy"}, module


def test_parameters_are_shortened_unless_a_caller_may_name_them():
    program = program_of(
        engine__rules="def public(seat): return seat",
        firmware__screen="def draw(text, lit, round):\n return (lambda x: (x, text, lit, round))(0)\n"
        "drawn = draw('a', lit=1, round=2)",
    )
    shorten_parameters(program)
    assert lines(program["engine.rules"])[0] == "def public(seat):"
    assert lines(program["firmware.screen"])[0] == "def draw(_0p, lit, round):"
    assert run(program["firmware.screen"])["drawn"] == (0, "a", 1, 2)


def test_a_refusal_reads_the_same_with_its_words_moved_out():
    program = program_of(engine__rules="def refuse(): raise ValueError('seat {} has already won'.format(2) + '!')")
    texts = move_out_refusals(program)
    names = run(program["engine.rules"])
    names["refusal_text"] = texts.__getitem__
    assert texts == ["seat {} has already won"]
    with pytest.raises(ValueError, match="^seat 2 has already won!$"):
        names["refuse"]()
