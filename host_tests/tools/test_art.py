import subprocess
import sys

import pytest

from tableside import SOURCES


@pytest.mark.parametrize("script", ["make_glyphs.py", "make_letters.py", "make_wiring.py"])
def test_what_is_generated_is_up_to_date(tmp_path, script):
    for folder in ("firmware/ui", "firmware/keeper", "firmware/screens/number_chain", "docs/pictures"):
        (tmp_path / folder).mkdir(parents=True)
    subprocess.run([sys.executable, SOURCES / "tools/art" / script, tmp_path], check=True)
    made = {path.relative_to(tmp_path): path.read_text("utf-8") for path in tmp_path.rglob("*.*")}
    assert made
    assert made == {path: (SOURCES / path).read_text("utf-8") for path in made}, "run `make art`"
