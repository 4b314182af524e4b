"""Counting what is left in the hands, and the places."""

from .counting import Correct as Correct
from .counting import CountCards as CountCards
from .counting import Scores as Scores
from .standings import Final as Final
from .standings import Standings as Standings
