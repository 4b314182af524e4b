"""A few seconds of `make soak`, and proof that it can fail."""

import subprocess
import sys
from pathlib import Path

import pytest

from host_tests.soak import __main__ as soak
from host_tests.soak.devices import OnCPython
from host_tests.soak.evening import Evening
from host_tests.soak.model import Fault
from host_tests.soak.tally import Tally

SEED, ACTIONS = 1, 1000


def test_on_cpython(capsys):
    assert soak.main(["--runtime", "cpython", "--seed", str(SEED), "--count", str(ACTIONS)]) == 0
    report = capsys.readouterr().out
    for covered in ("score by button", "score by phone", "double click", "power cut", "games finished"):
        assert covered in report
    for covered in ("places", "dates", "rows of standings", "time set by phone", "corrected by phone"):
        assert f"  {covered}\n" in report


@pytest.mark.usefixtures("micropython")
def test_on_micropython():
    assert soak.main(["--runtime", "micropython", "--seed", str(SEED), "--count", "300"]) == 0


def test_the_model_has_none_of_the_products_code():
    code = "import sys, host_tests.soak.standings; print(*{name.partition('.')[0] for name in sys.modules})"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[1], text=True).split()
    assert "host_tests" in loaded
    assert not {"engine", "firmware", "tableside"} & set(loaded)


def scores_follow_the_chairs(load):
    seating = load("firmware.keeper.seating").Seating
    after = seating.after
    seating.after = lambda event: seating(after(event).chairs, after(event).chairs)


def leavers_are_placed_as_if_they_had_stayed(load):
    seated = load("engine.actions").Seated
    places = seated._places
    seated._places = lambda match, totals, played, rounds, *more: places(match, totals, played, 0, *more)


def dates_are_a_minute_late(load):
    clock = load("firmware.keeper.clock").Clock
    date_of = clock.date_of
    clock.date_of = lambda *arguments: date_of(*arguments) and date_of(*arguments) + 1


def parts_of_games_are_averaged(load):
    load("firmware.history.records").PARTIAL = 0


@pytest.mark.parametrize(
    ("plant", "complaint"),
    [
        (scores_follow_the_chairs, "the players showed as|for the players of game"),
        (leavers_are_placed_as_if_they_had_stayed, "for the places of game"),
        (dates_are_a_minute_late, "the date of game"),
        (parts_of_games_are_averaged, "the standings of"),
    ],
)
def test_it_finds(plant, complaint, monkeypatch):
    def prepare(device, sandbox, as_usual=OnCPython.prepare):
        plant(sandbox.load)
        as_usual(device, sandbox)

    monkeypatch.setattr(OnCPython, "prepare", prepare)
    evening = Evening(OnCPython, SEED, Tally())
    with pytest.raises(Fault, match=complaint):
        evening.run(ACTIONS)
