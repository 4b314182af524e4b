"""The worst evening for the heap: a full history and roster, phones on, and each game and errand in turn."""

from ..saves import change_settings
from ..simulator.flash import Flash
from . import scenes

_ERRANDS = """
    hold D
    choose Referee
    tap D
    hold D
    choose Help
    tap D
    hold D
    choose Names
    choose Seat 1
    hold C
    choose New name
    hold D
    choose History
    choose Past games
    tap B C D
    choose Number Chain
    wait 3000
    hold D
    choose Phones
    choose Show the codes
    wait 600
    hold D
    choose Settings
    hold D
    choose Self-test
    hold D
    hold C
"""
SCRIPT = f"""
    wait 2500
    {_ERRANDS}
    {scenes.WHOLE_GAME}
    hold D
    choose New game
    {scenes.NUCARD}
    {_ERRANDS}
    tap D D
    choose Won
    hold D
    choose History
    tap D
    hold C C C
    tap D D D
    expect Final
    hold D
    choose New game
    choose Number Chain
    tap D
    expect PIVOT
"""


def flash() -> Flash:
    played = scenes.with_history(500, [f"{number:03} {'Ж' * 18}{'李' * 18}" for number in range(250)])
    change_settings(played, phones=True)
    return played
