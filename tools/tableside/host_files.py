"""The user's own files: never read without a limit, and never left half written."""

import os
import secrets
import shutil
from pathlib import Path

from .errors import BadInput

KB, MB = 1 << 10, 1 << 20


def read_at_most(path: Path, limit: int, kind: str) -> bytes:
    """`kind` is what the file should be, as in "a script". A pipe has no size to ask for, so this reads to learn it."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}; check the path") from None
    if len(data) > limit:
        size = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
        raise BadInput(f"{path} is over {size}, the limit for {kind}; check the path")
    return data


def write_whole(path: Path, data: bytes) -> None:
    """The file is afterwards as it was, or all new. A symbolic link stays, and its target changes."""
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".tableside-{secrets.token_hex(4)}.partial")
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, partial)
        partial.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        partial.unlink(missing_ok=True)
