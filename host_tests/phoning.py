"""A phone for a simulated device, on loopback. Time passes on the device only while the phone waits."""

import contextlib
import http.client
import io
import itertools
import json
import socket
from types import SimpleNamespace

from host_tests.driving import Driven
from tableside import boards
from tableside.saves import change_settings
from tableside.simulator.flash import Flash

_IDS = itertools.count()


def reachable(runtime=Driven, flash=None):
    """A device, still switched off, that will serve phones on a free port."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    flash = flash or Flash()
    change_settings(flash, phones=True)
    return runtime(boards.load() | {"phone_port": port}, flash)


@contextlib.contextmanager
def with_phones(runtime=Driven, flash=None):
    with reachable(runtime, flash) as device:
        device.run(100)
        yield device
        assert not device.console(), device.console()
    assert "data/crash.log" not in device.flash.files("data/")


class Call:
    """Sends its bytes at once, and is `done` when the device has closed the connection."""

    def __init__(self, device, data):
        self._device, self.started_us = device, device.circuit.now_us
        self.socket = socket.create_connection(("127.0.0.1", device.board["phone_port"]), 5)
        self.socket.setblocking(False)
        self.received, self.ms = b"", None
        self.send(data)

    def send(self, data):
        with contextlib.suppress(OSError):
            self.socket.send(data)

    @property
    def done(self):
        try:
            while self.ms is None and (piece := self.socket.recv(65536)):
                self.received += piece
        except BlockingIOError:
            return False
        except ConnectionError:
            pass
        if self.ms is None:
            self.ms = (self._device.circuit.now_us - self.started_us) / 1000
            self.socket.close()
        return True

    def wait(self):
        self._device.run_until(lambda: self.done)
        assert self.done
        return self

    @property
    def status(self):
        return int(self.wait().received.split()[1])

    @property
    def body(self):
        """As a strict client reads it: a reply that is cut short of its length or its end marker raises."""
        return self.parsed().read()

    def parsed(self):
        reply = http.client.HTTPResponse(SimpleNamespace(makefile=lambda _: io.BytesIO(self.wait().received)))
        reply.begin()
        return reply

    @property
    def json(self):
        return json.loads(self.body)


def request(device, path, body=None, is_held=False, **headers):
    """One that `is_held` connects, but leaves its bytes in `held`."""
    headers = {"Host": f"127.0.0.1:{device.board['phone_port']}"} | headers
    if body is not None:
        body = body if isinstance(body, bytes) else json.dumps({"id": str(next(_IDS))} | body).encode()
        headers = {"Content-Type": "application/json", "Content-Length": len(body)} | headers
    lines = [f"{'GET' if body is None else 'POST'} {path} HTTP/1.1", *(f"{key}: {it}" for key, it in headers.items())]
    data = "\r\n".join([*lines, "", ""]).encode() + (body or b"")
    call = Call(device, b"" if is_held else data)
    call.held = data
    return call


def state(device):
    return request(device, "/api/state").json


def post(device, route, status=200, **body):
    """The reply, which must have this status."""
    call = request(device, f"/api/{route}", body)
    assert call.status == status, call.json
    return call.json
