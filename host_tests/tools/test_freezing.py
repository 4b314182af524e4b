"""The freezer, on a made-up MicroPython. Separate code reads its output back."""

import math
import subprocess

import pytest

from host_tests.made_up import START, MadeUp
from host_tests.thawing import Thawed, as_mpy
from tableside import boards, build, uf2_files
from tableside.cli import main
from tableside.compiler import compile_module
from tableside.errors import Failure
from tableside.freezing import bytecode, image
from tableside.freezing.compacting import compacted
from tableside.freezing.mpy import parse
from tableside.freezing.structures import Unsuitable
from tableside.simulator.uf2 import Uf2Device

STOCK_FILES = ["_boot.py", "asyncio/core.py", "rp2.py"]
CONSTANTS = (
    *(None, True, False, ..., 0, -1, 2**30 - 1, -(2**30), 2**30, -(2**30) - 1, 2**32, -(2**80), 0.5, -3.25),
    *("", "short", "sleep_ms", "李伟 and Åsa", "x" * 255, "x" * 256, "zero\0inside", b"", b"\0\xff", b"short"),
    *((), ((1,), ("nested", b"nested"))),
)
# More names than one byte can number, jumps of every length, and lines that are far apart.
CROWDED = (
    "from sys import argv, path\n"
    + "".join(
        f"def f{n}(a, b, c, d, *, k{n}):\n for x in a:\n  try:\n   x.n{n}.flat{'.step' * n}\n"
        f"   if b: break\n  finally: c = lambda: d\n{chr(10) * n}"
        for n in range(70)
    )
    + "\n" * 2500
    + "last = 1"
)
SAMPLES = {
    "constants.py": f"VALUES = {CONSTANTS!r}".replace("Ellipsis", "..."),
    "crowded.py": CROWDED,
    "zeros.py": "\n".join(f"print({text!r})" for text in ("a", "a\0", "a\0b", "a\0a", "\0", "b", "c", "d")),
    "pack/deep/code.py": """
def outer(step):
    yield lambda: step
def flat():
    yield 1
class Thing:
    def method(self): return [each for each in "thing"]
@micropython.viper
def fast(count: int) -> int:
    return count + int(len("a text that is an object"))
""",
}


def compiled(sources=SAMPLES):
    return {path: compile_module(path, source) for path, source in sources.items()}


def frozen(made_up, modules):
    return image.freeze(bytes(made_up.flash), modules, made_up.filesystem)


def thawed(modules):
    made_up = MadeUp()
    return Thawed(made_up, frozen(made_up, modules).added_to(bytes(made_up.flash)))


@pytest.mark.parametrize("modules", [compiled, lambda: build.modules(boards.load())], ids=["samples", "program"])
def test_each_module_reads_back_with_the_steps_names_and_lines_that_mpy_cross_gave_it(modules):
    found = thawed(modules := modules())
    assert list(found.modules) == [*STOCK_FILES, *modules]
    assert [found.file_name(path) for path in found.modules] == list(found.modules)
    for path, mpy in modules.items():
        expected = found.listed(parse(path, mpy))
        assert found.listing(path, expected) == expected, path
    texts = {text: qstr for qstr, text in enumerate(found.qstrs) if text}
    assert len(texts) == sum(map(bool, found.qstrs)), "two qstrs of one text would be unequal"
    assert {text: found.find_qstr(text) for text in texts} == texts


def test_constants_keep_their_values_and_types():
    assert repr(thawed(compiled()).constants("constants.py", 1)) == repr([CONSTANTS])


def test_a_float_too_large_for_a_pico_is_infinite_as_it_would_be_there():
    assert thawed(compiled({"a.py": "x = -1e300"})).constants("a.py", 1) == [-math.inf]


def test_the_names_that_import_makes_need_no_heap():
    found = thawed(compiled())
    assert all(map(found.find_qstr, (b"pack", b"pack.deep", b"pack.deep.code", b"deep", b"code")))


def test_what_modules_have_in_common_is_stored_once():
    source = "x = ('a text of some length', b'and bytes of some length', 2 ** 70)\ny = 'some length'"
    data = frozen(MadeUp(), compiled({"a.py": source, "b.py": source})).data
    assert (data.count(b"a text of"), data.count(b"and bytes"), data.count(b"some length")) == (1, 1, 2)


def test_modules_share_their_tables_of_names():
    source = "".join(f"print(name{n}.name{n})\n" for n in range(100))
    modules = thawed(compiled({"a.py": source, "b.py": source})).modules
    assert abs(modules["a.py"][0] - modules["b.py"][0]) == 2


