"""Naming who won, for any game's last screen."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table import Table


def winners_title(table: "Table", places: list[int]) -> str:
    """Short enough for the header, beside one word in its corner."""
    winners = [seat for seat, place in enumerate(places) if place == 1]
    if len(winners) == 1:
        return f"{table.tags(60)[winners[0]]} wins!"
    if len(winners) == 2:
        return " & ".join([table.tags(32)[seat] for seat in winners]) + " win!"
    return f"{len(winners)} share the win!"
