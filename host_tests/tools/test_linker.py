import pytest

from tableside import SOURCES
from tableside.errors import Failure
from tableside.linker import link, trace


def test_a_traceback_is_traced_to_its_module_and_line():
    linked = link(SOURCES, "")
    wanted = '                raise ValueError("there is no game")'
    source_line = (SOURCES / "firmware/storage/journal.py").read_text().split("\n").index(wanted) + 1
    traceback = f'File "firmware", line {linked.source.split(chr(10)).index(wanted) + 1}, in _play'
    assert trace(traceback, linked.starts) == f'File "firmware.storage.journal", line {source_line}, in _play'


def test_two_resident_modules_cannot_define_one_name(tmp_path):
    (tmp_path / "firmware").mkdir()
    (tmp_path / "firmware/app.py").write_text("from .other import run\n_WAIT = 1\n")
    (tmp_path / "firmware/other.py").write_text("_WAIT = 2\ndef run(): pass\n")
    with pytest.raises(Failure, match="firmware.app and firmware.other both define _WAIT"):
        link(tmp_path, "")
