"""Copy everything that a device stores into one file: games, history, names and settings."""

import argparse
from pathlib import Path

from .. import backups, options
from ..errors import BadInput, Failure
from ..host_files import write_whole
from ..stores import open_store


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="the zip file to write")
    options.add_store(parser)
    parser.add_argument("--force", action="store_true", help="replace that file if it exists")


def run(arguments: argparse.Namespace) -> int:
    path = arguments.file
    if not path.parent.is_dir():
        raise BadInput(f"there is no folder {path.parent} for the backup; create it first")
    if path.exists():
        if not path.is_file():
            raise BadInput(f"{path} is a folder or a device; name a file, such as {path / 'backup.zip'}")
        if arguments.flash and arguments.flash.exists() and path.samefile(arguments.flash):
            raise Failure(f"{path} is the flash file itself; name another file for the backup")
        if not arguments.force:
            raise Failure(f"{path} exists; name another file, or add --force to replace it")
    with open_store(arguments) as store:
        files = store.read()
    write_whole(path, backups.pack(files))
    print(f"Backed up {len(files)} files to {path}")
    return 0
