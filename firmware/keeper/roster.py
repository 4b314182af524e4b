"""The known names and the seating, kept in the settings. Whatever is refused raises ValueError, with why."""

from engine.seats import MOST_SEATS, check_seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .keeper import Keeper

MOST_NAMES = 24
MOST_CHARACTERS = 40


class Roster:
    def __init__(self, keeper: "Keeper") -> None:
        self._keeper = keeper

    @property
    def names(self) -> list[str]:
        return self._keeper.settings.get("roster", [])  # type: ignore[no-any-return]

    def add(self, text: str) -> str:
        """Return the name as it is kept. One that is known already, in any letter case, stays as it is."""
        name = _clean(text)
        known = self._find(name)
        if known:
            return known
        if len(self.names) >= MOST_NAMES:
            raise ValueError(f"the roster is full at {MOST_NAMES} names; remove one first")
        # Not `sorted`: MicroPython's is at its slowest on a list that is already in order.
        names, key = self.names, (name.lower(), name)
        at = len([other for other in names if (other.lower(), other) < key])
        self._keeper.settings.set("roster", names[:at] + [name] + names[at:])
        return name

    def remove(self, text: str) -> None:
        """Past games keep the name."""
        name = self._find(_clean(text))
        if not name:
            raise ValueError(f"nobody in the roster is called {text}")
        self._keeper.settings.set("roster", [other for other in self.names if other != name])
        self._keeper.set_seating([None if other == name else other for other in self._keeper.seating])

    def seat(self, seat: int, text: str | None) -> None:
        """Seat a name, adding it if it is new, or nobody. Someone already seated changes places."""
        check_seat(seat, MOST_SEATS)
        name = None if text is None else self.add(text)
        before = self._keeper.seating
        after = [before[seat] if name and other == name else other for other in before]
        after[seat] = name
        if after != before:
            self._keeper.change_seating(seat, after)

    def _find(self, name: str) -> str | None:
        folded = _folded(name)
        for known in self.names:
            if _folded(known) == folded:
                return known
        return None


def _folded(name: str) -> bytes:
    """As bytes, because CPython would also fold the letters that MicroPython does not."""
    return name.encode().lower()


def _clean(text: str) -> str:
    if type(text) is not str:
        raise ValueError("a name must be text")
    codes: list[int] = []
    for code in map(ord, text):
        if 0xDC00 <= code <= 0xDFFF and codes and 0xD800 <= codes[-1] <= 0xDBFF:
            # MicroPython's JSON leaves an escaped pair of surrogates apart.
            code += 0x2400 + ((codes.pop() - 0xD800) << 10)
        codes.append(32 if code in (9, 10, 13, 0xA0) else code)
    if any([code < 32 or 127 <= code < 0xA0 or 0xD800 <= code <= 0xDFFF for code in codes]):
        raise ValueError("a name cannot hold control characters")
    name = " ".join([word for word in "".join(map(chr, codes)).split(" ") if word])
    if not 0 < len(name) <= MOST_CHARACTERS:
        raise ValueError(f"a name needs 1 to {MOST_CHARACTERS} characters, not {len(name)}")
    return name
