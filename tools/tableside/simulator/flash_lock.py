"""One writer at a time for a flash file. Each holds the whole flash in memory, so a second would undo the first."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from ..errors import Failure


@contextlib.contextmanager
def claimed(path: Path | None) -> Iterator[None]:
    """A missing folder is left for `Flash.load` to report."""
    with contextlib.ExitStack() as held:
        if path and path.parent.is_dir():
            try:
                held.enter_context(FileLock(f"{path.resolve()}.lock", timeout=0))
            except Timeout:
                raise Failure(f"a simulator is using {path}; stop it, or name another file with --flash") from None
        yield
