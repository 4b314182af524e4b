"""An `os.urandom` that is the same on every runtime, so that a button script always draws the same."""

import hashlib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class SeededOs:
    def __init__(self, os: "Any", seed: str) -> None:
        self._state = seed.encode()
        for name in ("listdir", "mkdir", "remove", "rename", "stat", "statvfs"):
            setattr(self, name, getattr(os, name))

    def urandom(self, count: int) -> bytes:
        drawn = b""
        while len(drawn) < count:
            self._state = hashlib.sha256(self._state).digest()
            drawn += self._state
        return drawn[:count]
