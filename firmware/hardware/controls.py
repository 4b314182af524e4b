"""A board's keys and knob, as a stream of intents."""

from ..intents import LESS, MORE
from ..timers import ticks_diff, ticks_ms
from .gestures import Key
from .switches import Switches

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .knob import Knob
    from .matrix import Matrix
    from .sleep import Sleeper


class Controls:
    """After `read`: `pressed` says whether a key went down or the knob turned."""

    def __init__(self, wiring: "dict[str, Any]", sleeper: "Sleeper") -> None:
        from .schemes import SCHEMES  # Only here, so that the other schemes can be forgotten.

        self.scheme = SCHEMES[wiring["kind"]]
        self.keys = [Key(*key) for key in self.scheme.keys]
        self.contacts: Switches | Matrix
        self.knob: Knob | None = None
        if "rows" in wiring:
            from . import matrix

            self.contacts = matrix.Matrix(wiring["rows"], wiring["columns"], sleeper)
        else:
            self.contacts = Switches([wiring[key.name] for key in self.keys], sleeper)
        if "tra" in wiring:
            from . import knob

            a, b = (wiring["trb"], wiring["tra"]) if wiring["reverse"] else (wiring["tra"], wiring["trb"])
            self.knob = knob.Knob(a, b, wiring["steps_per_detent"], sleeper)
        self.pressed = False
        self.turned = 0  # Detents in all, for the self-test.
        self._held: list[Key] = []
        for key, down in zip(self.keys, self.contacts.down):
            if down:
                key.spend()  # Stuck, or held through the boot: not a press.

    def read(self) -> list[tuple[int, int, int]]:
        """Each intent of what has moved, when its press began, and when it acted. `settle` must follow."""
        intents: list[tuple[int | None, int, int]] = []
        self.pressed = moved = False
        change = self.contacts.take()
        while change:
            number, down, at = change
            key = self.keys[number]
            moved = True
            if down:
                self.pressed = True
                for other in self._held:
                    intents.append((other.give_way(at), other.began, at))
                intents.append((key.down(at), at, at))
                self._held.append(key)
            else:
                intents.append((key.up(at), key.began, at))
                if key in self._held:
                    self._held.remove(key)
            change = self.contacts.take()
        now = ticks_ms()
        if not moved:
            for key in self._held:
                intents.append((key.tick(now), key.began, now))
        detents = self.knob.take() if self.knob else 0
        if detents:
            self.pressed = True
            self.turned += detents
            intents += [(MORE if detents > 0 else LESS, now, now)] * abs(detents)
        return [intent for intent in intents if intent[0] is not None]  # type: ignore[misc]

    def settle(self, wait: int, after_deep_sleep: bool) -> int:
        """Look at the contacts again. Return `wait`, or less if the next `read` is due sooner."""
        if after_deep_sleep and self.knob:
            self.knob.scan()
        scan_ms = self.contacts.scan(after_deep_sleep)
        if scan_ms is not None:
            wait = min(wait, scan_ms)
        for key in self._held:
            if key.deadline is not None:
                wait = min(wait, ticks_diff(key.deadline, ticks_ms()))
        return wait

    def ignore_held(self, is_waking: bool = False) -> None:
        """Whatever is down now does nothing more."""
        for key in self._held:
            key.spend(is_waking)
