"""Results that are slow to get and never change, kept in the user's cache folder. It may be deleted at any time."""

import contextlib
import hashlib
import secrets
from pathlib import Path

import platformdirs

_CHECK_BYTES = hashlib.sha256().digest_size


def get(key: str) -> bytes | None:
    """None if it is missing or damaged."""
    try:
        stored = _path(key).read_bytes()
    except OSError:
        return None
    check, data = stored[:_CHECK_BYTES], stored[_CHECK_BYTES:]
    return data if check == hashlib.sha256(data).digest() else None


def put(key: str, data: bytes) -> None:
    """Other processes may be doing the same. A cache that cannot be written only costs time."""
    path = _path(key)
    partial = path.with_suffix(f".{secrets.token_hex(4)}")
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(hashlib.sha256(data).digest() + data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


def folder() -> Path:
    return platformdirs.user_cache_path("tableside", appauthor=False)


def _path(key: str) -> Path:
    return folder() / hashlib.sha256(key.encode()).hexdigest()[:32]
