"""What can happen in a match at the table. tracked.py carries these out."""

from ..actions import ACTIONS, come_back_event
from ..events import Event, Field, OneOf
from ..seats import LARGEST_TABLE
from .match import MOST_CARDS, PIVOTS, ROUNDS
from .tally import TAPS

_ROUND = Field("round", 1, ROUNDS)
_SEAT = Field("seat", 0, LARGEST_TABLE - 1)
_CARDS = Field("cards", 0, MOST_CARDS)
_WILDS = Field("wilds", 0, MOST_CARDS)

FLIP = Event(1, "flip", "Flip to {other_side}")
SET_PIVOT = Event(2, "set_pivot", "Pivot digit {pivot}", OneOf("pivot", PIVOTS))
GO_OUT = Event(3, "go_out", "Out")
END_PLAY = Event(4, "end_play", "Start of scoring")
TAP = Event(5, "count", "{seat}: {change}", OneOf("tap", TAPS))
TYPE_CARDS = Event(6, "type_cards", "{seat}: cards set to {cards}", _CARDS)
ENTER_PENALTY = Event(7, "enter_penalty", "{seat} scored {points}", _SEAT, _CARDS, _WILDS)
NEXT_ROUND = Event(8, "next_round", "Start of round {next_round}")
CORRECT = Event(
    9,
    "correct_penalty",
    "{seat} R{round} set to {points}|{seat} R{round} is {was} again",
    _ROUND,
    _SEAT,
    _CARDS,
    _WILDS,
)
SCORE_NEXT = Event(10, "score_next_round", "Scoring round {next_round}")
COME_BACK = come_back_event(11)
CUT_COUNT = Event(12, "cut_count", "{seat}: {cut}", Field("kept", 0, 2 * MOST_CARDS))

EVENTS = (
    (FLIP, SET_PIVOT, GO_OUT, END_PLAY, TAP, TYPE_CARDS, ENTER_PENALTY, NEXT_ROUND, CORRECT, SCORE_NEXT)
    + ACTIONS
    + (COME_BACK, CUT_COUNT)
)
