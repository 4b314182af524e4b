"""What every game's requests share. docs/adding-a-game.md says what a game's own requests.py must give."""

from .errors import FieldError, RuleError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def check_was(body: "dict[str, Any]", what: str, present: int | str | None) -> None:
    """Refuse a request whose `was`, if it has one, is not what it would replace. The error carries `present`."""
    was = body.get("was", present)
    if was is not None and type(was) not in (int, str):
        raise FieldError("was must be the value that was seen, or null")
    if was != present:
        raise RuleError(f"{what} is now {'blank' if present is None else present}", present)
