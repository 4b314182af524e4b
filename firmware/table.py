"""What a screen is handed: a narrow door to the keeper, and ways to speak to the players."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .hardware.controls import Controls
    from .keeper.keeper import Keeper
    from .keeper.kept import KeptGame


class Table:
    """It holds no logic: app.py fills it in. A game's screens need only `game`, `start`, `apply` and `tags`."""

    tags: "Callable[[int], list[str]]"  # Each seat's name, at most this many pixels wide in the small font.
    say: "Callable[[str, str], None]"  # These three are ui/news.py's.
    notify: "Callable[[str, str], None]"
    touch: "Callable[[], None]"
    # For the few screens that are about the device itself.
    board: "dict[str, Any]"
    has_radio: bool
    controls: "Controls"
    invitation: tuple[str, str, str] | None = None  # While phones are served: the network, password and address.

    def __init__(self, keeper: "Keeper") -> None:
        self.keeper = keeper
        self.settings = keeper.settings
        self.start: Callable[[KeptGame], None] = keeper.start

    @property
    def game(self) -> "KeptGame | None":
        """The game on screen. `Game.at` gives it with its own type."""
        return self.keeper.shown.game

    @property
    def names(self) -> list[str]:
        return self.keeper.names

    def apply(self, event: bytes, merge: bool = False, step: bool = False) -> None:
        """With `merge`, undo takes a run of events of one kind as one. `step` is its older name, which games use."""
        self.keeper.apply(event, merge or step)
