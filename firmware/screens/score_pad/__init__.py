"""The score pad at the table. docs/adding-a-game.md says what each constant offers."""

from engine.score_pad.presets import PRESETS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.score_pad.match import Match

    from ...table import Table

CODE = 255
GUIDES = ("help",)
REQUESTS = ("score", "set_limit", "play_on")
PUBLIC_NAMES = dict([preset[:2] for preset in PRESETS], own="Our own game")


def match_at(table: "Table") -> "Match":
    return table.game.match  # type: ignore[no-any-return, union-attr]
