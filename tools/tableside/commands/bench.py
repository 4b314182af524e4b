"""Measure the firmware against its targets, on an emulated Pico W. It takes an hour or two of CPU."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from ..bench import report
from ..simulator.uf2 import check_emulator


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--uf2",
        type=Path,
        default=os.environ.get("PICO_UF2") or None,
        metavar="FILE",
        help="MicroPython for the Pico W (default: PICO_UF2)",
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.uf2:
        check_emulator(arguments.uf2)
    print("| Measure | Result | Target | Met |\n|---|---|---|---|")
    for row in report.without_emulator():
        _show(*row)
    if not arguments.uf2:
        print("Times and the heap were left out: they need MicroPython's Pico W UF2, in PICO_UF2 or --uf2.")
        return 0
    with ProcessPoolExecutor() as pool:
        for row in report.on_emulator(arguments.uf2, pool):
            _show(*row)
    print("Times are on an emulated clock, not from a physical board.")
    return 0


def _show(measure: str, result: str, target: str, met: bool | None) -> None:
    print(f"| {measure} | {result} | {target} | {'' if met is None else 'yes' if met else 'NO'} |", flush=True)
