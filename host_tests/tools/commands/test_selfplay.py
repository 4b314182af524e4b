import json
import os
import struct
import subprocess
import sys

import pytest

from tableside.cli import main
from tableside.selfplay import load, play_games, wilson_interval


def selfplay(capsys, options):
    code = main(["selfplay", "number-chain", *options.split()])
    return (code, *capsys.readouterr())


def test_json_counts_outright_wins_in_the_order_of_the_seats(capsys):
    places = list(play_games("number-chain", ["random", "casual", "casual"], 40, seed=1))
    assert [3, 1, 1] in places
    wins = [sum(game[seat] == 1 and game.count(1) == 1 for game in places) for seat in range(3)]
    code, out, err = selfplay(capsys, "--seats random,casual,casual --games 40 --seed 1 --json")
    assert (code, json.loads(out), err) == (0, {"games": 40, "wins": wins}, "")


def test_the_table_gives_shares_with_intervals(capsys):
    _, out, _ = selfplay(capsys, "--seats Random,expert --games 10")
    assert out.splitlines()[1:] == [
        "P1    random       0    0.0%  0.0% to 27.8%",
        "P2    expert      10  100.0%  72.2% to 100.0%",
        "games: 10, with first place shared: 0",
    ]


def test_the_first_turn_rotates_and_no_deal_repeats(monkeypatch):
    dealt, deals = load("number-chain", "dealt"), []
    real = dealt.DealtGame
    monkeypatch.setattr(dealt, "DealtGame", lambda *arguments: deals.append(arguments) or real(*arguments))
    for seed in (0, 1):
        list(play_games("number-chain", ["casual"] * 3, 4, seed))
    assert [first for _, _, first in deals] == [0, 1, 2, 0] * 2
    assert len({seed for _, seed, _ in deals}) == 8


def test_wilsons_interval_holds_the_shares_within_1_96_standard_errors():
    for end in wilson_interval(81, 263):
        assert abs(81 / 263 - end) == pytest.approx(1.96 * (end * (1 - end) / 263) ** 0.5, rel=1e-4)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--seats expert,genius", "no bot called 'genius': choose from random, casual, expert"),
        ("--seats expert", "2 to 4 bots"),
        ("--seats random,random,random,random,random", "2 to 4 bots"),
        ("--games 0", "1 or more"),
    ],
)
def test_bad_input_is_named(capsys, options, cause):
    code, out, err = selfplay(capsys, options)
    assert (code, out) == (2, "")
    assert cause in err


def test_a_terminal_gets_a_progress_bar():
    fcntl, termios = pytest.importorskip("fcntl"), pytest.importorskip("termios")
    screen, terminal = os.openpty()
    with os.fdopen(screen, "rb", buffering=0) as shown, os.fdopen(terminal, "wb") as stderr:
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        command = [sys.executable, "-m", "tableside", "selfplay", "number-chain", "--games", "2", "--json"]
        assert json.loads(subprocess.check_output(command, stderr=stderr))["games"] == 2
        os.set_blocking(screen, False)
        assert b"0/2" in shown.read(4096)
