"""A hand being counted. It keeps the order of the taps, so that the last can be taken back."""

from engine.number_chain.match import MOST_CARDS

CARD = 0
WILD = 1
TAKE_BACK = 2

_NAMES = ("card", "wild")


class Tally:
    def __init__(self, taps: list[int] | None = None) -> None:
        self.taps = taps or []

    @property
    def cards(self) -> int:
        return len(self.taps) - self.wilds

    @property
    def wilds(self) -> int:
        return sum(self.taps)

    def allows(self, change: int) -> bool:
        return bool(self.taps) if change == TAKE_BACK else self.taps.count(change) < MOST_CARDS

    def change(self, change: int) -> None:
        """Add a CARD or a WILD, or TAKE_BACK the last."""
        if change == TAKE_BACK:
            self.taps.pop()
        else:
            self.taps.append(change)

    def set_cards(self, cards: int) -> None:
        self.taps = [WILD] * self.wilds + [CARD] * cards

    def describe(self, change: int) -> str:
        return f"-1 {_NAMES[self.taps[-1]]}" if change == TAKE_BACK else f"+1 {_NAMES[change]}"

    def pack(self) -> bytes:
        bits = bytearray((len(self.taps) + 7) // 8)
        for at, tap in enumerate(self.taps):
            bits[at >> 3] |= tap << (at & 7)
        return bytes((len(self.taps),)) + bits

    @staticmethod
    def unpack(data: bytes) -> "Tally":
        return Tally([data[1 + (at >> 3)] >> (at & 7) & 1 for at in range(data[0])])
