"""Every game's standings as JSON, from one reading of the history."""

import json

from ..keeper.standings import Standings, is_tonight, this_month
from ..storage.history import HIDDEN, History

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..keeper.keeper import Keeper


def standings_pieces(keeper: "Keeper", period: str) -> "Iterator[str]":
    """The game that was played last comes first."""
    history, heads, added = History(keeper.notify), [], {}
    month = this_month(keeper)
    for page in reversed(history.pages()):
        yield ""
        for record in reversed(history.records(page)):
            if record.flags & HIDDEN or (period == "tonight" and not is_tonight(keeper, record)):
                continue
            if period == "month" and not month[0] <= record.minutes < month[1]:
                continue
            if record.game_key not in added:
                game = json.loads(list(history.pieces(record))[0])
                heads.append((record.game_key, json.dumps({"game": game["game"], "title": game.get("title")})))
                added[record.game_key] = Standings(keeper)
            added[record.game_key].add(record)
    yield '{"games":['
    for count, (key, head) in enumerate(heads):
        yield ("," if count else "") + head[:-1] + ',"rows":['
        standings, before = added.pop(key), ""
        ranking = standings.ranking()
        for at, number in enumerate(ranking):
            (person,) = keeper.persons([number])
            if person:
                yield before + json.dumps(standings.row(ranking, at, person.name))
                before = ","
        yield "]}"
    yield "]}"
