"""The changes to who is playing."""

from engine.errors import FieldError
from engine.events import Field
from engine.requests import check_was
from engine.seats import LARGEST_TABLE

from ..keeper.naming import Registrar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..keeper.keeper import Keeper
    from .api import Api


def change(api: "Api", route: str, body: "dict[str, Any]") -> None:
    keeper, name = api.table.keeper, body.get("name", 0)
    registrar = Registrar(keeper)
    if route == "rename":
        if type(name) is not str or type(body.get("was")) is not str:
            raise FieldError("was must be someone's name, and name their new one")
        registrar.rename(registrar.get(body["was"]), name)
        return
    _check([name])
    seat = Field("seat", 0, LARGEST_TABLE - 1).encode(body.get("seat"))
    (seated,) = keeper.persons([keeper.chairs()[seat]])
    check_was(body, f"seat {seat + 1}", seated.name if seated else None)
    registrar.seat(seat, None if name is None else registrar.add(name))


def choose(keeper: "Keeper", names: "Any", seats: int) -> None:
    """Who plays the game that is about to start."""
    if type(names) is not list or len(names) != seats:
        raise FieldError("people must list a name, or null, for each seat")
    _check(names)
    numbers = [0 if name is None else number_of(keeper, name) for name in names]
    if numbers != (keeper.next_line_up()[0] + [0] * seats)[:seats]:
        Registrar(keeper).set_next(numbers)


def number_of(keeper: "Keeper", name: str) -> int:
    """A name that is new is added."""
    _check([name])
    return Registrar(keeper).add(name).number


def _check(names: "list[Any]") -> None:
    for name in names:
        if name is not None and type(name) is not str:
            raise FieldError("a name must be text, or null for none")
