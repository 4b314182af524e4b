"""The circuit, reached from MicroPython's unix port: a line of JSON each way for every call."""

import json

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Link:
    def __init__(self, replies: int, requests: int) -> None:
        self._replies, self._requests = open(replies, "rb"), open(requests, "wb")  # noqa: SIM115

    def __getattr__(self, name: str) -> "Callable[..., Any]":
        return lambda *arguments: self._call(name, arguments)

    def level(self, pin: int) -> "Any":
        return self._ask("level", pin)

    def milliseconds(self) -> "Any":
        return self._ask("milliseconds", None)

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
        self._requests.write(json.dumps((name, arguments)).encode() + b"\n")
        return json.loads(self._replies.read(int(self._replies.read(4))))
