import subprocess
import sys

from tableside import SOURCES

GENERATED = ("firmware/ui/glyphs.py", "firmware/screens/number_chain/tiles.py")


def test_the_generated_glyphs_match_their_drawings(tmp_path):
    for path in GENERATED:
        (tmp_path / path).parent.mkdir(parents=True)
    subprocess.run([sys.executable, SOURCES / "tools/art/make_glyphs.py", tmp_path], check=True)
    for path in GENERATED:
        assert (tmp_path / path).read_text() == (SOURCES / path).read_text(), "run `make art`"
