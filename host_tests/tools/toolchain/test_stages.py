"""Each stage on small programs, and what must hold of the real one. The scripts run the whole build on MicroPython."""

import ast
import re

import pytest

from tableside import SOURCES
from tableside.build import device_sources
from tableside.errors import Failure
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


@pytest.mark.parametrize(
    "source",
    [
        "def one():\n from rules import MOST\ndef two():\n from other import MOST",
        "MOST = 1\ndef one():\n from rules import MOST",
        "from rules import MOST\nif __name__: MOST = 3",
        "from rules import MOST\ndef one(MOST): return MOST",
        "MOST = 1\ndef one(MOST): return MOST",
        "from rules import MOST\nclass One:\n MOST = MOST // 2",
    ],
)
def test_a_constants_name_with_a_second_meaning_is_refused(source):
    with pytest.raises(Failure, match="screen uses MOST for two things"):
        fold_constants(program_of(rules="MOST = 4", other="MOST = 5", screen=source))


def test_modules_may_import_each_others_constants_inside_functions():
    program = program_of(one="A = 1\ndef b():\n from two import B\n return B", two="from one import A\nB = A + 1")
    fold_constants(program)
    assert run(program["one"])["b"]() == 2


@pytest.mark.parametrize(
    "opening",
    [
        "from ui.base import Base\nclass Child(Base):",
        "from ui.base import Base\nAlias = Base\nclass Child(Alias):",
        "from ui import base\nclass Child(base.Base):",
    ],
)
def test_a_subclass_in_another_module_shares_no_private_name_with_its_base(opening):
    program = program_of(
        ui__base="class Base:\n _size = 1\n def _area(self): return self._size\nbase = Base\nbase.Base = Base",
        child=opening + "\n _depth = 2\n def both(self): return self._area(), self._depth",
        stranger="class Stranger:\n _age = 3",
    )
    shorten_private_names(program, [])
    assert run(program["ui.base"], program["child"])["Child"]().both() == (1, 2)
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


@pytest.mark.parametrize(
    "source",
    [
        "class One:\n @property\n def value(self): return self.kept\n @value.setter\n"
        " def value(self, value): self.kept = value\none = One()\none.value = 7\nresult = one.value",
        "def outer(count):\n def add():\n  nonlocal count\n  count += 1\n add()\n return count\nresult = outer(6)",
        "_kept = 0\ndef keep():\n global _kept\n _kept = 7\nkeep()\nresult = _kept",
    ],
)
def test_renaming_follows_a_name_out_of_its_scope(source):
    program = program_of(screen=source)
    shorten_parameters(program)
    shorten_private_names(program, [])
    assert run(program["screen"])["result"] == 7


def test_a_call_that_hides_its_keywords_is_refused():
    with pytest.raises(Failure, match=r"cannot call with \*\*"):
        shorten_parameters(program_of(screen="draw(**options)"))


def test_only_a_root_class_loses_its_abstract_methods(tmp_path):
    method = ":\n def draw(self): raise NotImplementedError\n"
    names = run(stripped(tmp_path, f"class Root{method}class Child(Root){method}"))
    assert (hasattr(names["Root"], "draw"), hasattr(names["Child"], "draw")) == (False, True)


def test_a_refusal_reads_the_same_with_its_words_moved_out():
    program = program_of(engine__rules="def refuse(): raise ValueError('seat {} has already won'.format(2) + '!')")
    texts = move_out_refusals(program)
    names = run(program["engine.rules"])
    names["refusal_text"] = texts.__getitem__
    assert texts == ["seat {} has already won"]
    with pytest.raises(ValueError, match="^seat 2 has already won!$"):
        names["refuse"]()
