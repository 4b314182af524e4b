"""MicroPython's `socket`, for a device that no phone can reach. It opens nothing on the host."""

import errno

SOL_SOCKET = SO_REUSEADDR = 0


def getaddrinfo(address: str, port: int) -> list[list[tuple[str, int]]]:
    return [[(address, port)]]


class socket:
    def accept(self) -> None:
        raise OSError(errno.EAGAIN)

    def _ignore(self, *_: object) -> None:
        pass

    setsockopt = bind = listen = setblocking = close = _ignore
