"""A simulated device kept in step with the wall clock, on a thread of its own."""

import queue
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..errors import Failure
from .device import Device

_FRAME_S = 0.01
_SHORTEST_PRESS_MS = 20  # However fast the click, the firmware's debouncing sees it.
_MOST_CATCH_UP_S = 1.0

Action = Callable[[Device], object]


class LiveDevice(threading.Thread):
    """`state` is what the page shows. It is replaced, never changed, so any thread may read it."""

    def __init__(self, device: Device, flash_file: Path | None) -> None:
        super().__init__(daemon=True)
        self._device = device
        self._flash_file = flash_file
        self._actions: queue.Queue[Action | None] = queue.Queue()
        self._stored = self._printed = (0, 0)
        self.state: dict[str, Any] = {}

    def set_contact(self, name: str, closed: bool) -> None:
        def act(device: Device) -> None:
            device.set_contact(name, closed)
            device.run(_SHORTEST_PRESS_MS)

        self._actions.put(act)

    def turn(self, detents: int) -> None:
        self._actions.put(lambda device: device.turn(detents, step_ms=2, after_ms=0))

    def switch(self, on: bool) -> None:
        self._actions.put(lambda device: device.powered != on and (device.power_on if on else device.power_off)())

    def stop(self) -> None:
        self._actions.put(lambda device: device.run(400))
        self.switch(False)
        self._actions.put(None)
        self.join()

    def run(self) -> None:
        self.switch(True)
        then = time.monotonic()
        while True:
            try:
                action = self._actions.get(timeout=_FRAME_S)
            except queue.Empty:
                action = id  # Any function that does nothing to the device.
            if action is None:
                return
            now = time.monotonic()
            try:
                self._device.run(1000 * min(now - then, _MOST_CATCH_UP_S))
                action(self._device)
            except Failure as failure:
                print(f"tableside: {failure}")
                self._device.power_off()
            then = now
            self._publish()

    def _publish(self) -> None:
        device = self._device
        self.state = {
            "powered": device.powered,
            "pixels": device.picture().tobytes().hex(),
            "contrast": device.panel.contrast if device.panel else 0,
        }
        writes = (id(device.flash), device.flash.programs)
        if self._flash_file and writes != self._stored:
            self._stored = writes
            device.flash.store(self._flash_file)
        console = device.console()
        boots, printed = self._printed
        print(console[printed if boots == device.boots else 0 :], end="", flush=True)
        self._printed = (device.boots, len(console))
