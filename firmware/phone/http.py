"""An HTTP server that works in short turns from the main loop. docs/phones.md states its limits."""

import errno
import json
import socket

from micropython import const

from ..timers import ticks_add, ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable
    from typing import Any, Protocol

    Reply = tuple[int, str, int, Iterable[str | bytes]]

    class Answerer(Protocol):
        def is_unchanged(self, request: bytes) -> bool: ...

        def answer(self, request: "Request") -> Reply: ...


_MOST_HEAD_BYTES = const(2048)
_MOST_BODY_BYTES = const(640)
_REQUEST_MS = const(2000)
_STALL_MS = const(3000)
_QUEUE_MS = const(2000)
# lwIP holds back what arrives before `accept` for up to 250 ms, and a second segment must then be sent again.
_GRACE_MS = const(750)
_READ_BYTES = const(640)
_PIECE_BYTES = const(800)  # One TCP segment.

# A lane carries one reply at a time. That bounds what lwIP holds: with 8,000 bytes
# unacknowledged, it blocks even a non-blocking write. Short replies need no lane, and give 0.
STATE = const(1)
DOWNLOAD = const(2)

JSON = const("Content-Type: application/json; charset=UTF-8\r\nCache-Control: no-store\r\n")
CHUNKED = const("Transfer-Encoding: chunked\r\n")

_HEADERS = (b"host", b"origin", b"content-type", b"content-length", b"accept-encoding", b"if-none-match")
# lwIP allows five. The fifth is left for a newcomer, though closing on a phone that has gone holds it for 10 s.
_MOST_CONNECTIONS = const(4)
_BACKLOG = const(16)
_BUSY_MS = const(4)
_IDLE_MS = const(40)


class Refused(Exception):
    """Its arguments are the status, the cause and, after a wrong `was`, the present value."""


class Request:
    """`headers` has only those that are used, by their names in lower case."""

    def __init__(self, line: list[str], headers: dict[bytes, bytes], body: bytes) -> None:
        self.method, target, self.version = line
        self.path, _, self.query = target.partition("?")
        self.headers = headers
        self.body = body


class Connection:
    """One request and its reply. Each generator here yields whether its turn did any work.

    `lane` is STATE or DOWNLOAD while it sends such a reply. After `leaves_at`, it may be dropped for a newcomer.
    """

    def __init__(self, client: "Any", api: "Answerer", others: "list[Connection]") -> None:
        self._client = client
        self._others = others
        self._since = ticks_ms()
        self._steps = self._serve(api)
        self.lane = 0
        self.leaves_at: int | None = ticks_add(self._since, _GRACE_MS)

    def turn(self, must_leave: bool = False) -> bool | None:
        """Return whether there was any work to do, or None once it has closed."""
        try:
            if must_leave:
                return self._steps.throw(Refused(503, "the device is busy with other phones; try again in a moment"))
            return next(self._steps)
        except (StopIteration, OSError):
            self.close()
            return None
        except Exception:
            self.close()
            raise

    def close(self) -> None:
        self._steps.close()
        self._client.close()

    def _serve(self, api: "Answerer") -> "Generator[bool, None, None]":
        self._client.setblocking(False)
        request = None
        try:
            data = yield from self._receive(_READ_BYTES)
            if data.endswith(b"\r\n\r\n") and api.is_unchanged(data):  # Nearly every request: it must cost little.
                self._client.send(b"HTTP/1.1 204 \r\nCache-Control: no-store\r\nConnection: close\r\n\r\n")
                return
            request = yield from self._read(data)
            self.leaves_at = None
            status, head, lane, pieces = api.answer(request)
            if lane == DOWNLOAD:
                self.leaves_at = ticks_add(ticks_ms(), _QUEUE_MS)
            if lane:
                yield True
                while any([other.lane == lane for other in self._others]):
                    yield False
            self.lane = lane
        except Refused as error:
            status, head, pieces = error.args[0], JSON, [json.dumps(dict(zip(("error", "present"), error.args[1:])))]
        self.leaves_at = None
        unsent = f"HTTP/1.1 {status} \r\n{head}Connection: close\r\nX-Content-Type-Options: nosniff\r\n\r\n".encode()
        if not request or request.method != "HEAD":
            for piece in pieces:
                data = piece.encode() if isinstance(piece, str) else piece
                if data and CHUNKED in head:
                    data = f"{len(data):x}\r\n".encode() + data + b"\r\n"
                if len(unsent) + len(data) > _PIECE_BYTES:
                    yield from self._send(unsent)
                    unsent = b""
                elif self.lane == DOWNLOAD or not data:
                    yield True
                unsent += data
            if CHUNKED in head:
                unsent += b"0\r\n\r\n"
        yield from self._send(unsent)

    def _read(self, data: bytes) -> "Generator[bool, None, Request]":
        """A line at a time: most of a browser's headers are not worth keeping."""
        first, headers, at, room = b"", {}, 0, _MOST_HEAD_BYTES - len(data)
        while True:
            end = data.find(b"\r\n", at)
            if not first and len(data) >= 5 and data[:5] not in (b"GET /", b"POST ", b"HEAD "):
                raise Refused(400, "only GET, HEAD and POST are served")
            if end < 0:
                if not room:
                    raise Refused(431, f"the request line and headers may take {_MOST_HEAD_BYTES} bytes")
                piece = yield from self._receive(min(room, _READ_BYTES))
                data, at, room = data[at:] + piece, 0, room - len(piece)
                continue
            if not first:
                first = data[: end + 1]
            elif end == at:
                break
            else:
                colon = data.find(b":", at, end)
                name = data[at : max(at, colon)].lower()
                if name in _HEADERS:
                    headers[name] = data[colon + 1 : end].strip()
            at = end + 2
        length, data = headers.get(b"content-length", b"0"), data[end + 2 :]
        if not length.isdigit():
            raise Refused(400, "Content-Length is not a number")
        size = int(length[:9])
        if size > _MOST_BODY_BYTES:
            raise Refused(413, f"a body may take {_MOST_BODY_BYTES} bytes")
        while len(data) < size:
            data += yield from self._receive(size - len(data))
        words = first.decode().split() if max(first) < 128 else []
        if len(words) != 3:
            raise Refused(400, "that is not an HTTP request")
        return Request(words, headers, data[:size])

    def _receive(self, most: int) -> "Generator[bool, None, bytes]":
        while ticks_diff(ticks_ms(), self._since) <= _REQUEST_MS:
            try:
                data: bytes = self._client.recv(most)
            except OSError as error:
                if error.args[0] != errno.EAGAIN:
                    raise
                yield False
                continue
            if not data:
                raise OSError(errno.ECONNRESET)
            return data
        raise Refused(408, f"a request must arrive within {_REQUEST_MS} ms")

    def _send(self, data: bytes) -> "Generator[bool, None, None]":
        self._since = ticks_ms()
        sent = 0
        while sent < len(data):
            try:
                sent += self._client.send(data[sent : sent + _PIECE_BYTES])
                self._since = ticks_ms()
                yield True
            except OSError as error:
                if error.args[0] != errno.EAGAIN or ticks_diff(ticks_ms(), self._since) > _STALL_MS:
                    raise
                yield False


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
            connections.remove(connection)  # To the back of the queue, or away if it fails.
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
