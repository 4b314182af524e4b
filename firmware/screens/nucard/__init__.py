"""NUCARD at the table. docs/adding-a-game.md says what each constant offers."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.nucard.tracked import TrackedMatch

    from ...table import Table

CODE = 2
REQUESTS = (
    "pick_bearer",
    "name_digit",
    "cover_card",
    "clear_note",
    "tender",
    "defend",
    "withdraw",
    "win",
    "end_play",
    "score",
)
HAS_PRACTICE = True
GUIDES = ("help", "referee")

# How wide a player's name may be: beside several words in a header or a message, beside one, and alone in a row.
NARROW_NAME = 42
WIDE_NAME = 60
WHOLE_NAME = 80


def match_at(table: "Table") -> "TrackedMatch":
    return table.game.match  # type: ignore[no-any-return, union-attr]
