"""A phone must not move the device's screen under someone's finger."""

from micropython import const

from ..games import folder_of
from ..timers import ticks_ms
from ..ui.screen import SCREENS, screen_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .api import Api

_TITLE = const("From a phone")


class Courtesy:
    """Keeps the device's screens in step with a phone's change. Make it before the change, and call `follow` after."""

    def __init__(self, api: "Api") -> None:
        self._api = api
        self.top: object = api.navigator.stack[-1]
        game = api.table.game
        self._folder = folder_of(game.code) + "." if game else None
        self._before = self._moment()
        self._title = self._game_title()

    def follow(self, said: str, is_score: bool = False, was_counted: bool = False) -> None:
        """Close the screens that ask about a game that has moved on, and leave the others open.

        If the top one closes, or the phone scored a hand that `was_counted` on the device, a notice shows `said`,
        and so takes the next press. A later change removes that notice, unless it `is_score`.
        """
        navigator, now = self._api.navigator, self._moment()
        stack, outdated = navigator.stack, []
        if self._folder and now != self._before:
            outdated = [self._folder] if now[0] == self._before[0] else [self._folder, "sheet.", "actions."]
        kept, needs_notice = [], was_counted and len(stack) == 1
        for screen in stack[1:]:
            name = type(screen).__module__[len(SCREENS) :] + "."
            is_guide = now[0] == self._before[0] and (".help" in name or ".referee" in name)
            if not is_guide and any([name.startswith(prefix) for prefix in outdated]):
                needs_notice = screen is stack[-1]
            elif is_score or name != "notice." or screen.header()[0] != _TITLE:
                kept.append(screen)
        if needs_notice:
            kept.append(screen_class("notice.Notice")(self._api.table, _TITLE, said))
        if now[:2] != self._before[:2]:
            stack.clear()
            navigator.follow()
        navigator.replace(stack[0], *kept)
        navigator.follow()
        if now != self._before or stack[-1] is not self.top or self._game_title() != self._title:
            navigator.guard(ticks_ms())

    def _game_title(self) -> str:
        """That of the game's own screen, if it is showing. It names whoever is being scored."""
        stack = self._api.navigator.stack
        return "" if len(stack) > 1 else stack[0].header()[0]

    def _moment(self) -> "tuple[Any, ...]":
        """Which game it is, and whatever else a screen may have counted on when it was opened."""
        keeper = self._api.table.keeper
        match = keeper.game and keeper.game.match
        return keeper.journal.game_id, keeper.interruptions, getattr(match, "phase", ""), match and match.finished
