"""Put a backup on a board or in the simulator's flash file. The whole backup is checked first."""

import argparse
from pathlib import Path

from .. import backups, options
from ..errors import Failure
from ..stores import open_store


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="from `tableside backup`, or the folder that it unpacks to")
    options.add_store(parser)
    parser.add_argument("--force", action="store_true", help="replace what the device holds now")


def run(arguments: argparse.Namespace) -> int:
    files = backups.read(arguments.file)
    with open_store(arguments, must_exist=False) as store:
        if not arguments.force and store.read() not in ({}, files):
            raise Failure("the device holds data already; keep it with `tableside backup`, then add --force")
        store.replace(files)
    print(f"Restored {len(files)} files")
    return 0
