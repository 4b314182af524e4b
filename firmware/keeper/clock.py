"""The table's local time, and which evening it is. The Pico has no calendar: it knows only what it is told.

A date is minutes since 1970. They are good until 2100, the next year that skips its leap day.
"""

from micropython import const

from ..timers import ticks_add, ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..storage.settings import Settings

_REWIND_MS = const(3_600_000)
_BETWEEN_EVENINGS_S = const(6 * 3600)
A_DAY = const(1440)
FIRST_YEAR = const(2025)
LAST_YEAR = const(2099)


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


def days_in(year: int, month: int) -> int:
    return (31, 28 + (year % 4 == 0), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)[month - 1]


def to_date(minutes: int) -> tuple[int, int, int]:
    """The year, month and day."""
    day = minutes // A_DAY + 731  # Since 1968, so that every four years begin with the leap year.
    year, month, day = 1968 + 4 * (day // 1461), 1, day % 1461
    while day >= days_in(year, month):
        day -= days_in(year, month)
        year, month = year + month // 12, month % 12 + 1
    return year, month, day + 1


def to_minutes(year: int, month: int, day: int) -> int:
    """The midnight at which that day begins."""
    days = 365 * (year - 1970) + (year - 1969) // 4 + sum([days_in(year, earlier) for earlier in range(1, month)])
    return (days + day - 1) * A_DAY


def to_text(minutes: int) -> str | None:
    """None for 0, which is no date."""
    if not minutes:
        return None
    return "{}-{:02d}-{:02d} {:02d}:{:02d}".format(*(to_date(minutes) + divmod(minutes % A_DAY, 60)))
