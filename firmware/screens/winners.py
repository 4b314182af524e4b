"""Naming who won, for any game's last screen."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..table import Table

# What the words and the corner leave of the header.
_ONE_NAME_WIDTH = const(76)
_TWO_NAMES_WIDTH = const(35)


def winners_title(table: "Table", places: "Sequence[int | None]") -> str:
    """Short enough for the header, beside one word in its corner."""
    winners = [seat for seat, place in enumerate(places) if place == 1]
    if not winners:
        return "No winner"
    if len(winners) == 1:
        return f"{table.tags(_ONE_NAME_WIDTH)[winners[0]]} wins!"
    if len(winners) == 2:
        return " & ".join([table.tags(_TWO_NAMES_WIDTH)[seat] for seat in winners]) + " win!"
    return f"{len(winners)} share the win!"
