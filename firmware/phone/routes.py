"""The changes that phones may ask for, from what the games declare."""

from ..games import TABLE_GAMES, declared_by, folder_of, public_name
from ..parts import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ACTIONS = ("leave", "join", "end_game", "set_starter")
PEOPLE = ("name", "rename")


def routes() -> tuple[str, ...]:
    names: tuple[str, ...] = ("time", "undo", "redo", "new", "rematch", "next") + ACTIONS + PEOPLE
    for code, _, _ in TABLE_GAMES:
        names += declared_by(code, "REQUESTS", ())
    return names


def public_names() -> dict[str, int]:
    """What a phone may start, each with its game's code."""
    return {
        name: code
        for code, title, _ in TABLE_GAMES
        if declared_by(code, "REQUESTS") is not None
        for name in declared_by(code, "PUBLIC_NAMES", (public_name(title),))
    }


def requests_of(game: "Any") -> "Any":
    """A game's requests.py, or None if phones can only watch it."""
    return None if declared_by(game.code, "REQUESTS") is None else load(f"engine.{folder_of(game.code)}.requests")
