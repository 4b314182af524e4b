"""What can happen in a tracked match, as the journal keeps it and as undo words it."""

from engine.nucard.cards import digit_card_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.nucard.match import Match

# The kind, then its arguments, a byte each. A card is its index in pack.CARDS.
ENTER_DRAW = 1  # seat, digit
PICK_BEARER = 2  # seat
DRAW_BEARER = 3  # seat, card: how the device's draw came out
DEALT = 4
NOTE_DIGIT = 5  # digit
NOTE_CARD = 6  # card
CLEAR_NOTE = 7
MAKE_TENDER = 8  # seat
DEFEND = 9  # seat
WITHDRAW = 10
WIN = 11
END_PLAY = 12
SET_COUNT = 13  # cards
ADD_CARD = 14  # digit
ERASE_CARD = 15
ENTER_SCORE = 16  # seat, the score's high byte, its low byte
CORRECT = 17  # as ENTER_SCORE


def score_event(kind: int, seat: int, score: int) -> bytes:
    """ENTER_SCORE or CORRECT."""
    return bytes((kind, seat, score >> 8, score & 255))


def describe(event: bytes, match: "Match", hand: str, names: list[str]) -> str:
    """`hand` is the digits added so far for the seat that is being scored."""
    kind = event[0]
    if kind == ENTER_DRAW:
        return f"{names[event[1]]} drew {event[2]}"
    if kind in (PICK_BEARER, DRAW_BEARER):
        return f"{names[event[1]]} {'picked' if kind == PICK_BEARER else 'drawn'} as bearer"
    if kind == NOTE_DIGIT:
        return f"Note: # is {event[1]}"
    if kind == NOTE_CARD:
        return f"Note: match {digit_card_at(event[1])}"
    if kind in (MAKE_TENDER, DEFEND):
        return f"{names[event[1]]} {'defended' if kind == DEFEND else 'tendered'}"
    if kind in (WITHDRAW, WIN):
        return f"{names[match.tenderer or 0]} {'won' if kind == WIN else 'withdrew'}"
    if kind == SET_COUNT:
        return f"{names[match.unscored()[0]]}: count set to {event[1]}"
    if kind == ADD_CARD:
        return f"{names[match.unscored()[0]]}: {event[1]} added"
    if kind == ERASE_CARD:
        return f"{names[match.unscored()[0]]}: {hand[-1]} erased"
    if kind in (ENTER_SCORE, CORRECT):
        score = int.from_bytes(event[2:], "big")
        return f"{names[event[1]]} {'set to' if kind == CORRECT else 'scored'} {score}"
    return {DEALT: "Start of play", CLEAR_NOTE: "Note cleared", END_PLAY: "End of play"}[kind]
