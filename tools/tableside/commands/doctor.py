"""Examine a board: its software, files, wiring and last crash. Exits with 1 if anything needs a cure."""

import argparse

from .. import boards, options
from ..remote.checkup import examine
from ..remote.connection import Connection


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_serial_port(parser)
    parser.add_argument("--board", help="the wiring to check (default: that of the installed board)")


def run(arguments: argparse.Namespace) -> int:
    board, faults = boards.load(arguments.board) if arguments.board else None, 0
    with Connection(arguments.port) as connection:
        for topic, fact, cure in examine(connection, board):
            print(f"{'FIX' if cure else 'ok':4}{topic + ':':13}{fact}{'; ' if cure else ''}{cure}")
            faults += bool(cure)
    return int(faults > 0)
