"""Random actions on the whole device, checked against a model of who holds each score."""

import argparse
import gc
import sys
import time
import traceback

from tableside.simulator.unix import SCALED_HEAP_BYTES

from .devices import OnCPython, OnMicroPython
from .evening import ACTIONS, Evening
from .tally import Tally

_FULL_RUN = {"cpython": 900_000, "micropython": 100_000}


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m host_tests.soak", description=__doc__)
    parser.add_argument("--runtime", choices=list(_FULL_RUN), help="only this one, and not each in turn")
    parser.add_argument("--count", type=int, help="actions on each: by default 900,000 and 100,000")
    parser.add_argument("--seed", type=int, default=0, help=f"the first evening's; the next begins after {ACTIONS}")
    parser.add_argument("--heap", type=int, default=SCALED_HEAP_BYTES, help="MicroPython's, in bytes")
    parser.add_argument("--trace", action="store_true", help="print each action, and the screen after it")
    options = parser.parse_args(arguments)
    return int(sum(soak(runtime, options) for runtime in ([options.runtime] if options.runtime else _FULL_RUN)) > 0)


def soak(runtime, options):
    """Return how many evenings failed. One that does ends there, and the next goes on."""
    kind, flags = OnCPython, f"--runtime {runtime}"
    if runtime == "micropython":
        kind, flags = type("Tight", (OnMicroPython,), {"heap_bytes": options.heap}), f"{flags} --heap {options.heap}"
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
            print(f"To repeat it: make soak ARGS='{flags} --seed {seed} --count {evening.done} --trace'\n", flush=True)
        seed, done = seed + 1, done + evening.done
        print(f"{done:,} of {count:,}", end="\r", file=sys.stderr)
    print(f"{flags} --seed {options.seed}: {failures} evenings failed, in {time.monotonic() - began:.0f} s\n{tally}\n")
    return failures


if __name__ == "__main__":
    gc.set_threshold(50_000)  # Forgotten parts are cycles, and looking for them so often is a tenth of the time.
    sys.exit(main())
