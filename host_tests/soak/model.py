"""Who should hold each score, on the table and in the history, from witness.py's reports of what was asked for.

It has no chairs, chapters or files. Nothing in a `State` is ever changed, so a power cut can go back to an old one.
"""

import pickle
from collections import namedtuple

from . import sheets

# As docs/saves.md has the keeper's own events.
_KEEPERS, _SEATED, _GIVEN, _JOINED, _MERGED = 127, 4, 6, 7, 9

# `holders` is a person's number for each seat, or 0 for a guest.
Game = namedtuple("Game", "id holders sheet finished")
# `merge` is who this step merged into whom, if anyone. Undo goes to `before`.
Step = namedtuple("Step", "game merge before")
# Each of `versions` is its holders and scores. There are two only if undo has brought back a game that was mended.
Filed = namedtuple("Filed", "name versions is_reopened is_removed")
State = namedtuple("State", "step redo filed names merged mark")

BLANK = State(Step(None, None, None), (), {}, {}, {}, None)


class Fault(Exception):
    pass


def require(holds, complaint):
    if not holds:
        raise Fault(complaint)


def person(state, number):
    return person(state, state.merged[number]) if number in state.merged else number


def names_of(state, holders):
    return [state.names[person(state, number)] if number else f"P{seat + 1}" for seat, number in enumerate(holders)]


def version_of(game):
    return game.holders, game.sheet.scores(game.finished)


def started(state, mark, finished, game_id, code, options, line_up):
    people = [person(state, number) for number in line_up if number]
    require(len(set(people)) == len(people), f"someone starts in two seats: {names_of(state, line_up)}")
    game = Game(game_id, tuple(line_up), sheets.BY_CODE[code](options, len(line_up)), finished)
    return _moved(state, Step(game, None, state.step), (), mark, finished)


def decoded(state, event):
    """The name and the fields of a game's own event."""
    if event[0] == _KEEPERS:
        return "", {}
    declared = state.step.game.sheet.events[event[0]]
    return declared.name, declared.to_json(event)


def applied(state, mark, finished, event, is_a_step):
    game, merge = state.step.game, None
    if event[0] == _KEEPERS:
        what, number, other = event[1], int.from_bytes(event[2:4], "big"), int.from_bytes(event[4:6], "big")
        is_a_step = what != _JOINED
        if what == _MERGED:
            merge = (number, other)
            state = state._replace(merged=state.merged | {number: other})
        elif game:
            game = game._replace(holders=_reseated(state, game.holders, what, number, other))
    else:
        name, values = decoded(state, event)
        game = game._replace(
            sheet=pickle.loads(pickle.dumps(game.sheet)), holders=game.holders + (0,) * (name == "join")
        )
        game.sheet.apply(name, values)
    step = Step(game and game._replace(finished=finished), merge, state.step if is_a_step else state.step.before)
    return _moved(state, step, (), mark, finished)


def undone(state, mark, finished):
    step = state.step
    require(step.before, "undo went back past the first step")
    if step.merge:
        state = state._replace(merged={one: into for one, into in state.merged.items() if one != step.merge[0]})
    return _moved(state, step.before, (step, *state.redo), mark, finished)


def redone(state, mark, finished):
    require(state.redo, "redo brought back a step that had been replaced")
    step = state.redo[0]
    if step.merge:
        state = state._replace(merged=state.merged | dict([step.merge]))
    return _moved(state, step, state.redo[1:], mark, finished)


def named(state, number, name, is_renamed):
    require(is_renamed or state.names.get(number, name) == name, f"{name} was given the number of someone else")
    return state._replace(names=state.names | {number: name})


def mended(state, game_id, how, arguments):
    filed = state.filed[game_id]
    if how == "set_removed":
        filed = filed._replace(is_removed=arguments[0])
    elif how == "give_seat":
        filed = filed._replace(versions=[(_given(state, holders, *arguments), it) for holders, it in filed.versions])
    else:
        seat, round, points = arguments  # With no round, it is the total of someone who has no score in any.
        round = 0 if filed.name == "nucard" else round
        filed = filed._replace(versions=[(holders, it | {(round, seat): points}) for holders, it in filed.versions])
    return state._replace(filed=state.filed | {game_id: filed})


def _reseated(state, holders, what, number, seat):
    """Only these move scores: naming a guest, and giving a seat's scores away. Changing chairs does not."""
    if what == _JOINED:
        return (*holders[:-1], number)
    if what == _GIVEN:
        return _given(state, holders, seat, number)
    is_playing = person(state, number) in [person(state, holder) for holder in holders]
    if what == _SEATED and seat < len(holders) and not holders[seat] and not is_playing:
        return _given(state, holders, seat, number)
    return holders


def _given(state, holders, seat, number):
    """Someone who has another seat changes places."""
    people, holders = [person(state, holder) for holder in holders], list(holders)
    if number and number in people:
        holders[people.index(number)] = people[seat]
    holders[seat] = number
    return tuple(holders)


def _moved(state, step, redo, mark, finished):
    """The history follows the game on the table."""
    old, game, filed = state.step.game, step.game, state.filed
    require(finished is None or finished == game.finished, "undo or redo changed whether the game was over")
    if old and game and old.id == game.id and (old.finished or game.finished):
        if not game.finished:
            entry = filed[game.id]._replace(is_reopened=True)
        elif not old.finished:
            entry = Filed(game.sheet.name, [version_of(game)], False, False)
        else:
            entry, now = filed[game.id], version_of(game)
            kept = [it for it in entry.versions if it != now and version_of(old) == now]
            entry = entry._replace(versions=[now, *kept])
        filed = filed | {game.id: entry}
    return state._replace(step=step, redo=redo, filed=filed, mark=mark)
