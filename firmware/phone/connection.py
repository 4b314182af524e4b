"""One request and its reply, in short turns.

microdot parses, routes and formats, but would wait for ever and read without limit. So it is handed only
requests that have arrived whole, and its coroutines are stepped from here, with no event loop.
"""

import errno

from microdot import AsyncBytesIO, Request, Response
from micropython import const

from ..timers import ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from microdot import Microdot

_MOST_HEAD_BYTES = const(2048)
_MOST_BODY_BYTES = const(640)
_REQUEST_MS = const(2000)
_STALL_MS = const(3000)
_QUEUE_MS = const(2000)

# lwIP blocks even a non-blocking write once 8,000 bytes are unacknowledged. So only one reply at a time
# may be longer than this.
_SHORT_BYTES = const(1200)
_PIECE_BYTES = const(800)  # One TCP segment.

# Parsing a browser's other headers would take most of a request's time.
_READ_HEADERS = (b"host:", b"origin:", b"content-type:", b"content-length:")
_METHODS = (b"GET /", b"POST ", b"HEAD ")


class _Refused(Exception):
    """Its arguments are the status and the cause."""


class _Pause:
    """Awaiting it ends the turn, and says whether the turn did any work."""

    def __init__(self, worked: bool) -> None:
        self._worked = worked

    def __await__(self) -> "Any":
        yield self._worked

    def __iter__(self) -> "Iterator[bool]":
        yield self._worked


_WORKED, _WAITING = _Pause(True), _Pause(False)


class Connection:
    def __init__(self, client: "Any", app: "Microdot") -> None:
        self._client = client
        self._app: Any = app
        self._unsent = b""
        self._steps = self._serve()
        self._another_is_long = False
        self.opened_at = ticks_ms()
        self.is_reading = True
        self.is_long = self.is_closed = False

    def turn(self, another_is_long: bool) -> bool:
        """Return whether there was any work to do."""
        self._another_is_long = another_is_long
        try:
            return bool(self._steps.send(None))
        except (StopIteration, OSError):
            pass
        except Exception as error:
            print("A phone's request failed:", repr(error))
        self.close()
        return True

    def close(self) -> None:
        self.is_closed = True
        self._steps.close()
        self._client.close()

    async def awrite(self, data: bytes) -> None:
        """For microdot's `Response.write`."""
        self._unsent += data
        if self.is_long:
            await _WORKED  # Its next piece has yet to be made.
        while len(self._unsent) >= _PIECE_BYTES:
            await self._send()

    async def _serve(self) -> None:
        self._client.setblocking(False)
        try:
            response = await self._respond()
        except _Refused as refusal:
            response = Response({"error": refusal.args[1]}, refusal.args[0])  # type: ignore[arg-type]
        self.is_reading = False
        await _WORKED
        await response.write(self)
        while self._unsent:
            await self._send()

    async def _respond(self) -> "Any":
        stream: Any = AsyncBytesIO(await self._read())
        self.is_reading = False
        await _WORKED
        try:
            request = await Request.create(self._app, stream, stream, ("", 0))
        except (ValueError, IndexError):
            raise _Refused(400, "that is not an HTTP request")
        await _WORKED
        response = await self._app.dispatch_request(request)
        if not isinstance(response.body, bytes) or len(response.body) > _SHORT_BYTES:
            since = ticks_ms()
            while self._another_is_long:
                if ticks_diff(ticks_ms(), since) > _QUEUE_MS:
                    raise _Refused(503, "another phone is downloading; try again in a moment")
                await _WAITING
            self.is_long = True
        return response

    async def _read(self) -> bytes:
        """The request line, the headers that matter, and the body."""
        data = b""
        while b"\r\n\r\n" not in data:
            if len(data) >= _MOST_HEAD_BYTES:
                raise _Refused(431, f"the request line and headers may take {_MOST_HEAD_BYTES} bytes")
            data += await self._receive(_MOST_HEAD_BYTES - len(data))
            if len(data) >= 5 and data[:5] not in _METHODS:
                raise _Refused(400, "only GET, HEAD and POST are served")
        head, body = data.split(b"\r\n\r\n", 1)
        lines = head.split(b"\r\n")
        kept, length = lines[:1], 0
        for line in lines[1:]:
            name = line[: line.find(b":") + 1].lower()
            if name in _READ_HEADERS:
                kept.append(line)
            if name == b"content-length:":
                value = line[len(name) :].strip()
                if not value.isdigit():
                    raise _Refused(400, "Content-Length is not a number")
                length = int(value[:9])
        if length > _MOST_BODY_BYTES:
            raise _Refused(413, f"a body may take {_MOST_BODY_BYTES} bytes")
        while len(body) < length:
            body += await self._receive(length - len(body))
        return b"\r\n".join(kept) + b"\r\n\r\n" + body

    async def _receive(self, most: int) -> bytes:
        while True:
            if ticks_diff(ticks_ms(), self.opened_at) > _REQUEST_MS:
                raise _Refused(408, f"a request must arrive within {_REQUEST_MS} ms")
            try:
                data: bytes = self._client.recv(most)
            except OSError as error:
                if error.args[0] != errno.EAGAIN:
                    raise
                await _WAITING
                continue
            if not data:
                raise OSError(errno.ECONNRESET)
            return data

    async def _send(self) -> None:
        since = ticks_ms()
        while True:
            try:
                self._unsent = self._unsent[self._client.send(self._unsent[:_PIECE_BYTES]) :]
                break
            except OSError as error:
                if error.args[0] != errno.EAGAIN or ticks_diff(ticks_ms(), since) > _STALL_MS:
                    raise
                await _WAITING
        await _WORKED
