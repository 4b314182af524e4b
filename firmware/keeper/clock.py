"""The table's local time, and which evening it is. The Pico has no calendar: it knows only what it is told."""

from micropython import const

from ..timers import ticks_add, ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..storage.settings import Settings

_REWIND_MS = const(3_600_000)
_BETWEEN_EVENINGS_S = const(6 * 3600)


class Clock:
    """Evenings are numbered. The settings keep this one's number, the first that counts as tonight, and the
    last time that was known.
    """

    def __init__(self, settings: "Settings") -> None:
        self._settings = settings
        self._awake_s, self._at = 0, ticks_ms()
        self._booted_at: int | None = None
        self._played_at: int | None = None  # In seconds awake. None if switched on between games.

    def set(self, seconds: int | None) -> None:
        self._booted_at = None if seconds is None else seconds - self._awake()

    def now(self) -> int | None:
        """Seconds since 1970."""
        return None if self._booted_at is None else self._booted_at + self._awake()

    def rewind(self) -> int:
        """An hourly timer's job. Ticks wrap, so a clock that nobody read for six days would lose count."""
        self._awake()
        return _REWIND_MS

    def carry_on(self) -> None:
        """Count the evening as still going on, as when the device is switched on in the middle of a game."""
        self._played_at = self._awake()

    def note_play(self) -> None:
        """Call it when a game starts or ends. Six hours after the last such call, a new evening begins.

        If the time is not known, one also begins when the device has been switched on between games.
        """
        settings, now, last = self._settings, self.now(), self._settings.get("last-time", 0)
        if now and last:
            is_new = abs(now - last) > _BETWEEN_EVENINGS_S
        else:
            is_new = self._played_at is None or self._awake() - self._played_at > _BETWEEN_EVENINGS_S
        if is_new:
            settings.set("evening", settings.get("evening", 0) % 65535 + 1)
            settings.set("tonight", settings.get("evening"))
        if now:
            settings.set("last-time", now)
        self.carry_on()

    def _awake(self) -> int:
        passed = ticks_diff(ticks_ms(), self._at) // 1000
        self._awake_s += passed
        self._at = ticks_add(self._at, passed * 1000)
        return self._awake_s
