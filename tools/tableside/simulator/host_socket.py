"""MicroPython's `socket`, on the host's own.

Device code knows that a socket would block by EAGAIN, as lwIP says it. Windows says 10035.
"""

import errno
import socket as host
from collections.abc import Callable
from typing import Any


class socket:
    def __init__(self, *arguments: int, accepted: host.socket | None = None) -> None:
        self._socket = accepted or host.socket(*arguments)

    def accept(self) -> tuple["socket", Any]:
        client, address = _as_lwip(self._socket.accept)()
        return socket(accepted=client), address

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return _as_lwip(getattr(self._socket, name))


def _as_lwip(method: Callable[..., Any]) -> Callable[..., Any]:
    def call(*arguments: Any) -> Any:
        try:
            return method(*arguments)
        except BlockingIOError:
            raise OSError(errno.EAGAIN) from None

    return call


def __getattr__(name: str) -> Any:
    return getattr(host, name)
