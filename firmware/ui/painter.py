"""Puts the top screen on the panel, drawing as little as it can."""

from micropython import const

from .canvas import Canvas
from .chrome import Chrome

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hardware.device import Device
    from .navigator import Navigator
    from .news import News

_MESSAGE_MS = const(2500)


class Painter:
    def __init__(self, device: "Device", news: "News", navigator: "Navigator") -> None:
        self._news = news
        self._navigator = navigator
        self._display = device.display
        self._canvas = Canvas(device.display.frame)
        self.chrome = Chrome(device.controls.scheme)
        self._message_timer = device.timers.add(self._end_message)
        self._message: tuple[str, str] | None = None
        self._drawings = 0  # The screen is marked with this. Holding the screen would keep all its code in the heap.
        self._drifted = False
        self.stale = True  # Something besides the screen's own handlers has changed the picture.

    def drift(self, drifted: bool) -> None:
        """Against burn-in: an idle picture alternates between two places."""
        if drifted != self._drifted:
            self._drifted, self.stale = drifted, True

    def show_battery(self, percent: int | None) -> None:
        if percent != self.chrome.battery:
            self.chrome.battery, self.stale = percent, True

    def draw(self) -> None:
        screen, canvas, message = self._navigator.stack[-1], self._canvas, self._news.message
        is_new = screen.drawing != self._drawings
        if self.stale or is_new or message is not self._message or not screen.touch_up(canvas):
            if self.chrome.highlight and is_new:
                self.chrome.highlight.reset()
            if message is not self._message:
                self._message_timer.start(_MESSAGE_MS if message else None)
            screen.drawing = self._drawings = self._drawings + 1
            self.stale, self._message = False, message
            canvas.clear()
            canvas.has_spare_row = not message
            screen.draw(canvas)
            if not (screen.covers_header or (message and message[0])):
                self.chrome.draw_header(canvas, screen, self._navigator.hint())
            if message:
                self.chrome.draw_message(canvas, *message)
            elif self._news.is_unsaved:
                self.chrome.draw_unsaved(canvas)
            self.chrome.draw_labels(canvas, screen)
            if self._drifted:
                canvas.drift()
        self._display.show()

    def _end_message(self) -> None:
        self._news.message = None
        self.stale = True
