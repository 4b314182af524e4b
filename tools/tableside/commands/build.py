"""Write the device's root folder, ready for `mpremote cp -r DIR/* :`."""

import argparse
from pathlib import Path

from .. import options
from ..build import MANIFEST, device_files, listed_files, write_folder
from ..errors import BadInput


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_board(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="empty, or an earlier build")


def run(arguments: argparse.Namespace) -> int:
    files, out = device_files(options.board(arguments)), arguments.out
    if (out / MANIFEST).is_file():
        for stale in listed_files((out / MANIFEST).read_bytes()).keys() - files.keys():
            (out / stale).unlink(missing_ok=True)
    elif out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise BadInput(f"{out} holds something other than a build; name a new or empty folder")
    write_folder(files, out)
    print(f"Built {len(files)} files, {sum(map(len, files.values())) // 1024} KB, in {out}")
    return 0
