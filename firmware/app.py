"""The loop: intent -> screen -> engine -> draw -> save, then sleep until the next press.

This is the only place that puts the layers together.
"""

import gc

from micropython import const

from .chores.idling import Idler
from .chores.saving import Saver
from .games import game_class, start
from .hardware.device import Device
from .hardware.host_time import take_host_time
from .hardware.pico import HAS_RADIO
from .intents import WAKE
from .keeper.keeper import Keeper
from .parts import load
from .table import Table
from .timers import Timers, ticks_ms
from .ui.navigator import Navigator
from .ui.news import News
from .ui.painter import Painter
from .ui.screen import screen_class
from .ui.tags import Tags

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .phone.hotspot import Hotspot

_CRASHES_IN_A_ROW = const(5)
_COLLECT_AFTER_MS = const(110)  # Just after the save, and before the quickest next press.
_IMPORTS_A_COLLECTION = const(16)
_WHILE_IMPORTING_MS = const(20)


class App:
    def __init__(self, board: "dict[str, Any]", modules: tuple[str, ...]) -> None:
        self._modules, self._imported = modules, 0
        self._timers = timers = Timers()
        self._device = device = Device(board, timers)
        self._news = news = News()
        self._keeper = keeper = Keeper(game_class, news.notify, news.touch)
        keeper.clock.set(take_host_time())
        timers.add(keeper.clock.rewind, 0)

        self._table = table = Table(keeper)
        table.tags = Tags(keeper).within
        table.start = lambda game: start(table, game)
        table.say, table.notify, table.touch = news.say, news.notify, news.touch
        table.board, table.controls, table.has_radio = board, device.controls, HAS_RADIO

        self._navigator = Navigator(table, news, self._bottom_screen)
        self._painter = Painter(device, news, self._navigator)
        self._idler = Idler(table, device, self._painter, self._navigator)
        self._saver = Saver(table, self._navigator, timers, news)
        self._hotspot: Hotspot | None = None  # While phones are on.
        self._ticking = timers.add(self._tick_screen)
        self._serving = timers.add(self._serve_phones)
        self._collecting = timers.add(_collect_garbage)
        self._importing = timers.add(self._import_the_next, 0)
        self._version = self._settings_version = -1
        self._slept_deeply = False

    def run(self) -> None:
        """Nothing may swallow KeyboardInterrupt: it is how mpremote gets in."""
        crashes = 0
        try:
            while True:
                try:
                    if not self._navigator.stack:
                        self._boot()
                    self._step()
                    crashes = 0
                except Exception as error:
                    crashes += 1
                    if crashes == _CRASHES_IN_A_ROW:
                        raise  # Even the crash screen fails. The REPL is the most useful place left.
                    self._recover(error)
        except KeyboardInterrupt:
            self._saver.save()
            raise
        finally:
            if self._hotspot:
                self._hotspot.close()

    def _boot(self) -> None:
        keeper = self._keeper
        keeper.replay()
        self._navigator.resume(self._saver.bookmark.screens(keeper.shown.saves))

    def _bottom_screen(self) -> "Any":
        game: Any = self._keeper.shown.game
        return screen_class("home.Home") if game is None else game.screen()

    def _step(self) -> None:
        controls, painter = self._device.controls, self._painter
        if self._version != self._news.version:
            self._navigator.follow()
            painter.stale = True
        intents = controls.read()
        if self._idler.dark and controls.pressed:
            controls.ignore_held(is_waking=True)
            intents = [(WAKE, ticks_ms(), ticks_ms())]
        for intent in intents:
            self._handle(*intent)
        if intents or painter.stale:
            self._show()
        if intents or controls.pressed:
            self._idler.disturb()
            if painter.stale:
                return
        wait = controls.settle(self._timers.run_one(), self._slept_deeply)
        self._slept_deeply = self._idler.dark and not self._device.radio_on
        if self._slept_deeply:
            self._device.sleeper.sleep_deeply(wait)
        else:
            self._device.sleeper.doze(wait)

    def _handle(self, intent: int, began: int, at: int) -> None:
        highlight = self._painter.chrome.highlight
        meant = highlight.resolve(intent, self._navigator.stack[-1]) if highlight else intent
        if meant is None:
            self._news.message, self._painter.stale = None, True
        else:
            self._navigator.handle(meant, intent, began, at)

    def _show(self) -> None:
        settings = self._keeper.settings
        self._version = self._news.version
        self._painter.draw()
        if self._settings_version != settings.version:
            self._settings_version = settings.version
            self._idler.follow_settings()
            self._serving.start(0)
        self._saver.soon()
        if self._collecting.due is None:
            self._collecting.start(_COLLECT_AFTER_MS)
        self._ticking.start(self._navigator.stack[-1].tick_ms)

    def _tick_screen(self) -> int | None:
        """A tick that changes nothing costs no drawing."""
        screen = self._navigator.stack[-1]
        where = screen.tick()
        if where:
            self._navigator.go(where)
            self._painter.stale = True
        return screen.tick_ms

    def _serve_phones(self) -> int | None:
        settings = self._keeper.settings
        if self._importing.due is not None:
            return _WHILE_IMPORTING_MS
        if not self._hotspot and settings.get("phones"):
            settings.set("phones", None)  # Until it has loaded: a failure must not recur at every boot.
            if not HAS_RADIO:  # The setting came with a backup.
                self._news.notify("Phones are off", "This board has no Wi-Fi.")
                return None
            kind = load("firmware.phone.hotspot").Hotspot
            self._hotspot = kind(self._table, self._device, self._navigator, self._idler.disturb)
            settings.set("phones", True)
        again = self._hotspot.poll() if self._hotspot else None
        if again is None:
            self._hotspot = None
        return again

    def _import_the_next(self) -> int | None:
        """The first picture needed only some of the code. The rest comes now, so that no later press waits for it."""
        __import__(self._modules[self._imported])
        self._imported += 1
        if not self._imported % _IMPORTS_A_COLLECTION:
            gc.collect()  # What stays for good must not be strewn among garbage.
        return 0 if self._imported < len(self._modules) else None

    def _recover(self, error: Exception) -> None:
        """Log the error, show it, and rebuild the game from its record."""
        self._navigator.replace(*screen_class("crash.screens_after")(self._table, error))
        self._news.message = None
        self._news.touch()
        self._serving.start(0)  # The error may have ended its timer.
        try:
            self._keeper.replay()
        except Exception:
            pass  # Logged once is enough. There is then no game, and its save is untouched.


def _collect_garbage() -> None:
    """Between presses, so that none of them has to."""
    gc.collect()
