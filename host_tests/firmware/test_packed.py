"""Importing from the pack, on MicroPython's unix port."""

import subprocess

from tableside import boards
from tableside.build import device_files, write_folder

_IN_A_RIDDLED_HEAP = """
import gc, sys
import engine.nucard.dealt, packed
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
    print(type(open(packed.root + "/nucard/dealt.mpy", "rb")).__name__)
from engine.nucard.dealt import DealtGame
try:
    DealtGame(9, 1)
except ValueError as error:
    print(error)
"""


def test_a_module_and_a_refusal_load_when_no_free_piece_of_heap_would_hold_them(micropython, tmp_path):
    write_folder(device_files(boards.load()), tmp_path)
    command = [micropython, "-X", "heapsize=400k", "-c", f"import sys; sys.path[0] = '{tmp_path}'{_IN_A_RIDDLED_HEAP}"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.stdout.splitlines() == ["FileIO", "the number of seats must be 2 to 4, not 9"], done.stderr
