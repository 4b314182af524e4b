"""From one key's debounced ups and downs to intents."""

from micropython import const

from ..intents import WAKE
from ..timers import ticks_add, ticks_diff
from .scheme import ONCE, REPEATS

HOLD_MS = 600
_FIRST_REPEAT_MS = const(450)
_REPEAT_MS = const(120)
_MOST_REPEATS = const(120)  # Enough for any count. A key that goes on longer is stuck.

_UP = const(0)
_DECIDING = const(1)  # Down: a tap if it comes up before the deadline, else a hold.
_REPEATING = const(2)  # Down: acts again at the deadline.
_SPENT = const(3)  # Down: does nothing more until it has come up.
_WAKING = const(4)  # Down, and woke the screen: gives only WAKE, as it comes up.


class Key:
    """`deadline` is when `tick` next has something to do, or None. Methods return an intent or None."""

    def __init__(self, name: str, tap: int, hold: int) -> None:
        self.name = name
        self._tap = tap
        self._hold = hold
        self._state = _UP
        self._repeats = 0
        self.began = 0  # When it last went down.
        self.deadline: int | None = None

    @property
    def is_down(self) -> bool:
        return self._state != _UP

    def down(self, at: int) -> int | None:
        self.began = at
        if self._hold == ONCE:
            self.spend()
            return self._tap
        if self._hold == REPEATS:
            self._state, self.deadline, self._repeats = _REPEATING, ticks_add(at, _FIRST_REPEAT_MS), 0
            return self._tap
        self._state, self.deadline = _DECIDING, ticks_add(at, HOLD_MS)
        return None

    def up(self, at: int) -> int | None:
        intent = WAKE if self._state == _WAKING else self.give_way(at)
        self._state = _UP
        return intent

    def give_way(self, at: int) -> int | None:
        """Finish the gesture now, because another key has gone down: presses count in the order that they began."""
        # The loop may have been busy past the deadline, so go by when the key moved.
        intent = self.tick(at) or self._tap if self._state == _DECIDING else None
        self.spend(self._state == _WAKING)
        return intent

    def tick(self, now: int) -> int | None:
        if self.deadline is None or ticks_diff(now, self.deadline) < 0:
            return None
        if self._state == _DECIDING:
            self.spend()
            return self._hold
        self._repeats += 1
        self.deadline = ticks_add(now, _REPEAT_MS)
        if self._repeats == _MOST_REPEATS:
            self.spend()
        return self._tap

    def spend(self, is_waking: bool = False) -> None:
        """Let this press do nothing more."""
        self._state, self.deadline = _WAKING if is_waking else _SPENT, None
