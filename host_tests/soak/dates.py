"""The clock, the evenings and each past game's date, by docs/game-night.md.

`now` is the simulator's own time, in seconds. `clock` is what to add to it for the table's, or None if that is unknown.
"""

from datetime import UTC, datetime

NUDGE_S = 65 * 60
BETWEEN_EVENINGS_S = 6 * 3600
_SLACK_S = 2  # The device counts whole seconds, both when it is told the time and when a game ends.


def as_text(seconds):
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%d %H:%M")


def readings(date):
    """What the history may show."""
    return {None} if date is None else {as_text(date - _SLACK_S), as_text(date), as_text(date + _SLACK_S)}


def time_at(state, now):
    return None if state.clock is None else state.clock + now


def played(state, now):
    """A game has started or ended."""
    is_a_new_evening = state.played_at is None or now - state.played_at > BETWEEN_EVENINGS_S
    return state._replace(evening=state.evening + is_a_new_evening, played_at=now)


def told(state, now, seconds):
    """The games since power-on get their dates, unless this only nudges a clock that had dated them."""
    filed, clock = state.filed, seconds - now
    if state.clock is None or abs(clock - state.clock) > NUDGE_S:
        filed = filed | {key: it._replace(date=clock + it.ended_at) for key, it in filed.items() if it.ended_at}
    return state._replace(clock=clock, filed=filed)


def dated(state, game_id, minutes):
    """By hand, which the clock then leaves alone."""
    return state._replace(
        filed=state.filed | {game_id: state.filed[game_id]._replace(date=60 * minutes, ended_at=None)}
    )


def evening_dated(state, game_id, minutes):
    evening = state.filed[game_id].evening
    undated = {key: it for key, it in state.filed.items() if it.evening == evening and it.date is None}
    return state._replace(filed=state.filed | {key: it._replace(date=60 * minutes) for key, it in undated.items()})


def games_of(period, state, now):
    """Each list of past games that the standings of this period may be of, the likeliest first."""
    filed = list(state.filed.values())
    if period == "tonight":  # It is whole evenings, up to and with this one. Where it begins, a table can choose.
        return [[it for it in filed if it.evening >= first] for first in range(state.evening + 1, 0, -1)][
            state.played_at is not None :
        ]
    if period == "month":
        months = {as_text(it.date)[:7] for it in filed if it.date} | {""}
        months = sorted(months) if state.clock is None else [as_text(time_at(state, now))[:7]]
        return [[it for it in filed if it.date and as_text(it.date)[:7] == month] for month in months]
    return [filed]


def switched_on(state, clock):
    """Only a clock module keeps the time."""
    filed = {key: it._replace(ended_at=None) for key, it in state.filed.items()}
    return state._replace(filed=filed, clock=clock, played_at=None)
