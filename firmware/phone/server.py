"""Accepts connections and gives each a short turn, from the main loop. docs/phones.md states the limits."""

import socket

from micropython import const

from ..timers import ticks_diff, ticks_ms
from .connection import Connection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .connection import Answerer

# lwIP allows five. The fifth is left for a newcomer, though closing on a phone that has gone holds it for 10 s.
_MOST_CONNECTIONS = const(4)
_BACKLOG = const(16)
_BUSY_MS = const(4)
_IDLE_MS = const(40)


class Server:
    def __init__(self, api: "Answerer", address: str, port: int) -> None:
        self._api = api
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
            worked = connection.turn()
            if worked is not None:
                connections.append(connection)
            if worked is not False:
                return _BUSY_MS
        return _IDLE_MS

    def close(self) -> None:
        while self._connections:
            self._connections.pop().close()
        self._listener.close()

    def _accept(self) -> None:
        connections, leaving = self._connections, None
        if len(connections) == _MOST_CONNECTIONS:
            for connection in connections:
                if connection.leaves_at is not None and ticks_diff(ticks_ms(), connection.leaves_at) > 0:
                    leaving = connection
            if not leaving:
                return
        try:
            client = self._listener.accept()[0]
        except OSError:
            return  # Nobody is waiting.
        if leaving:
            leaving.turn(must_leave=True)
            leaving.close()
            connections.remove(leaving)
        connections.append(Connection(client, self._api, connections))
