"""MicroPython's `socket`, with four phones on it that ask what the page asks. It opens nothing on the host.

None of their requests changes the game, so a button script plays the same with them. A bad reply is printed.
"""

import errno
from time import ticks_add, ticks_diff, ticks_ms  # type: ignore[attr-defined]

SOL_SOCKET = SO_REUSEADDR = 0

_POLL_MS = 200  # As in the page.
_POLLS_AN_ERRAND = 25
_HEADERS = b" HTTP/1.1\r\nAccept-Encoding: gzip\r\nContent-Type: application/json\r\nUser-Agent: "
_ERRANDS = (
    (b"GET /", b""),
    (b"POST /api/time", b'{"seconds":1800000000}'),
    (b"GET /api/history", b""),
    (b"POST /api/next", b'{"id":"stale","revision":999999999}'),
    (b"GET /api/names", b""),
    (b"GET /api/standings", b""),
)

replies = [0, 0]  # How many polls and errands have been answered.


def getaddrinfo(address: str, port: int) -> list[list[tuple[str, int]]]:
    return [[(address, port)]]


def _request(line: bytes, body: bytes) -> bytes:
    return line + _HEADERS + b"x" * 300 + b"\r\nContent-Length: %d\r\n\r\n" % len(body) + body


class socket:
    """The listener, or a phone."""

    def __init__(self, is_listener: bool = True) -> None:
        self.phones = [socket(False) for _ in range(4 * is_listener)]
        self.due: int | None = ticks_ms()
        self.count = 0  # The listener's requests so far. A phone's is its place in `replies`.
        self.request = self.status = b""
        self.poll = b"GET /api/state HTTP/1.1\r\n\r\n"

    def accept(self) -> "tuple[socket, None]":
        for phone in self.phones:
            if phone.due is not None and ticks_diff(ticks_ms(), phone.due) >= 0:
                self.count += 1
                errand, poll = divmod(self.count, _POLLS_AN_ERRAND)
                phone.request = phone.poll if poll else _request(*_ERRANDS[errand % len(_ERRANDS)])
                phone.due, phone.status, phone.count = None, b"", not poll
                return phone, None
        raise OSError(errno.EAGAIN)

    def recv(self, most: int) -> bytes:
        data, self.request = self.request[:most], self.request[most:]
        return data

    def send(self, data: bytes) -> int:
        self.status = self.status or data[9:12]
        at = data.find(b'"stamp": "') + 10
        if at >= 10:
            self.poll = _request(b"GET /api/state?seen=" + data[at : data.find(b'"', at)], b"")
        return len(data)

    def close(self) -> None:
        if self.status in (b"200", b"204", b"409", b"503", b"507"):
            replies[self.count] += 1
        elif self.status:
            print("A phone was answered with", self.status)
        self.due = ticks_add(ticks_ms(), _POLL_MS)

    def _ignore(self, *_: object) -> None:
        pass

    setsockopt = bind = listen = setblocking = _ignore
