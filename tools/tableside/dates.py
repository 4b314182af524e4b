"""Dates as people type them, as the device keeps them: in minutes of local time since 1970."""

import calendar
import re
from datetime import datetime

from .errors import BadInput

A_DAY = 24 * 60

_DATE = re.compile(r"\s*(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[ Tt]+(\d\d?):(\d\d)(?::\d\d)?)?\s*")


def parse(text: str) -> tuple[int, bool]:
    """The minutes, and whether a time of day was given. The year must come first: 03/04 is two different days."""
    found = _DATE.fullmatch(text)
    try:
        if not found or not 1971 <= int(found[1]) <= 2099:
            raise ValueError
        year, month, day, hour, minute = (int(number or 0) for number in found.groups())
        return calendar.timegm(datetime(year, month, day, hour, minute).timetuple()) // 60, found[4] is not None
    except ValueError:
        raise BadInput(
            f"{text[:40]!r} is not a date from 1971 to 2099; write it as 2026-03-01 or 2026-03-01 19:40"
        ) from None


def for_reading(date: str | None) -> str:
    """A date as the export has it, for a person. Midnight stands for a day whose time is not known."""
    return date.removesuffix(" 00:00") if date else "no date"