def test_an_import_keeps_no_list_of_names_and_a_text_needs_no_constant():
    found = thawed(compiled({"a.py": "from b import c, d\ne = 'too long for mpy-cross to make a qstr of'"}))
    module = compacted({"a.py": parse("a.py", compile_module("a.py", "from b import c, d"))})["a.py"]
    assert module.function.fun_data[3:6] == b"\x80\x52\x1b"  # 0, True, import.
    assert found.modules["a.py"][1] == 0


@pytest.mark.parametrize(
    ("use", "is_imported"), [("A = const(1)", False), ("A = [const(1)]", True), ("A = B = const(1)", True)]
)
def test_const_is_imported_only_if_it_is_called_on_the_board(use, is_imported):
    with_import, without = (compile_module("a.py", f"{line}\n{use}") for line in ("from micropython import const", ""))
    assert (with_import != without) == is_imported


def test_compacted_code_runs_and_its_traceback_is_true(micropython, tmp_path):
    sources = {
        "crowded.py": CROWDED,
        "user.py": "from crowded import f69, last\n\ndef call():\n print('a text of some length', last)\n"
        " f69([1], 0, 0, d=0, k69=0)\ncall()",
    }

    def run(modules):
        for path, mpy in modules.items():
            (tmp_path / path).with_suffix(".mpy").write_bytes(mpy)
        done = subprocess.run([micropython, "-c", "import user"], cwd=tmp_path, capture_output=True, check=False)
        return (done.stdout + done.stderr).decode()

    expected = run(modules := compiled(sources))
    line = sources["crowded.py"].partition("x.n69")[0].count("\n") + 1
    assert "a text of some length 1" in expected
    assert f'File "user.py", line 5, in call\n  File "crowded.py", line {line}, in f69\nAttributeError' in expected
    smaller = compacted({path: parse(path, mpy) for path, mpy in modules.items()})
    assert run({path: as_mpy(module) for path, module in smaller.items()}) == expected


def test_only_the_hooks_change_and_the_image_says_how_to_undo_them():
    made_up = MadeUp()
    stock, result = bytes(made_up.flash), frozen(made_up, compiled())
    flash = result.added_to(stock)
    changed = {at - at % 4 for at in range(len(stock)) if flash[at] != stock[at]}
    assert changed == {made_up.at[name] for name in ("pool_word", "content_word", "names_word")}
    assert result.start % 4096 == 0
    hooks = image.listed_hooks(flash[result.start :])
    assert image.unhooked(flash, image.in_place(flash, hooks))[: len(stock)] == stock
    assert not image.in_place(stock, hooks)


@pytest.mark.parametrize("names_at", [0x1100, 0x1FFC, 0x2000])
def test_micropython_works_after_each_sector_of_hooks_wherever_they_lie(names_at):
    made_up = MadeUp()
    made_up.set_word("names_word", 0)
    made_up.set_word("content_word", 0)
    made_up.at |= {"names_word": names_at, "content_word": names_at + (4 if names_at % 4096 else -4)}
    made_up.set_word("names_word", START + made_up.at["names"])
    made_up.set_word("content_word", START + made_up.at["content"])
    result = frozen(made_up, compiled())
    done = result.added_to(bytes(made_up.flash))
    flash = bytearray(image.unhooked(done, result.hooks))
    for at in image.sectors_in_order(result.hooks):
        flash[at : at + 4096] = done[at : at + 4096]
        found = Thawed(made_up, flash)
        assert [found.file_name(path) for path in found.modules] == list(found.modules)
    assert flash == done


# Where to spoil it, the word to put there, and what the freezer then says.
SURPRISES = [
    ("static pool", 8, 11, "the first qstr pool was found 0 times"),
    ("const hashes", 0, 0x01010101, "a qstr's hash"),
    ("last pool", 8, 4, "a qstr pool's room"),
    ("implementation", 12, 0x1307 * 2 + 1, r"runs \.mpy 7\.3, not 6\.3"),
    ("implementation", 12, 0x1206 * 2 + 1, r"runs \.mpy 6\.2"),
    ("implementation", 12, 0x2F06 * 2 + 1, "does not run Arm machine code"),
    ("tuple", 4, 0, "the type tuple was found 0 times"),
    ("Ellipsis", 4, 0, "Ellipsis was found 0 times"),
    ("fun_table", 73 * 4, START + 1, "mp_fun_table was found 0 times"),
    ("pi", 4, 0x54442D18, "math.pi"),
    ("maxsize", 4, 0b110, "sys.maxsize"),
    ("text", 4, 0x1234, "a frozen text"),
    ("text", 8, 6, "a frozen text"),
    ("pair", 0, START, "a frozen constant's type"),
    ("pair", 8, 0xFFFF2, "a frozen qstr"),
    ("raw_code", 0, 3 << 16, "a frozen function's record"),
    ("raw_code", 8, 0, "outside MicroPython"),
    ("function", 0, 0x05010200, "unknown opcode"),
    ("module", 0, START, "the loader of frozen modules was found 0 times"),
    ("pool_word", 0, 0, "0 words point to the last qstr pool"),
]


