"""Install the firmware on a Pico that has MicroPython. Saved games are never touched."""

import argparse

from .. import options
from ..remote.connection import Connection
from ..remote.install import install


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_board(parser)
    options.add_serial_port(parser)


def run(arguments: argparse.Namespace) -> int:
    board = options.board(arguments)
    with Connection(arguments.port) as connection:
        install(connection, board)
    print("Restarted. Tableside is ready.")
    return 0
