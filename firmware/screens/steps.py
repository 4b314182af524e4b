"""The recent steps, oldest first, with the present among them.

less: up    more: down    next: undo that step and those after it, or redo as far as it
"""

from ..ui.fonts import DOWN, UP
from ..ui.lists import ListScreen
from ..ui.screen import TO_GAME
from ..ui.steps import go_back, go_forward, recent_steps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table import Table
    from ..ui.lists import Row
    from ..ui.screen import Go


class Steps(ListScreen):
    def __init__(self, table: "Table", cursor: int | None = None) -> None:
        super().__init__(table)
        self._look()
        if cursor is not None:
            self.cursor = cursor

    @property
    def labels(self) -> tuple[str, str, str, str]:  # type: ignore[override]
        ahead = self.cursor - self._now
        return UP, DOWN, "", f"Redo {ahead}" if ahead > 0 else f"Undo {-ahead}" if ahead else "Back"

    def state(self) -> "list[int]":
        return [self.cursor]

    def header(self) -> tuple[str, str]:
        return "Recent steps", ""

    def rows(self) -> "list[Row]":
        if self._revision != self.table.keeper.revision:  # A phone has added a step.
            self._look()
        return self._rows

    def _look(self) -> None:
        past, future = recent_steps(self.table)
        self._revision = self.table.keeper.revision
        self.cursor = self._now = len(past)
        self._rows: list[Row] = [(words, "", self._go) for words in past[::-1] + ["- Now -"] + future]

    def _go(self) -> "Go":
        ahead = self.cursor - self._now
        if ahead:
            (go_forward if ahead > 0 else go_back)(self.table, abs(ahead))
        return TO_GAME
