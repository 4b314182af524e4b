"""A DS3231 clock module, after its datasheet: the registers, their pointer, and the flag for lost power."""

from datetime import datetime, timedelta

ADDRESS = 0x68

_REGISTERS = 0x13
_HOURS, _STATUS = 0x02, 0x0F
_TWELVE_HOURS, _AFTERNOON, _HAS_STOPPED = 0x40, 0x20, 0x80


class ClockModule:
    """As it comes from the shop: at the start of 2000, and flagged as having stopped. `time` is its own."""

    def __init__(self) -> None:
        self.lose_power()

    def lose_power(self) -> None:
        """Both the supply and the battery."""
        self.time = datetime(2000, 1, 1)
        self.counts_twelve_hours = False
        self._registers = bytearray(_REGISTERS)
        self._registers[0x03], self._registers[0x0E], self._registers[_STATUS] = 1, 0x1C, 0x88
        self._pointer = 0

    def run(self, microseconds: int) -> None:
        self.time += timedelta(microseconds=microseconds)

    def write(self, data: bytes) -> None:
        """The first byte sets the pointer. A time that cannot be is undefined on the chip, and an error here."""
        self._latch()
        self._pointer = data[0]
        for byte in data[1:]:
            if self._pointer == _STATUS:
                byte &= self._registers[_STATUS] | ~_HAS_STOPPED  # It can be cleared, and never set.
            self._registers[self._pointer] = byte
            self._pointer = (self._pointer + 1) % _REGISTERS
        if data[0] < 7 and data[1:]:
            second, minute, hour, weekday, day, month, year = (int(f"{byte:x}") for byte in self._registers[:7])
            self.counts_twelve_hours = bool(self._registers[_HOURS] & _TWELVE_HOURS)
            if self.counts_twelve_hours or not 1 <= weekday <= 7:
                raise ValueError("the model is set only in 24 hours, and with a day of the week from 1 to 7")
            self.time = datetime(2000 + year, month, day, hour, minute, second)

    def read(self, count: int) -> bytes:
        self._latch()
        data = bytes(self._registers[(self._pointer + at) % _REGISTERS] for at in range(count))
        self._pointer = (self._pointer + count) % _REGISTERS
        return data

    def _latch(self) -> None:
        """The chip copies its counters to the registers as each transfer starts."""
        weekday = self._registers[0x03]
        self._registers[:7] = bytes.fromhex(f"{self.time:%S%M%H}0{weekday}{self.time:%d%m%y}")
        if self.counts_twelve_hours:
            self._registers[_HOURS] = _TWELVE_HOURS | _AFTERNOON * (self.time.hour >= 12) | int(f"{self.time:%I}", 16)
