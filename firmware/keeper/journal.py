"""The game and how it got here: saving, undo and redo.

The game is always its open chapter's opening, with the first `_done` events replayed.
"""

import os
import struct

from micropython import const

from ..storage.chapter import Chapter
from ..storage.closed_chapters import ClosedChapters
from ..storage.slots import Slots
from ..timers import ticks_diff, ticks_ms
from .kept import FOLLOWS_ON, SEATING, START

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..storage.files import Notify
    from .kept import KeptGame

    FindGame = Callable[[int], type[KeptGame]]

_ID_BYTES = const(4)
_RUN_MS = const(5000)  # A longer pause between steps is another turn, so another thing to undo.


class Journal:
    """Call `replay` before anything else. `game_id` stays with a game through undo and redo."""

    def __init__(self, folder: str, what: str, notify: "Notify", find_game: "FindGame") -> None:
        self._find_game = find_game
        self.game: KeptGame | None = None
        self.game_id = b""
        self._slots = Slots(folder, what, notify, lambda saved: Chapter.unpack(saved[3:]))
        self._closed = ClosedChapters(self._slots.folder + "/undo", notify)
        self._unsaved = False
        self._merged_at: int | None = None
        self._done: int
        saved = self._slots.payload
        if saved:
            self._done, self._ahead = struct.unpack(">BH", saved[:3])
            self._chapter = Chapter.unpack(saved[3:])
        else:
            # A random number, so that undo never walks into chapters left by a journal that was lost.
            self._done = self._ahead = 0
            self._chapter = Chapter(int.from_bytes(os.urandom(3), "big") << 5 | 1, b"", [])

    @property
    def saves(self) -> int:
        return self._slots.number

    @property
    def has_game(self) -> bool:
        """Known without a replay."""
        return bool(self._done or self._chapter.opening)

    @property
    def can_redo(self) -> bool:
        return bool(self._done < len(self._chapter.events) or self._ahead)

    def replay(self) -> None:
        """Rebuild the game. If its code fails there is no game, but the record of it is untouched."""
        self.game = self._merged_at = None
        events, first = self._chapter.events, self._done
        while first and events[first - 1][0] != START:  # Replaying an earlier game would load its code.
            first -= 1
        try:
            self._open(events[first - 1][1:] if first else self._chapter.opening)
            for event in events[first : self._done]:
                self._play(event)
        except Exception:
            self.game = None
            raise

    def start(self, game: "KeptGame") -> None:
        self.apply(bytes((START, game.code)) + os.urandom(_ID_BYTES) + game.pack())

    def apply(self, event: bytes, merge: bool = False) -> None:
        now = ticks_ms()
        events = self._chapter.events
        if (
            merge
            and self._merged_at is not None
            and 0 <= ticks_diff(now, self._merged_at) < _RUN_MS
            and events[-1][0] == event[0]
        ):
            self._play(event)
            events[-1] = event
        elif self._chapter.has_room(self._done, event):
            self._play(event)
            events[self._done :] = [event]
            self._done += 1
        else:
            chapter = Chapter(self._chapter.number + 1, self._opening(), [event])
            self._play(event)
            del events[self._done :]
            self._turn_to(chapter, 1)
        self._ahead = 0
        self._merged_at = now if merge else None
        self._unsaved = True

    def undo(self) -> bytes | None:
        """Take back one thing. Return its event, or None if there is nothing."""
        event = None
        while (event is None or event[0] >= FOLLOWS_ON) and self._reach_back():
            self._done -= 1
            event = self._chapter.events[self._done]
        if event is None:
            return None
        self._unsaved = True
        self.replay()
        return event

    def next_redo(self) -> bytes | None:
        """The event that `redo` would begin with."""
        if self._done < len(self._chapter.events):
            return self._chapter.events[self._done]
        following = self._closed.get(self._chapter.number + 1) if self._ahead else None
        if not following:
            self._ahead = 0
        return following.events[0] if following else None

    def redo(self) -> bytes | None:
        first = event = self.next_redo()
        while event:
            if self._done == len(self._chapter.events):
                self._turn_to(self._closed.get(self._chapter.number + 1) or self._chapter, 0)
                self._ahead -= 1
                self.replay()
            self._play(event)
            self._done += 1
            self._merged_at, self._unsaved = None, True
            event = self.next_redo()
            if event and event[0] < FOLLOWS_ON:
                break
        return first

    def save(self) -> None:
        """Closed chapters go first, so that the position never points past them. If they fail, it is still saved."""
        if self._unsaved:
            try:
                self._closed.save()
            finally:
                position = struct.pack(">BH", self._done, self._ahead) + self._chapter.pack()
                if position != self._slots.payload:
                    self._slots.save(position)
            self._unsaved = False

    def _reach_back(self) -> bool:
        while not self._done:
            chapter = self._closed.get(self._chapter.number - 1)
            if chapter is None:
                return False
            self._turn_to(chapter, len(chapter.events))
            self._ahead += 1
            self._unsaved = True
        return True

    def _turn_to(self, chapter: Chapter, done: int) -> None:
        self._closed.put(self._chapter)
        self._chapter, self._done = chapter, done

    def _opening(self) -> bytes:
        return bytes((self.game.code,)) + self.game_id + self.game.pack() if self.game else b""

    def _open(self, opening: bytes) -> None:
        self.game = self._find_game(opening[0]).unpack(opening[1 + _ID_BYTES :]) if opening else None
        self.game_id = opening[1 : 1 + _ID_BYTES]

    def _play(self, event: bytes) -> None:
        if event[0] == START:
            self._open(event[1:])
        elif event[0] != SEATING:
            if not self.game:
                raise ValueError("there is no game")
            self.game.apply(event)
