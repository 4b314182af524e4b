"""A move in a dealt game, and the moves that a view allows."""

from ..errors import RuleError
from . import chains, match
from .cards import WILD, follows
from .deck import decode, encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .view import View

PLAY = "play"
CHAIN = "chain"
TAKE = "take"
RESET = "reset"
LEAVE = "leave"
DEAL = "deal"
# Saves hold a kind's position: only ever append.
_KINDS = (PLAY, CHAIN, TAKE, RESET, LEAVE, DEAL)

POOL_SIZE = 3


class Move:
    """A play's or a chain's last card is the new floor. A take names a pool card, or none for the deck."""

    def __init__(self, kind: str, cards: list[str] | tuple[str, ...] = ()) -> None:
        if kind not in _KINDS:
            raise RuleError(f"a move is one of {', '.join(_KINDS)}, not {repr(kind)}")
        self.kind = kind
        self.cards = tuple(cards)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.kind == other.kind and self.cards == other.cards

    def __hash__(self) -> int:
        return hash((self.kind, self.cards))

    def __str__(self) -> str:
        if self.kind == TAKE and not self.cards:
            return "take from the deck"
        return " ".join((self.kind,) + self.cards)

    def __repr__(self) -> str:
        return f"Move({repr(self.kind)}, {repr(self.cards)})"

    def pack(self) -> bytes:
        """A byte for the kind, and one for each card."""
        return bytes([_KINDS.index(self.kind)] + encode(self.cards))

    @staticmethod
    def unpack(data: bytes) -> "Move":
        if not data or data[0] >= len(_KINDS):
            raise RuleError("a packed move must start with its kind")
        return Move(_KINDS[data[0]], decode(data[1:]))


def legal_moves(view: "View", after: Move | None = None) -> list[Move]:
    """The shortest legal moves, or with `after`, a legal move, those that add one card to it.

    A chain is listed once for each top card, with the other two in the hand's order.
    """
    if view.turn != view.seat:
        return []
    if view.phase == match.RESULT:
        return [] if after else [Move(DEAL)]
    if after:
        return plays(view, after.cards) if after.kind == PLAY else []
    return plays(view) + _chains(view.hand) + takes(view) or [Move(LEAVE)]


def plays(view: "View", laid: tuple[str, ...] = ()) -> list[Move]:
    """The plays that add one card to `laid`."""
    before = view.floor
    for card in laid:
        if view.condition == match.RELAY:
            before = card
        elif before[1] == WILD:
            before = before[0] + card[0]
    return [Move(PLAY, laid + (card,)) for card in view.hand if follows(card, before) and card not in laid]


def takes(view: "View") -> list[Move]:
    """The moves that take cards: from the pool, from the deck, and the reset."""
    if view.phase != match.PLAY:
        return []
    moves = [Move(TAKE, (card,)) for card in view.pool]
    if view.deck_size:
        moves.append(Move(TAKE))
    if len(view.pool) == POOL_SIZE:
        moves.append(Move(RESET))
    return moves


def chain_move(codes: list[int], top: int) -> Move:
    """The chain of `codes` with `top` on top, as it is listed."""
    return Move(CHAIN, decode(sorted([code for code in codes if code != top]) + [top]))


def _chains(cards: list[str]) -> list[Move]:
    hand = encode(cards)
    names = dict(zip(hand, cards))
    moves: list[Move] = []
    listed = set()
    for start in chains.starts(hand):
        for way in chains.ways(hand, start):
            a, b, c = sorted(way)
            key = (a * 100 + b) * 100 + c
            if key not in listed:
                listed.add(key)
                x, y, z = names[a], names[b], names[c]
                moves += Move(CHAIN, (y, z, x)), Move(CHAIN, (x, z, y)), Move(CHAIN, (x, y, z))
    return moves
