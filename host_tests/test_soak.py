"""A few seconds of `make soak`, and proof that it can fail."""

import pytest

from host_tests.soak import __main__ as soak
from host_tests.soak.devices import OnCPython

SHORT = ["--seed", "1", "--count", "600", "--runtime"]


def test_on_cpython(capsys):
    assert soak.main([*SHORT, "cpython"]) == 0
    report = capsys.readouterr().out
    for covered in ("score by button", "score by phone", "double click", "power cut", "games finished"):
        assert covered in report


@pytest.mark.usefixtures("micropython")
def test_on_micropython():
    assert soak.main([*SHORT, "micropython"]) == 0


def test_it_finds_scores_that_follow_the_chairs(monkeypatch, capsys):
    def prepare(device, sandbox, as_usual=OnCPython.prepare):
        seating = sandbox.load("firmware.keeper.seating").Seating
        after = seating.after
        seating.after = lambda event: seating(after(event).chairs, after(event).chairs)
        as_usual(device, sandbox)

    monkeypatch.setattr(OnCPython, "prepare", prepare)
    assert soak.main([*SHORT, "cpython"]) == 1
    assert "should have" in capsys.readouterr().out
