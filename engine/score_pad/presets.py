"""The games that the pad knows, and a table's own. A match keeps a copy of its game, so a line here may change."""

from ..errors import FieldError
from .match import BY_ROUNDS, DOUBLING, HIGHEST_WINS, MOON, ONE_SCORER, RISING_DEAL, TIE_PLAYS_ON

MOST_LETTERS = 14

# The public name, title, rules and limit: the arguments of Match that follow its seats.
PRESETS = (
    ("uno", "Uno", HIGHEST_WINS + ONE_SCORER, 500),
    ("6-nimmt", "6 nimmt!", 0, 66),
    ("flip-7", "Flip 7", HIGHEST_WINS + TIE_PLAYS_ON, 200),
    ("skyjo", "Skyjo", DOUBLING, 100),
    ("hearts", "Hearts", MOON, 100),
    ("rummy-500", "Rummy 500", HIGHEST_WINS + TIE_PLAYS_ON, 500),
    ("five-crowns", "Five Crowns", BY_ROUNDS + RISING_DEAL, 11),
    ("golf", "Golf", BY_ROUNDS, 9),
    ("whot", "Whot", 0, 0),
)


def own_game(title: str, rules: int, limit: int) -> tuple[str, str, int, int]:
    """As a line of PRESETS. The public name follows from the title alone, and is never a preset's."""
    title = " ".join(title.split())
    if not 0 < len(title) <= MOST_LETTERS or min(title) < " ":
        raise FieldError(f"title must be 1 to {MOST_LETTERS} letters")
    return "own-" + title.lower().replace(" ", "-"), title, rules, limit
