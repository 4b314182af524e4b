"""What a phone could do next, for the state."""

from ..games import Game
from ..ui.steps import upcoming
from .routes import ACTIONS, requests_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..table import Table


def offers(table: "Table") -> "dict[str, Any]":
    game, journal = Game.at(table), table.keeper.journal
    state: dict[str, Any] = dict(zip(("undo", "redo"), upcoming(table, table.names)))
    if game:
        state.update(code=game.code, id=journal.game_id.hex(), may=_may(game))
    return state


def _may(game: Game) -> "dict[str, Any]":
    """The routes that make sense now, each with the seats that it is for, or True."""
    requests = requests_of(game)
    if not requests:
        return {}
    may = requests.allowed(game.match)
    may["rematch"] = game.match.finished
    for name in ACTIONS:
        event = game.offers(name)
        if event:
            may[name] = not event.fields or [seat for seat in range(game.seats) if game.offers(name, seat)]
    return {name: may[name] for name in may if may[name]}
