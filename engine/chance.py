"""Seeded chance that runs the same under CPython and MicroPython, whose `random` modules differ."""

from .errors import RuleError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# L'Ecuyer's 1988 combined generator for 16-bit machines, period about 8e12.
# Its products fit MicroPython's small integers, so drawing never allocates.
_MODULI = (32363, 31727, 31657)


class Chance:
    """A repeatable stream of draws."""

    PACKED_BYTES = 6

    def __init__(self, seed: int) -> None:
        if type(seed) is not int:
            raise RuleError(f"the seed must be a whole number, not {repr(seed)}")
        # The generator is linear: unscrambled, neighbouring seeds would deal related games.
        for _ in range(3):
            seed = (seed ^ seed >> 29) * 0x9E3779B97F4A7C15 + 1 & 0xFFFFFFFFFFFFFFFF
        self._a, self._b, self._c = [1 + (seed >> 16 * (i + 1)) % (_MODULI[i] - 1) for i in range(3)]

    def below(self, count: int) -> int:
        """One of 0 to `count` - 1, each as likely. `count` is at most 32,362."""
        while True:
            self._a = self._a * 157 % 32363
            self._b = self._b * 146 % 31727
            self._c = self._c * 142 % 31657
            draw = (self._a - self._b + self._c) % 32362
            if draw < 32362 - 32362 % count:
                return draw % count

    def shuffle(self, items: "list[Any] | bytearray") -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def pack(self) -> bytes:
        return b"".join([part.to_bytes(2, "big") for part in (self._a, self._b, self._c)])

    @staticmethod
    def unpack(data: bytes) -> "Chance":
        chance = Chance(0)
        chance._a, chance._b, chance._c = [int.from_bytes(data[at : at + 2], "big") for at in (0, 2, 4)]
        return chance
