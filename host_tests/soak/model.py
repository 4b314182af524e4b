"""The game on the table and those in the history as they should be, from witness.py's reports of what was asked for.

It has no chairs, chapters or files. Nothing in a `State` is ever changed, so a power cut can go back to an old one.
"""

from collections import namedtuple

from . import dates, sheets

# `holders` is a person's number for each seat, or 0 for a guest.
Game = namedtuple("Game", "id holders sheet")
# `merge` is who this step merged into whom, if anyone. Undo goes to `before`.
Step = namedtuple("Step", "game merge before")
# `ended_at` is when it first ended, for as long as the clock may date it.
Filed = namedtuple("Filed", "game date ended_at evening is_reopened is_removed is_ignored", defaults=[False] * 3)
# `game` is the step's, after its `mends`: those made in the history, by game. `filed` is by game too, oldest first.
State = namedtuple("State", "game step redo mends filed names merged mark clock evening played_at")

BLANK = State(None, Step(None, None, None), (), {}, {}, {}, {}, None, None, 0, None)

# As docs/saves.md has the keeper's own events.
KEEPERS = {4: "seated", 5: "players chosen", 6: "scores given", 7: "newcomer seated", 8: "removed", 9: "merged"}


class Fault(Exception):
    pass


def require(holds, complaint):
    if not holds:
        raise Fault(complaint)


def person(state, number):
    return person(state, state.merged[number]) if number in state.merged else number


def names_of(state, holders):
    return [state.names[person(state, number)] if number else f"P{seat + 1}" for seat, number in enumerate(holders)]


def started(state, now, game_id, code, options, line_up):
    people = [person(state, number) for number in line_up if number]
    require(len(set(people)) == len(people), f"someone starts in two seats: {names_of(state, line_up)}")
    game = Game(game_id, tuple(line_up), sheets.BY_CODE[code](options, len(line_up)))
    return _moved(dates.played(state, now), now, Step(game, None, state.step), ())


def applied(state, now, event, values, is_a_step):
    step, merge = state.step, None
    if state.game and state.game.id in state.mends:  # Play goes on from them, so they become steps like any other.
        for mend in state.mends[state.game.id]:
            if game := _after_mend(step.game, *mend):
                step = Step(game, None, step)
        state = state._replace(mends={key: it for key, it in state.mends.items() if key != state.game.id})
    game = step.game
    if event == "merged":
        merge = (values["person"], values["other"])
        state = state._replace(merged=state.merged | dict([merge]))
    elif event not in KEEPERS.values():
        game = Game(game.id, game.holders + (0,) * (event == "join"), game.sheet.after(event, values))
    elif game:
        game = game._replace(holders=_reseated(state, game, event, values["person"], values["other"]))
    is_a_step = is_a_step and event != "newcomer seated"
    return _moved(state, now, Step(game, merge, step if is_a_step else step.before), ())


def undone(state, now):
    step = state.step
    require(step.before, "undo went back past the first step")
    if step.merge:
        state = state._replace(merged={one: into for one, into in state.merged.items() if one != step.merge[0]})
    return _moved(state, now, step.before, (step, *state.redo))


def redone(state, now):
    require(state.redo, "redo brought back a step that had been replaced")
    step = state.redo[0]
    if step.merge:
        state = state._replace(merged=state.merged | dict([step.merge]))
    return _moved(state, now, step, state.redo[1:])


def named(state, number, name, is_renamed):
    require(is_renamed or state.names.get(number, name) == name, f"{name} was given the number of someone else")
    return state._replace(names=state.names | {number: name})


def marked(state, game_id, **changes):
    return state._replace(filed=state.filed | {game_id: state.filed[game_id]._replace(**changes)})


def corrected(state, game_id, event, values):
    """A past game that is not on the table. It is corrected through its rules, and undo and redo keep that."""
    game = state.filed[game_id].game
    if event == "scores given":
        values = _given(state, game.holders, *values)
    game = _after_mend(game, event, values)
    require(game, f"a past game took {event} {values}, which corrects none of its entries")
    mends = state.mends | {game_id: (*state.mends.get(game_id, ()), (event, values))}
    return marked(state._replace(mends=mends), game_id, game=game)


def with_mends(state, mends):
    game = state.step.game
    for mend in mends.get(game.id, ()) if game else ():
        game = _after_mend(game, *mend) or game
    return state._replace(game=game, mends=mends)


def _after_mend(game, event, values):
    """None if the game has not come as far as the entry that it corrects."""
    if event == "scores given":
        return game._replace(holders=values[: len(game.holders)] + game.holders[len(values) :])
    return game._replace(sheet=game.sheet.after(event, values)) if game.sheet.can_take(event, values) else None


def _reseated(state, game, event, number, seat):
    """Only these move scores: naming a guest, and giving a seat's scores away. Changing chairs does not."""
    holders = game.holders
    is_playing = person(state, number) in [person(state, holder) for holder in holders]
    if event == "newcomer seated" and number and not is_playing:
        return (*holders[:-1], number)
    is_a_guests = seat < len(holders) and not holders[seat] and seat not in game.sheet.left
    if event == "scores given" or (event == "seated" and is_a_guests and not is_playing):
        return _given(state, holders, seat, number)
    return holders


def _given(state, holders, seat, number):
    """Someone who has another seat changes places."""
    people, holders = [person(state, holder) for holder in holders], list(holders)
    if number and number in people and people[seat] != number:
        holders[people.index(number)] = people[seat]
    holders[seat] = number
    return tuple(holders)


def _is_decided(sheet):
    return sheet.finished and any(player.place for player in sheet.players)


def _moved(state, now, step, redo):
    """The history follows the game on the table."""
    old, state = state.game, with_mends(state._replace(step=step, redo=redo), state.mends)
    game = state.game
    is_the_same = bool(old and game and old.id == game.id)
    if old and not is_the_same and old.id in state.filed and state.filed[old.id].is_reopened:
        last = state.filed[old.id].game
        has_played_on = old.sheet.completed >= max(1, last.sheet.completed)
        state = marked(state, old.id, game=old if has_played_on else last, is_reopened=False)
    if not game:
        return state
    if not _is_decided(game.sheet):
        return marked(state, game.id, is_reopened=True) if game.id in state.filed else state
    has_ended = is_the_same and not _is_decided(old.sheet)
    if has_ended:
        state = dates.played(state, now)
    if game.id in state.filed:
        is_removed = state.filed[game.id].is_removed and not has_ended
        return marked(state, game.id, game=game, is_reopened=False, is_removed=is_removed)
    return state._replace(filed=state.filed | {game.id: Filed(game, dates.time_at(state, now), now, state.evening)})
