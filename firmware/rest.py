"""What the device does by itself, a minute at a time: dim, drift, go dark, and watch the battery."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .table import Table
    from .ui.view import View

_MINUTE_MS = 60_000
_DIM_CONTRAST = 1


class Rest:
    def __init__(self, table: "Table", view: "View") -> None:
        self._table = table
        self._view = view
        self._minutes = 0
        self._warned = False
        self.dark = False
        self._timer = table.device.timers.add(self._pass_a_minute, _MINUTE_MS)
        self._gauge = table.device.timers.add(self._read_battery)

    def disturb(self) -> None:
        """Someone is using the device."""
        self._timer.start(_MINUTE_MS)
        if self._minutes:
            self._minutes = 0
            self._light()

    def follow_settings(self) -> None:
        """Call it before anything else. It keeps the values, so that their labels need not stay in memory."""
        from .preferences import BATTERY, BRIGHTNESS, DARK_AFTER, DIM_AFTER, TURNED

        settings = self._table.settings
        self._dim_after, self._dark_after = settings[DIM_AFTER], settings[DARK_AFTER]
        self._brightness, self._turned, self._battery = settings[BRIGHTNESS], settings[TURNED], settings[BATTERY]
        self._light()
        self._gauge.start(0)

    def _pass_a_minute(self) -> int:
        self._minutes += 1
        self._light()
        return _MINUTE_MS

    def _light(self) -> None:
        minutes = self._minutes
        self.dark = 0 < self._dark_after <= minutes
        contrast = _DIM_CONTRAST if 0 < self._dim_after <= minutes else self._brightness
        self._table.device.display.configure(None if self.dark else contrast, self._turned)
        self._view.drift(not self.dark and minutes % 4 >= 2)

    def _read_battery(self) -> int | None:
        if not self._battery:
            self._view.show_battery(None)
            return None
        from .gauge import read_gauge

        self._warned = read_gauge(self._table, self._view, self._battery, self._warned)
        return _MINUTE_MS
