"""Copy everything that a device stores into one file: games, history, names and settings."""

import argparse
from pathlib import Path

from .. import backups, options
from ..errors import Failure
from ..stores import open_store


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="the zip file to write")
    options.add_store(parser)
    parser.add_argument("--force", action="store_true", help="replace that file if it exists")


def run(arguments: argparse.Namespace) -> int:
    path = arguments.file
    if path.exists() and not arguments.force:
        raise Failure(f"{path} exists; name another file, or add --force to replace it")
    with open_store(arguments) as store:
        files = store.read()
    partial = path.with_name(path.name + ".partial")
    partial.write_bytes(backups.pack(files))
    partial.replace(path)
    print(f"Backed up {len(files)} files to {path}")
    return 0
