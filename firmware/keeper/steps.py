"""The steps on either side of the present one, for showing what undo and redo would do."""

from .kept import START
from .position import Position, follows_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .journal import Journal


def steps_around(journal: "Journal", most: int) -> "Iterator[tuple[bytes, Position, bool]]":
    """Up to `most` each way, oldest first: the event, the position just before it, and whether it is done.

    They stop at the start of this game and of the next, so that no other game's code is loaded.
    """
    opening, events, done = journal.chapter.opening, journal.chapter.events, journal.done
    before = journal.neighbour(-1) if len(_steps(events[:done])) < most else None
    if before:
        opening, events, done = before.opening, before.events + events, len(before.events) + done
    after = journal.neighbour(1) if len(_steps(events[done:])) < most else None
    if after:
        events = events + after.events
    past = _steps(events[:done])[-most:]
    starts = [at for at in past if events[at][0] == START]
    first = starts[-1] if starts else past[0] if past else done
    position = Position(journal.find_game)
    if not starts:
        position.play_through(opening, events[:first])
    ahead = 0
    for at in range(first, len(events)):
        event = events[at]
        if not follows_on(event):
            yield event, position, at < done
            ahead += at >= done
            if ahead == most or (ahead and event[0] == START):
                return
        position.play(event)


def _steps(events: list[bytes]) -> list[int]:
    return [at for at, event in enumerate(events) if not follows_on(event)]
