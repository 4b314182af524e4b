"""A DS3231 clock module on the panel's I2C bus. There may be none, and it may come and go."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import I2C

_ADDRESS = const(0x68)
_CONTROL = const(0x0E)
_STATUS = const(0x0F)
_HAS_STOPPED = const(0x80)  # In the status: it lost power, so its time is wrong. Only a write clears it.
_TWELVE_HOURS = const(0x40)  # In the hours, where 0x20 is then the afternoon.
_RUNNING = const(b"\x1c\x00")  # Control and status: the oscillator runs on the battery too, and the outputs are off.


class ClockModule:
    def __init__(self, i2c: "I2C") -> None:
        self._i2c = i2c
        self._is_absent = False  # As of the last reading.

    def read(self) -> tuple[int, int, int, int] | None:
        """The year, month, day and seconds since midnight, or None if it does not know."""
        try:
            data = self._i2c.readfrom_mem(_ADDRESS, 0, _STATUS + 1)  # One read, so that all are of one moment.
        except OSError:
            self._is_absent = True
            return None
        self._is_absent = False
        second, minute, hour, _, day, month, year = [(byte >> 4) * 10 + (byte & 15) for byte in data[:7]]
        if data[2] & _TWELVE_HOURS:
            hour = hour % 20 % 12 + 12 * (hour >= 60)
        if data[_STATUS] & _HAS_STOPPED or not (0 < month <= 12 and 0 < day <= 31 and hour < 24 and year < 100):
            return None
        return 2000 + year, month, day, 3600 * hour + 60 * minute + second

    def write(self, date: tuple[int, int, int], seconds: int) -> None:
        """The time goes first, so that a power cut cannot leave a wrong one marked as right."""
        if self._is_absent:
            return
        values = (seconds % 60, seconds // 60 % 60, seconds // 3600, 1, date[2], date[1], date[0] % 100)
        try:
            self._i2c.writeto_mem(_ADDRESS, 0, bytes([value // 10 << 4 | value % 10 for value in values]))
            self._i2c.writeto_mem(_ADDRESS, _CONTROL, _RUNNING)
        except OSError:
            pass  # There is none, or it has been unplugged.
