"""What phones may do to past games, and to the clock that dates them. Whatever is refused raises ValueError."""

from engine.events import Field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..table import Table

_SECONDS = Field("seconds", 1_735_689_600, 4_102_444_799)  # From 2025 to 2099.


def set_time(table: "Table", body: "dict[str, Any]") -> None:
    table.clock.set(_SECONDS.encode(body.get("seconds")))
    table.touch()


def change(table: "Table", route: str, body: "dict[str, Any]") -> str | None:
    raise ValueError("past games are changed on the device")
