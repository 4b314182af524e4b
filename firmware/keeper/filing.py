"""Keeps the history in step with the table's game as it ends, is corrected or is reopened by undo."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..storage.files import Notify
    from .clock import Clock
    from .journal import Journal


class Filer:
    def __init__(self, journal: "Journal", clock: "Clock", notify: "Notify") -> None:
        self._journal = journal
        self._clock = clock
        self._notify = notify
        self._game_id = b""
        self._was_finished = False
        self._unfiled: list[tuple[bytes, dict[str, Any] | None, int | None]] = []

    def follow(self, names: list[str]) -> None:
        """After every change, and at boot, which makes good a power cut between the two saves."""
        game, game_id = self._journal.game, self._journal.game_id
        is_same = game_id == self._game_id
        is_finished = game is not None and game.match.finished
        if game and is_finished:
            just_ended = is_same and not self._was_finished
            self._unfiled.append((game_id, game.summary(names), self._clock.now() if just_ended else None))
        elif game and is_same and self._was_finished:
            self._unfiled.append((game_id, None, None))
        self._game_id, self._was_finished = game_id, is_finished

    def save(self) -> None:
        """Before the journal's, so that no later game is on flash while this one is missing."""
        if self._unfiled:
            from ..storage.history import History

            history = History(self._notify)
            while self._unfiled:
                history.file(*self._unfiled[0])
                self._unfiled.pop(0)
