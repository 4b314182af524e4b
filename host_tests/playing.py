"""Short ways for tests to play score pad games on a table, without its screens."""

import calendar
import functools

from tableside.bench import scenes
from tableside.saves import open_table
from tableside.simulator.flash import Flash

NOON = calendar.timegm((2026, 3, 1, 12, 0, 0))
PAD = 255


def table_of(*names, flash=None):
    """With these people in the first seats."""
    table = open_table(flash or Flash())
    for seat, name in enumerate(names):
        table.line_up.seat(seat, table.roster.add(name))
    return table


def pad(table, game, *rounds, seats=None, ender=None, **options):
    """Start a game, enter these rounds, and return its id."""
    table.new_game(PAD, {"game": game, "seats": seats or len(rounds[0])} | options)
    enter(table, *rounds, ender=ender)
    return table.game_id


def enter(table, *rounds, ender=None):
    for scores in rounds:
        round = table.game.match.round
        for seat, points in zip(table.game.match.playing(), scores, strict=True):
            event(table, "score", round=round, seat=seat, points=points, ended=int(seat == ender))
    table.save()


def event(table, name, **values):
    """The latest kind of this name, as a press would apply it."""
    table.apply([event for event in table.game.events if event.name == name][-1](**values))
    table.save()


def outcome(game):
    return [(player["name"], player["total"], player["place"]) for player in game["players"]]


def outcomes(table):
    table.save()
    return [outcome(game) for game in table.past().games()]


def filled(count):
    """A flash with this many games of Number Chain among five people, and another just begun."""
    return Flash(_filled(count))


@functools.cache
def _filled(count):
    return scenes.with_history(count, ["Ann", "Bob", "Cy", "Di", "Ed"]).image()
