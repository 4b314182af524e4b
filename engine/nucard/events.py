"""What can happen in a match at the table. tracked.py carries these out."""

from ..actions import ACTIONS, come_back_event
from ..errors import FieldError
from ..events import Event, Field, OneOf
from ..seats import LARGEST_TABLE
from .cards import DIGIT_CARDS, DIGITS, PACK_SIZE, digit_card_at, digit_card_index, is_digit_card
from .match import MOST_SCORE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _DigitCard(Field):
    def encode(self, value: "Any") -> int:
        if not is_digit_card(value):
            raise FieldError(f"{self.name} must be a digit and a letter A to D, such as 5A")
        return digit_card_index(value)

    def decode(self, number: int) -> str:
        return digit_card_at(number)


_SEAT = Field("seat", 0, LARGEST_TABLE - 1)
_DIGIT = OneOf("digit", DIGITS)
_CARD = _DigitCard("card", 0, DIGIT_CARDS - 1)
_SCORE = Field("score", 0, MOST_SCORE)

ENTER_DRAW = Event(1, "draw_digit", "{seat} drew {digit}", _SEAT, _DIGIT)
PICK_BEARER = Event(2, "pick_bearer", "{seat} picked as bearer", _SEAT)
DRAW_BEARER = Event(3, "draw_lowest", "{seat} drawn as bearer", _SEAT, _CARD)
DEALT = Event(4, "deal", "Start of play")
NOTE_DIGIT = Event(5, "name_digit", "Note: # is {digit}", _DIGIT)
NOTE_CARD = Event(6, "cover_card", "Note: match {card}", _CARD)
CLEAR_NOTE = Event(7, "clear_note", "Note cleared")
MAKE_TENDER = Event(8, "tender", "{seat} tendered", _SEAT)
DEFEND = Event(9, "defend", "{seat} defended", _SEAT)
WITHDRAW = Event(10, "withdraw", "{seat} withdrew")
WIN = Event(11, "win", "{seat} won")
END_PLAY = Event(12, "end_play", "End of play")
SET_COUNT = Event(13, "set_count", "{seat}: count set to {cards}", Field("cards", 0, PACK_SIZE))
ADD_CARD = Event(14, "add_card", "{seat}: {digit} added", _DIGIT)
ERASE_CARD = Event(15, "erase_card", "{seat}: {last_card} erased")
ENTER_SCORE = Event(16, "enter_score", "{seat} scored {score}", _SEAT, _SCORE)
CORRECT = Event(17, "correct_score", "{seat} set to {score}|{seat} is {was} again", _SEAT, _SCORE)
COME_BACK = come_back_event(18)

EVENTS = (
    (ENTER_DRAW, PICK_BEARER, DRAW_BEARER, DEALT)
    + (NOTE_DIGIT, NOTE_CARD, CLEAR_NOTE, MAKE_TENDER, DEFEND, WITHDRAW, WIN, END_PLAY)
    + (SET_COUNT, ADD_CARD, ERASE_CARD, ENTER_SCORE, CORRECT, COME_BACK)
    + ACTIONS
)
