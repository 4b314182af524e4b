"""Accepts connections and gives each a short turn, from the main loop. docs/phones.md states the limits."""

import socket

from micropython import const

from ..timers import ticks_diff, ticks_ms
from .connection import Connection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microdot import Microdot

# lwIP has five connections. With one kept free, a newcomer is always heard.
_MOST_CONNECTIONS = const(4)
_BACKLOG = const(16)
_GRACE_MS = const(250)  # A proper request has arrived by then, so a slower one may lose its place to a newcomer.
_BUSY_MS = const(4)
_IDLE_MS = const(40)


class Server:
    def __init__(self, app: "Microdot", address: str, port: int) -> None:
        self._app = app
        self._connections: list[Connection] = []
        self._listener = listener = socket.socket()
        try:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind(socket.getaddrinfo(address, port)[0][-1])
            listener.listen(_BACKLOG)
            listener.setblocking(False)
        except OSError:
            listener.close()
            raise

    def poll(self) -> int:
        """One turn of one connection that has work to do. Return the ms until the next."""
        self._accept()
        connections = self._connections
        for connection in connections[:]:
            connections.remove(connection)
            worked = connection.turn(any([other.is_long for other in connections]))
            if not connection.is_closed:
                connections.append(connection)
            if worked:
                return _BUSY_MS
        return _IDLE_MS

    def close(self) -> None:
        for connection in self._connections:
            connection.close()
        self._listener.close()

    def _accept(self) -> None:
        connections, leaving = self._connections, None
        if len(connections) == _MOST_CONNECTIONS:
            for connection in connections:
                if connection.is_reading and ticks_diff(ticks_ms(), connection.opened_at) > _GRACE_MS:
                    leaving = connection
            if not leaving:
                return
        try:
            client = self._listener.accept()[0]
        except OSError:
            return  # Nobody is waiting.
        if leaving:
            leaving.close()
            connections.remove(leaving)
        connections.append(Connection(client, self._app))
