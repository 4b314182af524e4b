"""The loop: intent -> screen -> engine -> draw -> save, then sleep until the next press."""

import sys

from .hardware.device import Device
from .hardware.host_time import take_host_time
from .memory import Memory
from .rest import Rest
from .saver import Saver
from .table import Table
from .timers import Timers
from .ui.navigator import Navigator
from .ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_CRASHES_IN_A_ROW = 3


class App:
    def __init__(self, board: "dict[str, Any]") -> None:
        resident = [name for name in sys.modules if name.startswith("firmware.")]
        self._timers = Timers()
        self._device = Device(board, self._timers)
        self._table = table = Table()
        table.device = self._device
        table.clock.set(take_host_time())
        self._timers.add(table.clock.rewind, 0)
        self._navigator = Navigator(table)
        self._view = View(table, self._navigator)
        self._rest = Rest(table, self._view)
        self._saver = Saver(table, self._navigator)
        self._memory = Memory(table, self._navigator, resident)
        self._tick = self._timers.add(self._tick_screen)
        self._phones = self._timers.add(self._serve_phones)
        self._version = self._settings_version = -1
        self._slept_deeply = False

    def run(self) -> None:
        """Nothing may swallow KeyboardInterrupt: it is how mpremote gets in."""
        step, crashes = self._boot, 0
        try:
            while True:
                try:
                    step()
                    crashes = 0
                except Exception as error:
                    crashes += 1
                    if crashes == _CRASHES_IN_A_ROW:
                        raise  # Even the crash screen fails. The REPL is the most useful place left.
                    self._crash(error)
                step = self._step
        except KeyboardInterrupt:
            self._saver.save()
            raise
        finally:
            if self._table.hotspot:
                self._table.hotspot.close()

    def _boot(self) -> None:
        self._table.replay()
        self._navigator.resume(self._saver.bookmark.screens(self._table.shown.saves))

    def _step(self) -> None:
        controls, view, table = self._device.controls, self._view, self._table
        if self._version != table.version:
            self._navigator.follow()
            view.stale = True
        intents = controls.read()
        if self._rest.dark and controls.pressed:
            controls.ignore_held()
            intents = []
        for intent in intents:
            self._handle(intent)
        if intents or view.stale:
            self._show()
        if intents or controls.pressed:
            self._rest.disturb()
            if controls.deciding:
                self._memory.anticipate()
            if view.stale:
                return
        wait = controls.settle(self._timers.run_one(), self._slept_deeply)
        self._slept_deeply = self._rest.dark and not self._device.radio_on
        if self._slept_deeply:
            self._device.sleeper.sleep_deeply(wait)
        else:
            self._device.sleeper.doze(wait)

    def _handle(self, intent: int) -> None:
        self._table.message = None
        highlight = self._view.chrome.highlight
        meant = highlight.resolve(intent, self._navigator.stack[-1]) if highlight else intent
        if meant is None:
            self._view.stale = True
        else:
            self._navigator.handle(meant)

    def _show(self) -> None:
        table = self._table
        self._version = table.version
        self._view.draw()
        if self._settings_version != table.settings.version:
            self._settings_version = table.settings.version
            self._rest.follow_settings()
            self._phones.start(0)
        self._saver.soon()
        self._memory.in_use()
        self._tick.start(self._navigator.stack[-1].tick_ms)

    def _tick_screen(self) -> int | None:
        """A tick that changes nothing costs no drawing."""
        screen = self._navigator.stack[-1]
        where = screen.tick()
        if where:
            self._navigator.go(where)
            self._view.stale = True
        return screen.tick_ms

    def _serve_phones(self) -> int | None:
        table = self._table
        if not table.hotspot and table.settings.get("phones"):
            table.settings.set("phones", None)  # Until it has loaded: a failure must not recur at every boot.
            from .phone.hotspot import Hotspot

            table.hotspot = Hotspot(table, self._rest.disturb)
            table.settings.set("phones", True)
        again = table.hotspot.poll() if table.hotspot else None
        if again is None:
            table.hotspot = None  # So that its modules can be unloaded.
        return again

    def _crash(self, error: Exception) -> None:
        self._navigator.stack.clear()
        self._memory.release()  # The error may be that there was none left.
        from .recovery import recover

        recover(self._table, self._navigator, error)
        if self._table.hotspot and self._table.hotspot.host:
            self._phones.start(0)  # The error may have ended its timer.
