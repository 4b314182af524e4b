"""No import goes deep enough to overflow a Pico's stack."""

import subprocess
import sys

import pytest

from tableside import boards, build, nesting
from tableside.bench import scenes
from tableside.simulator.uf2 import Uf2Device

_GAUGE = """
import traceback
depths = []
def note():
    depths.append(sum(it.name == "<module>" for it in traceback.extract_stack()) - 1)
"""


@pytest.mark.parametrize("first", ["m0", "m3"])
def test_a_long_chain_is_imported_from_its_far_end(tmp_path, first):
    sources = {f"m{at}.py": f'"""Line 1."""\nimport m{at + 1}\nimport gauge\ngauge.note()\n' for at in range(12)}
    sources |= {"m12.py": "import gauge\ngauge.note()\n", "gauge.py": _GAUGE}
    shallow = nesting.shallow(sources, "gauge")
    assert [it.count("\n") for it in shallow.values()] == [it.count("\n") for it in sources.values()]
    build.write_folder({path: source.encode() for path, source in shallow.items()}, tmp_path)
    script = f"import gauge, {first}; print(len(gauge.depths), max(gauge.depths))"
    said = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True, capture_output=True, text=True)
    assert said.stdout.split() == [str(13 - int(first[1:])), str(nesting.DEEPEST)]


@pytest.mark.parametrize(
    "script", [scenes.PRACTICE["Number Chain"], scenes.NUMBER_CHAIN + "hold D"], ids=["practice", "menu"]
)
def test_the_emulated_pico_resumes_the_screens_that_need_most_code(uf2, script):
    with Uf2Device(boards.load(), scenes.after(script), uf2=uf2) as device:
        assert not device.console()
