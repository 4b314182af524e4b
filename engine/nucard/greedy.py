"""The casual bot: shed as many spare cards as this turn allows, or else get new ones."""

from .cards import CAPTAIN, CHANGE, HASH
from .moves import DRAW, GIVE, MOST_MOVED, PLAY, SWAP, Move, most_swapped
from .referee import goes_on
from .surplus import Surplus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..chance import Chance
    from .view import View

    Thinking = Iterator[tuple[Move, str] | None]


def think(view: "View", _chance: "Chance") -> "Thinking":
    surplus = Surplus(view.number, view.hand)
    yield None
    yield choose(view, surplus)


def choose(view: "View", surplus: Surplus) -> tuple[Move, str]:
    # Spares that are allowed are still shed to refill the pool, or nobody could draw again.
    if not view.spares_allowed or not view.pool_size:
        matching = [card for card in surplus.choices if goes_on(view.to_match, card)]
        gift = surplus.unwanted[:MOST_MOVED]
        if CAPTAIN in view.hand and len(gift) > bool(matching):
            return Move(GIVE, gift, view.opponents[0]), "The Captain sheds spare cards"
        if matching:
            return Move(PLAY, matching[:1]), f"{matching[0]} is spare"
        if surplus.short < 0:
            return Move(PLAY, (HASH,), None, surplus.digit_to_name()), "This # is spare"
    if CHANGE in view.hand and surplus.spare:
        return Move(SWAP, surplus.spare[: most_swapped(view, None)]), "Swap spare cards for new ones"
    return Move(DRAW), why_draw(surplus)


def why_draw(surplus: Surplus) -> str:
    return f"Draw: the number is {surplus.short} short" if surplus.short > 0 else "No spare card matches, so draw"
