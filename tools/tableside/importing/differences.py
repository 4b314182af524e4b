"""Saying how a file's game differs from our copy of it."""

from .. import dates
from ..saves import Saves
from .people import People
from .played import Played


def difference(saves: Saves, people: People, game: Played, ours: Played) -> str:
    """Such as "line 2 has Ann 13; 9f2c41d0 (Hearts, 2025-03-14) has Ann 31"."""
    there, here = (_facts(saves, people, played, other) for played, other in ((game, ours), (ours, game)))
    only_there, only_here = (
        ", ".join(words for fact, words in facts.items() if fact not in others) or "nothing more"
        for facts, others in ((there, here), (here, there))
    )
    about = f"{saves.title_of(ours.result.details)}, {_date(saves, ours)}"
    text = f"{game.where} has {only_there}; {ours.where} here ({about}) has {only_here}"
    return "".join(filter(str.isprintable, text))


def _facts(saves: Saves, people: People, played: Played, other: Played) -> dict[object, str]:
    """Each with its words. Places are left out where the totals differ, since they mostly follow from those."""
    result, facts = played.result, dict[object, str]()
    both_have_totals = all(set(it.result.totals) != {None} for it in (played, other))
    has_its_totals = sorted(map(str, result.totals)) == sorted(map(str, other.result.totals))
    for seat, person in enumerate(people.by_seat(played)):
        name, total, place = played.names[seat] or f"P{seat + 1}", result.totals[seat], result.places[seat]
        words = [] if total is None else [str(total)]
        if place and (total is None or has_its_totals or not both_have_totals):
            words.append(f"in place {place}")
        if len(result.rounds[seat]) > 1 and any(other.result.rounds):
            words.append(f"({' '.join('-' if score is None else str(score) for score in result.rounds[seat])})")
        facts[person or seat, tuple(words)] = " ".join([name, *words])
    facts[played.minutes] = _date(saves, played)
    return facts | ({"ignored": "the mark `ignored`"} if played.is_ignored else {})


def _date(saves: Saves, played: Played) -> str:
    return dates.for_reading(saves.module("keeper.clock").to_text(played.minutes))
