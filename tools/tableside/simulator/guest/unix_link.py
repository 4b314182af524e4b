"""The circuit, reached from MicroPython's unix port: a line of JSON each way for a call.

Waiting for the host is most of a test's time. So each reply also says how many more readings of the clock would give
the same millisecond, and each request how many of those were taken.
"""

import json

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Link:
    def __init__(self, replies: int, requests: int) -> None:
        self._replies, self._requests = open(replies, "rb"), open(requests, "wb")  # noqa: SIM115
        self._ms = self._spare_readings = self._readings = 0

    def __getattr__(self, name: str) -> "Callable[..., Any]":
        return lambda *arguments: self._call(name, arguments)

    def level(self, pin: int) -> "Any":
        return self._ask("level", pin)

    def milliseconds(self) -> "Any":
        if self._readings == self._spare_readings:
            return self._ask("milliseconds", None)
        self._readings += 1
        return self._ms

    def drive(self, pin: int | str, level: int | None) -> None:
        self._send("drive", (pin, level), None)

    def _ask(self, name: str, argument: int | None) -> "Any":
        """A hard interrupt may read pins and the time with the heap locked."""
        micropython.heap_lock()
        depth = micropython.heap_unlock()  # The only way to ask whether it is locked.
        if depth:
            micropython.heap_unlock()
        answer = self._call(name, () if argument is None else (argument,))
        if depth:
            micropython.heap_lock()
        return answer

    def _call(self, name: str, arguments: "tuple[Any, ...]") -> "Any":
        self._send(name, arguments, self._readings)
        answer, self._ms, self._spare_readings = json.loads(self._replies.read(int(self._replies.read(4))))
        self._readings = 0
        return answer

    def _send(self, name: str, arguments: "tuple[Any, ...]", readings: int | None) -> None:
        """With no count of `readings`, there is no reply."""
        self._requests.write(json.dumps((name, arguments, readings)).encode() + b"\n")
