"""One writer at a time for a flash file. Each holds the whole flash in memory, so a second would undo the first.

There are two locks. The writer holds the file's own. Everyone passes through the queue's to reach it, and a command,
which is soon done, holds that too. So whoever finds the queue free and the file taken has met a simulator.
"""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from ..errors import Failure
from .flash import Flash

_QUEUE_WAIT_S = 20


@contextlib.contextmanager
def claimed(path: Path | None, briefly: bool = False) -> Iterator[None]:
    """Others wait for a claim made `briefly`, and are refused by any other."""
    with contextlib.ExitStack() as held:
        if path:
            Flash.load(path, must_exist=False)  # A mistaken path is refused before lock files are put beside it.
            target = os.path.realpath(path)
            queue = FileLock(f"{target}.queue.lock", timeout=_QUEUE_WAIT_S)
            try:
                held.enter_context(queue)
            except Timeout:
                raise Failure(f"another command is still using {path}; try again when it has ended") from None
            try:
                held.enter_context(FileLock(f"{target}.lock", timeout=0))
            except Timeout:
                raise Failure(f"a simulator is using {path}; stop it, or name another file with --flash") from None
            if not briefly:
                queue.release()
        yield
