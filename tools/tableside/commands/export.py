"""Print the history and the game in progress. A board goes back to its game afterwards."""

import argparse
import json
import sys

from .. import options
from ..saves import open_firmware, open_keeper, report
from ..simulator.flash import Flash
from ..stores import open_store


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", type=str.lower, choices=("csv", "json"), default="csv")
    options.add_store(parser)


def run(arguments: argparse.Namespace) -> int:
    with open_store(arguments) as store:
        firmware = open_firmware(Flash.holding(store.read()))
    keeper = open_keeper(firmware, report)
    keeper.save()  # To this copy: it files a game that had just ended when the power went.
    history = firmware.load("firmware.storage.history").History(report)
    if arguments.format == "csv":
        text = "".join(firmware.load("firmware.storage.spreadsheet").csv_pieces(history, keeper.summary()))
    else:
        games = {"history": list(history.games()), "current": keeper.summary()}
        text = json.dumps(games, ensure_ascii=False, indent=1) + "\n"
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()
    return 0
