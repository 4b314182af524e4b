"""Number Chain at the table. docs/adding-a-game.md says what each constant offers."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.number_chain.tracked import TrackedMatch

    from ...table import Table

CODE = 1
REQUESTS = ("flip", "pivot", "penalty")
HAS_PRACTICE = True
GUIDES = ("help", "referee")


def match_at(table: "Table") -> "TrackedMatch":
    return table.game.match  # type: ignore[no-any-return, union-attr]
