"""Random actions on the whole device, checked against a model of its scores, places, dates and standings."""

import argparse
import sys
import time
import traceback

from .devices import OnCPython, OnMicroPython
from .evening import ACTIONS, Evening
from .tally import Tally

_FULL_RUN = {"cpython": 900_000, "micropython": 100_000}


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m host_tests.soak", description=__doc__)
    parser.add_argument("--runtime", choices=list(_FULL_RUN), help="only this one, and not each in turn")
    parser.add_argument("--count", type=int, help="actions on each: by default 900,000 and 100,000")
    parser.add_argument("--seed", type=int, default=0, help=f"the first evening's; the next begins after {ACTIONS}")
    parser.add_argument("--free", type=int, default=OnMicroPython.free_bytes, help="of MicroPython's heap, in bytes")
    parser.add_argument("--trace", action="store_true", help="print each action, and the screen after it")
    options = parser.parse_args(arguments)
    return int(sum(soak(runtime, options) for runtime in ([options.runtime] if options.runtime else _FULL_RUN)) > 0)


def soak(runtime, options):
    """Return how many evenings failed. One that does ends there, and the next goes on."""
    kind, flags = OnCPython, f"--runtime {runtime}"
    if runtime == "micropython":
        kind, flags = type("Tight", (OnMicroPython,), {"free_bytes": options.free}), f"{flags} --free {options.free}"
    count, tally, failures, began = options.count or _FULL_RUN[runtime], Tally(), 0, time.monotonic()
    seed, done = options.seed, 0
    while done < count:
        evening = Evening(kind, seed, tally)
        try:
            evening.run(min(ACTIONS, count - done), options.trace)
        except Exception:
            failures += 1
            print(f"FAILED at action {evening.done} of seed {seed}, on {evening.board}, at {evening.watcher.screen}")
            print(evening.console + traceback.format_exc(limit=-2), end="")
            print(
                f"To repeat it: make soak ARGS='{flags} --seed {seed} --count {evening.done or 1} --trace'\n",
                flush=True,
            )
        seed, done = seed + 1, done + (evening.done or ACTIONS)  # One that cannot start counts in full.
        print(f"{done:,} of {count:,}", end="\r", file=sys.stderr)
    print(f"{flags} --seed {options.seed}: {failures} evenings failed, in {time.monotonic() - began:.0f} s\n{tally}\n")
    return failures


if __name__ == "__main__":
    sys.exit(main())