@pytest.mark.parametrize(("name", "plus", "word", "fault"), SURPRISES)
def test_any_other_shape_is_refused(name, plus, word, fault):
    made_up = MadeUp()
    made_up.set_word(name, word, plus)
    with pytest.raises(Unsuitable, match=fault):
        frozen(made_up, compiled())


def test_a_second_loader_is_refused():
    made_up = MadeUp()
    made_up.flash[0x1800:0x1808] = made_up.flash[0x1100:0x1108]
    with pytest.raises(Unsuitable, match="the loader of frozen modules was found 2 times"):
        frozen(made_up, compiled())


def test_a_risc_v_build_is_refused():
    made_up = MadeUp("pico2")
    made_up.flash[0x20:0x28] = bytes.fromhex("d3deffff 42010111")
    with pytest.raises(Unsuitable, match="RISC-V"):
        frozen(made_up, compiled())


def test_the_image_may_fill_the_room_and_no_more():
    made_up = MadeUp()
    result = frozen(made_up, compiled())
    made_up.filesystem = result.start + len(result.data)
    assert frozen(made_up, compiled()) == result
    made_up.filesystem -= 1
    with pytest.raises(Unsuitable, match=r"leaves \d+ KB of flash for a program of \d+ KB"):
        frozen(made_up, compiled())


def test_a_module_that_micropythons_own_would_hide_is_refused():
    with pytest.raises(Unsuitable, match="of its own named asyncio"):
        frozen(MadeUp(), compiled({"asyncio/more.py": ""}))


@pytest.mark.parametrize(
    ("source", "fault"), [("x = 2j", "a complex number"), ("@micropython.native\ndef f(): pass", "other than viper")]
)
def test_code_that_cannot_be_frozen_is_named(source, fault):
    with pytest.raises(Failure, match=f"odd.py cannot be frozen: .*{fault}"):
        frozen(MadeUp(), compiled({"odd.py": source}))


def test_the_decoder_accounts_for_everything_in_real_bytecode():
    def objects_used(function):
        used = bytecode.uses(function.fun_data)
        assert used.children == set(range(len(function.children)))
        return used.objects.union(*map(objects_used, function.children))

    for path, mpy in build.modules(boards.load()).items():
        if not mpy[2] >> 2:  # No machine code.
            module = parse(path, mpy)
            assert objects_used(module.function) == set(range(len(module.obj_table))), path


@pytest.mark.parametrize(("has_radio", "budget_kb"), [(True, 300), (False, 280)], ids=["Pico W", "Pico"])
def test_the_image_keeps_to_its_budget(capsys, has_radio, budget_kb):
    size = max(image.size_alone(build.modules(boards.load(name), has_radio)) for name in boards.names())
    assert size <= budget_kb * 1024
    assert main(["build"]) == 0
    assert f"KB, within its budget of {budget_kb} KB" in capsys.readouterr().out


def test_a_real_image_is_a_little_smaller_than_the_one_that_is_budgeted(uf2):
    modules = build.modules(boards.load())
    assert 0 < image.size_alone(modules) - len(uf2_files.read(uf2).freeze(modules).data) < 4096


def test_the_samples_run_on_a_real_micropython(uf2):
    class Samples(Uf2Device):
        def modules(self):
            return compiled()

    device = Samples(boards.load(), seed=None, uf2=uf2)
    main_py = f"""
import constants
from pack.deep import code
expected = {CONSTANTS!r}
print("equal", [(a, type(a), hash(a)) for a in constants.VALUES] == [(a, type(a), hash(a)) for a in expected])
print(next(code.outer(7))(), list(code.flat()), code.Thing().method()[0], code.fast(1))
"""
    device.flash.add({"main.py": b"import time\ntime.sleep(1)" + main_py.encode()})
    with device:
        assert "equal True\n7 [1] t 25\n" in device.console()
