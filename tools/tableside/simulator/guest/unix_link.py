"""The circuit, reached from MicroPython's unix port: a line of JSON each way for every call."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Link:
    def __init__(self, replies: int, requests: int) -> None:
        self._replies, self._requests = open(replies, "rb"), open(requests, "wb")  # noqa: SIM115

    def __getattr__(self, name: str) -> "Callable[..., Any]":
        def call(*arguments: "Any") -> "Any":
            self._requests.write(json.dumps((name, arguments)).encode() + b"\n")
            return json.loads(self._replies.read(int(self._replies.read(4))))

        return call
