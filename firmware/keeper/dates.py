"""Dates, as minutes of local time since 1970. Good until 2100, the next year that skips its leap day."""

from micropython import const

A_DAY = const(1440)
FIRST_YEAR = const(2025)
LAST_YEAR = const(2099)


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
