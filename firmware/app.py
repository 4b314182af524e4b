"""The loop: intent -> screen -> engine -> draw -> save, then sleep until the next press.

This is the only place that puts the layers together.
"""

from micropython import const

import engine.actions  # noqa: F401 (it stays loaded: every game needs it, and its imports then nest less deep)

from .chores.idling import Idler
from .chores.saving import Saver
from .games import Game, game_class, start
from .hardware.device import Device
from .hardware.host_time import take_host_time
from .hardware.pico import HAS_RADIO
from .heap import NameTable, collect, free_spares
from .intents import WAKE
from .keeper.keeper import Keeper
from .parts import Parts, load
from .table import Table
from .timers import Timers, ticks_ms
from .ui import lists  # noqa: F401 (it stays loaded: the menu and most parts need it)
from .ui.navigator import Navigator
from .ui.news import News
from .ui.painter import Painter
from .ui.screen import screen_class
from .ui.tags import Tags

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .phone.hotspot import Hotspot

_REOPENINGS = const(3)  # In a row, each with less in the heap, before a shortage of memory counts as a crash.
_CRASHES_IN_A_ROW = const(5)
_SHORT_AGAIN_MS = const(10_000)
_ROOMY_BYTES = const(40_000)
_TIDY_AFTER_MS = const(110)  # Just after the save, and before the quickest next press.


class App:
    def __init__(self, board: "dict[str, Any]") -> None:
        self._parts = Parts(self._in_use)
        self._name_table = NameTable()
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
        self._saver = Saver(table, self._navigator, timers, news, self._tidy)
        self._hotspot: Hotspot | None = None  # While phones are on.
        self._ticking = timers.add(self._tick_screen)
        self._serving = timers.add(self._serve_phones)
        self._tidying = timers.add(self._tidy)
        self._lately_short = timers.add(lambda: None)  # It runs for a while after memory has run out.
        self._version = self._settings_version = -1
        self._slept_deeply = False
        self._game_code = 0
        self._free = _ROOMY_BYTES  # At the last collection.

    def run(self) -> None:
        """Nothing may swallow KeyboardInterrupt: it is how mpremote gets in."""
        start: Callable[[], None] | None = self._boot
        crashes = 0
        try:
            while True:
                try:
                    if start:
                        start()
                        start = None
                    self._step()
                    crashes = 0
                except Exception as error:
                    crashes += 1
                    if crashes == _CRASHES_IN_A_ROW:
                        raise  # Even the crash screen fails. The REPL is the most useful place left.
                    is_shortage = isinstance(error, MemoryError) and crashes <= _REOPENINGS
                    self._clear(is_shortage and crashes == _REOPENINGS)
                    start = self._reopen if is_shortage else None
                    if not start:
                        self._recover(error)
        except KeyboardInterrupt:
            self._saver.save()
            raise
        finally:
            if self._hotspot:
                self._hotspot.close()

    def _boot(self) -> None:
        keeper = self._keeper
        keeper.replay(self._tidy)
        self._navigator.resume(self._saver.bookmark.screens(keeper.shown.saves))

    def _reopen(self) -> None:
        """After memory ran out: save, and load everything afresh into the emptied heap, as after a power cut.

        If that was done only just now, the screens or practice do not fit, and the table's game comes back alone.
        """
        print("Short of memory; reopening the screen.")
        keeper, is_again = self._keeper, self._lately_short.due is not None
        self._lately_short.start(_SHORT_AGAIN_MS)
        if is_again and keeper.is_practising:
            keeper.settings.set("practising", None)
            self._news.notify("Short of memory", "Practice is saved. To carry on with it, switch off and on.")
        marks = [] if is_again or keeper.shown.is_unsaved else self._saver.bookmark.screens(keeper.shown.saves)
        self._saver.save()
        self._tidy()
        keeper.replay(self._tidy)
        self._navigator.resume(marks)

    def _bottom_screen(self) -> "Any":
        if self._keeper.shown.is_put_away:
            self._tidy()  # What had its room must go before it comes back.
        game: Any = self._keeper.shown.game
        if game is None:  # Quicker than `not game`, which searches each of its classes for __bool__ and __len__.
            return screen_class("home.Home")
        if game.code != self._game_code:
            if self._game_code:
                self._tidy()  # The last game must go before this one's screens come.
            self._game_code = game.code
        return game.screen()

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
        try:
            self._painter.draw()
        except MemoryError:  # What this screen covers or replaced has yet to be unloaded.
            self._tidy()
            self._painter.stale = True
            self._painter.draw()
        if self._settings_version != settings.version:
            self._settings_version = settings.version
            self._idler.follow_settings()
            self._serving.start(0)
        self._saver.soon()
        if self._tidying.due is None:
            self._tidying.start(_TIDY_AFTER_MS)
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
        if not self._hotspot and settings.get("phones"):
            settings.set("phones", None)  # Until it has loaded: a failure must not recur at every boot.
            if not HAS_RADIO:  # The setting came with a backup.
                self._news.notify("Phones are off", "This board has no Wi-Fi.")
                return None
            self._free = 0  # The heap is about to be crowded.
            self._tidy()
            kind = load("firmware.phone.hotspot").Hotspot
            self._hotspot = kind(self._table, self._device, self._navigator, self._idler.disturb, self._tidy)
            settings.set("phones", True)
        journal = self._keeper.journal
        had_game = journal.outline is not None
        again = self._hotspot.poll() if self._hotspot else None
        if had_game and journal.outline is None and journal.game_id:
            raise MemoryError  # A phone's undo failed to rebuild the game, and only the request was given up.
        if again is None:
            self._hotspot = None
        return again

    def _tidy(self) -> None:
        """Forget the parts that have been left. Collecting garbage now spares a press from it."""
        self._name_table.grow_if_nearly_full()
        keeper = self._keeper
        if keeper.is_practising:
            keeper.journal.put_away()
        is_crowded = bool(self._hotspot) or keeper.is_practising or self._free < _ROOMY_BYTES
        if is_crowded and self._navigator.close_what_is_covered():
            keeper.shown.put_away()
        self._parts.forget_unused()
        self._free = collect(is_crowded)

    def _in_use(self) -> list[object]:
        in_use: list[object] = [self._hotspot]
        in_use += self._navigator.stack
        for game in (self._keeper.journal.outline, self._keeper.shown.outline):
            if isinstance(game, Game):
                in_use += game.in_use()
        return in_use

    def _clear(self, and_phones: bool) -> None:
        """After an error that nothing else caught, which may be that there was no memory left."""
        free_spares()  # Forgetting parts takes a little memory itself.
        self._navigator.stack.clear()
        if self._hotspot:
            self._hotspot.hang_up()
            if and_phones:
                self._hotspot.close()
                self._hotspot = None
                self._keeper.settings.set("phones", None)
                self._news.notify("Phones are off", "Memory is short. Switch off and on before using them again.")
        for journal in (self._keeper.journal, self._keeper.shown):
            journal.drop_the_game()  # It may have been left half changed.
        self._tidy()
        self._news.touch()
        if self._table.invitation:
            self._serving.start(0)  # The error may have ended its timer.

    def _recover(self, error: Exception) -> None:
        """Log the error, show it, and rebuild the game from its record."""
        self._navigator.replace(*screen_class("crash.screens_after")(self._table, error))
        self._news.message = None
        try:
            self._keeper.replay(self._tidy)
        except Exception:
            pass  # Logged once is enough. There is then no game, and its save is untouched.
