"""The score pad's largest game: ten players and 99 rounds, with the widest scores."""

from typing import Any

from ..saves import open_firmware, open_table
from ..simulator.flash import Flash

_SEATS = 10
_ROUNDS = 99

# From `flash`: resume, undo into the round before, enter the rest, and look at the game as it was filed.
SCRIPT = f"""
    wait 2500
    expect 1 to come
    hold{" C" * _SEATS}
    expect UNDONE
    tap D B D D{" B D" * _SEATS}
    wait 3000
    tap B
    hold D
    choose History
    choose Past games
    expect Marathon
    expect R99
    tap C
    """


def flash(played: Flash | None = None, seats: int = _SEATS, entries: int = _SEATS * _ROUNDS - 1) -> Flash:
    """By default, with only the last score to come. Each entry was saved by itself, as when phones send them."""
    played = played or Flash()
    firmware = open_firmware(played)
    table = open_table(firmware)
    game: Any = firmware.load("firmware.screens.score_pad.game")
    events = firmware.load("engine.score_pad.events")
    options = {"game": "own", "title": "Marathon", "wins": "lowest", "ends": "rounds", "limit": _ROUNDS}
    table.start(game.ScorePad.new(options | {"seats": seats}))
    table.save()
    for entry in range(entries):
        round, seat = divmod(entry, seats)
        points = (100 + 37 * entry % 900) * (-1 if seat % 3 else 1)
        table.apply(events.SCORE(round=round + 1, seat=seat, points=points, ended=0))
        table.save()
    return played


def erases_a_save() -> float:
    return float(flash().erases / (_SEATS * _ROUNDS))
