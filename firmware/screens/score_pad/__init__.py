"""The score pad at the table. docs/adding-a-game.md says what each constant offers."""

from engine.score_pad.presets import PRESETS, Scoring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.score_pad.match import Match

    from ...table import Table

CODE = 255
GUIDES = ("help",)
REQUESTS = ("score", "set_limit", "play_on", "moon")
PUBLIC_NAMES = {kind.name: kind.title for kind in PRESETS + [Scoring]}


def match_at(table: "Table") -> "Match":
    return table.game.match  # type: ignore[no-any-return, union-attr]
