"""The loop: intent -> screen -> engine -> draw -> save, then sleep until the next press.

This is the only place that puts the layers together. Whatever the first picture does not need is imported where
it is used, here and in a few other places. By then `_import_the_next` has long had it ready.
"""

from micropython import const

from engine.words import later

from .chores.collecting import Collector
from .chores.idling import Idler
from .chores.saving import Saver
from .games import game_class
from .hardware.device import Device
from .hardware.host_time import take_host_time
from .intents import WAKE
from .keeper.keeper import Keeper
from .language import speak
from .news import News
from .screens.notice import Crash, Notice, Upgrading
from .table import Table, upgrade_chapter
from .timers import Timers, ticks_diff, ticks_ms
from .ui import fonts
from .ui.fitting import shorten
from .ui.navigator import Navigator
from .ui.painter import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .phone.hotspot import Hotspot

_CRASHES_IN_A_ROW = const(5)


class App:
    """`modules` names all of the program, each module after those that it imports."""

    def __init__(self, board: "dict[str, Any]", modules: tuple[str, ...]) -> None:
        self._modules, self._imported = modules, 0
        self._timers = timers = Timers()
        self._device = device = Device(board, timers)
        self._news = News()
        self._table = table = Table(
            Keeper(game_class, upgrade_chapter, self._news, device.clock_module), device, shorten
        )
        fonts.follow(table.settings)
        speak(table.settings.get("language", "en"))
        table.clock.set(take_host_time())
        timers.add(table.clock.rewind, 0)
        self._navigator = Navigator(table, self._bottom_screen, _menu, Notice)
        self._painter = Painter(device, self._news, self._navigator)
        self._idler = Idler(table, self._painter, self._navigator)
        self._saver = Saver(table, self._navigator)
        self._hotspot: Hotspot | None = None  # While phones are on.
        self._ticking = timers.add(self._tick_screen)
        self._settling = timers.add(self._follow_settings)
        self._serving = timers.add(self._serve_phones)
        self._collector = Collector(timers, table.keeper)
        self._importing = timers.add(self._import_the_next)
        self._reading_ahead = table.read_ahead()
        self._version = -1  # Of the news, as last drawn.
        self._slept_deeply = False

    def run(self) -> None:
        """Nothing may swallow KeyboardInterrupt: it is how mpremote gets in."""
        crashes = 0
        try:
            while True:
                try:
                    if not self._navigator.stack:
                        self._start()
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

    def _start(self) -> None:
        if self._table.is_slow_to_open():  # A blank screen would look like a fault.
            self._navigator.replace(Upgrading(self._table))
            self._painter.draw(True)
            self._idler.follow_settings()
            self._device.display.refresh()  # It lights the panel, which a timer would do only afterwards.
            self._navigator.replace()
        self._table.open()
        self._saver.resume()

    def _bottom_screen(self) -> "Any":
        game: Any = self._table.game
        return _home() if game is None else game.screen()

    def _step(self) -> None:
        controls = self._device.controls
        has_news = self._version != self._news.version
        if has_news:
            self._navigator.follow()
        intents = controls.read()
        if self._idler.dark and controls.pressed:
            controls.ignore_held(is_waking=True)
            intents = [(WAKE, ticks_ms(), ticks_ms())]
        for intent in intents:
            self._navigator.handle(*intent)
        if intents or has_news:
            self._show(has_news)
        if intents:
            self._collector.follow_a_press()
        if intents or controls.pressed:
            self._idler.disturb()
            self._painter.watch_for_a_hold()
        if self._version != self._news.version:
            return
        began = ticks_ms()
        wait = self._timers.run_one()
        if not wait:
            self._collector.follow_a_job(ticks_diff(ticks_ms(), began))
        wait = controls.settle(wait, self._slept_deeply)
        self._slept_deeply = self._idler.dark and not self._device.radio_on
        if self._slept_deeply:
            self._device.sleeper.sleep_deeply(wait)
        else:
            self._device.sleeper.doze(wait)

    def _show(self, is_whole: bool) -> None:
        is_first, has_changed = self._version < 0, self._version != self._news.version
        self._version = self._news.version
        self._painter.draw(is_whole)
        if is_first:
            self._idler.follow_settings()  # Before the panel is lit: it may be set upside down.
            self._importing.start(1)
        elif has_changed:
            self._settling.start(0)
        self._saver.soon()
        self._ticking.start(self._navigator.stack[-1].tick_ms)

    def _tick_screen(self) -> int | None:
        """A tick that changes nothing costs no drawing."""
        screen = self._navigator.stack[-1]
        where = screen.tick()
        if where:
            self._navigator.go(where)
            self._news.touch()
        return screen.tick_ms

    def _import_the_next(self) -> int | None:
        """One module at a time, between presses, so that no later press waits for code. Then the lists are read."""
        if self._imported == len(self._modules):
            for _ in self._reading_ahead:
                return 0
            self._serving.start(0)
            return None
        self._imported += 1
        __import__(self._modules[self._imported - 1])
        return 0

    def _follow_settings(self) -> None:
        self._idler.follow_settings()
        if self._importing.due is None and self._serving.due is None:
            self._serving.start(0)

    def _serve_phones(self) -> int | None:
        table, settings = self._table, self._table.settings
        if not self._hotspot and settings.get("phones"):
            settings.set("phones", None)  # Until it has started: a failure must not recur at every boot.
            if not self._device.has_radio:  # The setting came with a backup.
                table.notify(later("Phones are off"), later("This board has no Wi-Fi."))
                return None
            from .phone.hotspot import Hotspot

            self._hotspot = Hotspot(Table(table.keeper, self._device, shorten, is_remote=True), self._idler.disturb)
            settings.set("phones", True)
        again = self._hotspot.poll() if self._hotspot else None
        if again is None:
            self._hotspot = None
        return again

    def _recover(self, error: Exception) -> None:
        """Log the error, show it, and rebuild the game, which may be half changed, from its record."""
        if self._hotspot and isinstance(error, MemoryError):
            self._hotspot.hang_up()  # Or there may be no room even for the crash screen.
        crash = Crash(self._table, error)
        try:
            self._table.open()
        except Exception:
            pass  # Logged once is enough. There is then no game, and its save is untouched.
        self._navigator.replace(_home()(self._table), crash)  # Making the game's own screen may be what failed.
        self._news.message = self._news.report = None
        self._news.touch()
        self._importing.start(0)  # The error may have ended this timer, or the phones', which it starts.


def _home() -> "Any":
    from .screens.home import Home

    return Home


def _menu() -> "Any":
    from .screens.menu import Menu

    return Menu
