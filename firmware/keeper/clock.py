"""The table's local time, and which evening it is. The Pico has no calendar: it knows only what it is told.

A date is minutes since 1970. They are good until 2100, the next year that skips its leap day.
"""

from micropython import const

from ..timers import ticks_add, ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hardware.clock_module import ClockModule
    from ..storage.settings import Settings

A_DAY = const(1440)
FIRST_YEAR = const(2025)
LAST_YEAR = const(2099)
A_NUDGE_S = const(65 * 60)  # Summer time, and a clock that is a little out.

_REWIND_MS = const(3_600_000)
_BETWEEN_EVENINGS_S = const(6 * 3600)
_MOST_CUTS = const(8)


class Clock:
    """Evenings are numbered, and each power-on has its own. docs/saves.md lists the settings that keep track.

    `has_news` is set when the games of this power-on may need dating. The first of their evenings is `first_evening`.
    """

    def __init__(self, settings: "Settings", module: "ClockModule | None") -> None:
        self._settings, self._module = settings, module
        self._awake_s, self._at = 0, ticks_ms()
        self._booted_at: int | None = None
        self._played_at: int | None = None  # In seconds awake, as are the rest.
        self._ended_at: dict[bytes, int | None] = {}
        self._began_at: int | None = None  # Until the time tells whether that was in the evening before.
        self.is_carrying_on = False  # Whether the device was switched on in the middle of a game.
        self.first_evening: int = settings.get("evening", 0) + 1
        self.has_news = False

    def set(self, seconds: int | None) -> None:
        if seconds is not None:
            self._learn(seconds)
            if self._module:
                self._module.write(to_date(seconds // 60), seconds % 86_400)

    def now(self) -> int | None:
        """Seconds since 1970."""
        return None if self._booted_at is None else self._booted_at + self._awake()

    def rewind(self) -> int:
        """An hourly timer's job. Ticks wrap, so a clock that nobody read for six days would lose count."""
        self._awake()
        found = self._module.read() if self._module else None
        if found and found[0] >= FIRST_YEAR:
            self._learn(60 * to_minutes(*found[:3]) + found[3])
        return _REWIND_MS

    def date_of(self, game_id: bytes) -> int:
        """Of a game that has ended since power-on, if the time is known. Otherwise 0."""
        at = self._ended_at.get(game_id)
        return 0 if at is None or self._booted_at is None else (self._booted_at + at) // 60

    def forget(self, game_id: bytes) -> None:
        """It has been given a date by hand, which stands even if it ends again."""
        self._ended_at[game_id] = None

    def note_play(self, ended: bytes = b"") -> None:
        """Call it when a game starts, or has `ended`. Six hours after the last such call, a new evening begins.

        One also begins after a power cut between games, until the time or `take_in` says otherwise.
        """
        settings, awake = self._settings, self._awake()
        if self._played_at is None or awake - self._played_at > _BETWEEN_EVENINGS_S:
            settings.set("evening", settings.get("evening", 0) % 65535 + 1)
            self._began_at = awake if self._played_at is None else None
            tonight = settings.get("tonight", 0)
            if self._played_at is not None or not tonight:
                self._start_afresh([])
            elif not self.is_carrying_on:
                self._start_afresh(settings.get("cuts", [])[1 - _MOST_CUTS :] + [tonight])
        self._played_at = awake
        if ended:
            self._ended_at.setdefault(ended, awake)
        self._settle()

    def evenings(self) -> tuple[int, int]:
        """The first that may be part of tonight, from before a power cut, and the first that is."""
        tonight = self._settings.get("tonight", 1)
        return ([tonight] + self._settings.get("cuts", []))[-1], tonight

    def take_in(self, evening: int) -> None:
        """Have tonight begin with this evening."""
        self._began_at = None
        self._settings.set("tonight", evening)
        self._settings.set("cuts", [cut for cut in self._settings.get("cuts", []) if cut < evening])

    def _learn(self, seconds: int) -> None:
        before = self.now()
        self._booted_at = seconds - self._awake()
        self.has_news = self.has_news or (bool(self._ended_at) and abs(seconds - (before or 0)) > A_NUDGE_S)
        if before is None:
            self._settle()

    def _settle(self) -> None:
        """Note when there was last play, and decide whether this power-on's first was in the evening before."""
        settings = self._settings
        if self._booted_at is None or self._played_at is None:
            return
        last = settings.get("last-time", 0)
        if self._began_at is not None and last:
            pause = self._booted_at + self._began_at - last
            timed = settings.get("last-evening", self.first_evening - 1)
            if -A_NUDGE_S <= pause <= _BETWEEN_EVENINGS_S:
                self.take_in(
                    max([it for it in settings.get("cuts", []) + [self.evenings()[1]] if it <= timed] or [timed])
                )
            elif pause > 0 and timed == self.first_evening - 1:
                self._start_afresh([])
        self._began_at = None
        settings.set("last-time", self._booted_at + self._played_at)
        settings.set("last-evening", settings.get("evening"))

    def _start_afresh(self, cuts: list[int]) -> None:
        self._settings.set("tonight", self._settings.get("evening"))
        self._settings.set("cuts", cuts or None)

    def _awake(self) -> int:
        passed = ticks_diff(ticks_ms(), self._at) // 1000
        self._awake_s += passed
        self._at = ticks_add(self._at, passed * 1000)
        return self._awake_s


def days_in(year: int, month: int) -> int:
    return (31, 28 + (year % 4 == 0), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)[month - 1]


def to_date(minutes: int) -> tuple[int, int, int]:
    """The year, month and day."""
    quarters = 4 * (minutes // A_DAY + 731)  # Of days since 1968, a leap year. An average year has 1,461.
    year, month, day = 1968 + quarters // 1461, 1, quarters % 1461 // 4
    while day >= days_in(year, month):
        day -= days_in(year, month)
        month += 1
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


def from_text(text: object) -> int:
    """A date as `to_text` gives it, or just its day. Raises ValueError."""
    parts = str(text).replace("-", " ").replace(":", " ").split()
    year, month, day, hour, minute = map(int, parts + ["0", "0"] * (len(parts) == 3))
    if not (
        1970 < year <= LAST_YEAR and 0 < month <= 12 and 0 < day <= days_in(year, month) and hour < 24 and minute < 60
    ):
        raise ValueError
    return to_minutes(year, month, day) + 60 * hour + minute
