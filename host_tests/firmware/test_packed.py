"""Importing from the pack, on MicroPython's unix port."""

import re
import subprocess

from engine.number_chain.match import Match
from tableside import SOURCES, boards
from tableside.build import device_files, write_folder

_IN_A_RIDDLED_HEAP = """
import gc, sys
import packed, engine.nucard.dealt
del sys.modules["engine.nucard.dealt"], engine.nucard.dealt
gc.collect()
blocks = [None] * 400
try:
    for at in range(400):
        blocks[at] = bytearray(2000)
except MemoryError:
    pass
for at in range(0, 400, 2):
    blocks[at] = None
gc.collect()
try:
    while True:
        blocks[blocks.index(None)] = bytearray(3000)
except MemoryError:
    print("no piece")
from engine.nucard.dealt import DealtGame
try:
    DealtGame(9, 1)
except ValueError as error:
    print(error)
"""
_FAILING = """
import packed
from engine.number_chain.match import Match
try:
    Match(2).next_round()
except ValueError as error:
    from firmware.storage import crash_log, files
    files.write = lambda path, data: None
    crash_log.record(error)
"""
_DYNAMIC = """
import packed
from engine.number_chain import match
from firmware.ui.screen import Screen
print(sorted([name for name in match.Match.__dict__ if name[:2] != "__"]))
match.WILD_COST = 5
print(match.penalty(0, 2))
try:
    Screen(None).header()
except NotImplementedError:
    print("abstract")
"""
_NO_HEAP_AT_EACH_LOOKUP = """
import micropython, packed
import firmware.screens
stat, lookups_left = packed.Packed.stat, 0
def stat_with_no_heap(self, path):
    global lookups_left
    lookups_left -= 1
    if lookups_left:
        return stat(self, path)
    micropython.heap_lock()
    try:
        return stat(self, path)
    finally:
        micropython.heap_unlock()
packed.Packed.stat = stat_with_no_heap
for lookup in range(1, 5):
    lookups_left = lookup
    try:
        import firmware.screens.nucard
        print(firmware.screens.nucard.HAS_PRACTICE)
    except Exception as error:
        print(type(error).__name__)
    sys.modules.pop("firmware.screens.nucard", None)
packed.Packed.stat = stat
try:
    import firmware.screens.absent
except ImportError:
    print("absent")
"""


def run(micropython, folder, code):
    write_folder(device_files(boards.load()), folder)
    command = [micropython, "-X", "heapsize=400k", "-c", f"import sys; sys.path[0] = '{folder}'{code}"]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()


def test_a_module_loads_when_no_free_piece_of_heap_would_hold_it(micropython, tmp_path):
    assert run(micropython, tmp_path, _IN_A_RIDDLED_HEAP) == ["no piece", "the number of seats must be 2 to 4, not 9"]


def test_running_out_of_memory_while_looking_a_module_up_is_not_taken_for_its_absence(micropython, tmp_path):
    """A package is looked up three times: its folder, then its code as source and as compiled."""
    assert run(micropython, tmp_path, _NO_HEAP_AT_EACH_LOOKUP) == ["MemoryError"] * 3 + ["True", "absent"]


def test_a_traceback_names_the_real_file_function_and_line(micropython, tmp_path):
    *_, frame, error, _ = run(micropython, tmp_path, _FAILING)
    number, function = re.fullmatch(r'  File "engine/number_chain/match.py", line (\d+), in (\w+)', frame).groups()
    lines = (SOURCES / "engine/number_chain/match.py").read_text().split("\n")[: int(number)]
    assert "raise RuleError" in lines[-1]
    assert re.findall(r"def (\w+)", "\n".join(lines))[-1] == function
    assert error == "RuleError: cannot start the next round: round 1 is at its play"


def test_the_build_keeps_pythons_meaning(micropython, tmp_path):
    members = sorted(name for name in vars(Match) if not name.startswith("__"))
    assert run(micropython, tmp_path, _DYNAMIC) == [str(members), "10", "abstract"]
