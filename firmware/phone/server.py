"""Accepts connections and gives each a short turn, from the main loop. docs/phones.md states the limits."""

import gc
import socket

from micropython import const

from ..heap import Clearing
from ..timers import ticks_diff, ticks_ms
from .connection import STATE, Connection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .connection import Answerer

# lwIP allows five. The fifth is left for a newcomer, though closing on a phone that has gone holds it for 10 s.
_MOST_CONNECTIONS = const(4)
_BACKLOG = const(16)
_BUSY_MS = const(4)
_IDLE_MS = const(40)
_ROOM_FOR_CODE = const(26_000)


class Server:
    def __init__(self, api: "Answerer", address: str, port: int) -> None:
        self._api = api
        self._connections: list[Connection] = []
        self._is_serving = False
        self._listener = listener = socket.socket()
        try:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind(socket.getaddrinfo(address, port)[0][-1])
            listener.listen(_BACKLOG)
            listener.setblocking(False)
        except OSError:
            listener.close()
            raise
        Clearing.before_loading[:] = [self._make_way]

    def poll(self) -> int:
        """One turn of one connection that has work to do. Return the ms until the next."""
        self._accept()
        connections = self._connections
        for connection in connections[:]:
            connections.remove(connection)
            self._is_serving = True
            worked = connection.turn()
            self._is_serving = False
            if worked is not None:
                connections.append(connection)
            if worked is not False:
                return _BUSY_MS
        return _IDLE_MS

    def _make_way(self) -> None:
        """Play comes first: a long reply is dropped if the heap may not hold it and more code.

        A state gives way only to the device itself, or phones could keep dropping each other's.
        """
        for connection in self._connections[:]:
            is_long_state = connection.lane == STATE and self._api.is_state_long()
            may_go = connection.is_reading_records or (is_long_state and not self._is_serving)
            if may_go and gc.mem_free() < _ROOM_FOR_CODE:  # type: ignore[attr-defined]
                connection.close()
                self._connections.remove(connection)

    def hang_up(self) -> None:
        """On every phone. The page asks again."""
        while self._connections:
            self._connections.pop().close()

    def close(self) -> None:
        Clearing.before_loading.clear()
        self.hang_up()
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
        try:
            connections.append(Connection(client, self._api, connections))
        except MemoryError:  # The page asks again, and the screen is not disturbed.
            client.close()
