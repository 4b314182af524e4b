"""The changes to who is playing."""

from engine.errors import FieldError
from engine.events import Field
from engine.requests import check_was
from engine.seats import MOST_SEATS

from ..keeper.naming import Registrar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .api import Api


def change(api: "Api", route: str, body: "dict[str, Any]") -> None:
    keeper = api.table.keeper
    if type(body.get("name", 0)) not in (str, type(None)):
        raise FieldError("name must be text, or null for none")
    seat = Field("seat", 0, MOST_SEATS - 1).encode(body.get("seat"))
    (seated,) = keeper.persons([keeper.chairs()[seat]])
    check_was(body, f"seat {seat + 1}", seated.name if seated else None)
    registrar = Registrar(keeper)
    registrar.seat(seat, None if body["name"] is None else registrar.add(body["name"]))
