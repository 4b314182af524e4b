"""What can happen on the pad. match.py carries these out."""

from ..actions import ACTIONS
from ..events import Event, Field
from ..seats import LARGEST_TABLE
from .match import MOST_LIMIT, MOST_POINTS, ROUNDS

_ROUND = Field("round", 1, ROUNDS)
_SEAT = Field("seat", 0, LARGEST_TABLE - 1)
_POINTS = Field("points", -MOST_POINTS, MOST_POINTS)
_UNDONE = "|{seat} R{round} is {was} again"

SCORE = Event(1, "score", "{seat} R{round}: {points}" + _UNDONE, _ROUND, _SEAT, _POINTS, Field("ended", 0, 1))
SIT_OUT = Event(2, "sit_out", "{seat} sat out R{round}" + _UNDONE, _ROUND, _SEAT)
SET_LIMIT = Event(3, "set_limit", "Limit set to {end}", Field("limit", 0, MOST_LIMIT))
PLAY_ON = Event(4, "play_on", "Playing on")

EVENTS = (SCORE, SIT_OUT, SET_LIMIT, PLAY_ON) + ACTIONS
