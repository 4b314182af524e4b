"""The worst evening for the heap: a full history and roster, phones on, and each game and errand in turn."""

from ..saves import change_settings
from ..simulator.flash import Flash
from . import scenes

_ERRANDS = """
    hold D
    choose Referee
    tap D D D D D
    hold D D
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
    choose Someone left
    hold D
    choose Recent steps
    hold D
    choose Timer
    tap C
"""
SCRIPT = f"""
    wait 2500
    {_ERRANDS}
    {scenes.ROUND}
    tap D D D D D D D
    tap D D D D D D D
    hold D
    choose New game
    choose Score pad
    choose Skyjo
    tap D D
    expect starts
    tap D D B D B D B D B D
    hold D
    choose Help
    hold D
    choose New game
    {scenes.NUCARD}
    {_ERRANDS}
    tap D D
    choose Won
    tap D D D
    expect Final
    hold D
    choose New game
    choose Number Chain
    tap D
    expect PIVOT
"""
# Practice has no phones, but two games of its own: from `practice_flash`, on to the set-up of a third.
PRACTICE = """
    wait 6000
    hold D
    choose Help
    hold D
    choose New game
    choose Score pad
    choose Skyjo
    tap D D
    expect REPLACED
"""


def flash() -> Flash:
    played = scenes.with_history(500, [f"{number:03} {'Ж' * 18}{'李' * 18}" for number in range(250)])
    change_settings(played, phones=True)
    return played


def practice_flash(game: str) -> Flash:
    return scenes.after(f"{scenes.NUCARD}hold D\nchoose New game\n{scenes.PRACTICE[game]}")
