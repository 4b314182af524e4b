import mpy_cross
import pytest

from tableside import cache
from tableside.compiler import compile_module


@pytest.fixture
def runs(tmp_path, monkeypatch):
    """Of mpy-cross, with an empty cache."""
    runs, run = [], mpy_cross.run
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "cache")
    monkeypatch.setattr(mpy_cross, "run", lambda *words, **options: runs.append(words) or run(*words, **options))
    return runs


def test_a_module_is_compiled_once_for_each_path_and_source(runs):
    results = [compile_module(*each) for each in [("a.py", "x = 1"), ("b.py", "x = 1"), ("a.py", "x = 2")] * 2]
    assert results[:3] == results[3:]
    assert len(set(results)) == len(runs) == 3


def test_a_damaged_entry_is_made_again(runs):
    compiled = compile_module("a.py", "x = 1")
    (entry,) = cache.folder().iterdir()
    entry.write_bytes(entry.read_bytes()[:-1])
    assert compile_module("a.py", "x = 1") == compiled
    assert len(runs) == 2


def test_a_cache_that_cannot_be_written_only_costs_time(runs):
    cache.folder().write_text("a file, where the folder should be")
    assert compile_module("a.py", "x = 1") == compile_module("a.py", "x = 1")
    assert len(runs) == 2
