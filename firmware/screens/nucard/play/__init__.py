"""The number, notes and tenders."""

from .notes import NamedDigit as NamedDigit
from .notes import Notes as Notes
from .notes import UnderCaptain as UnderCaptain
from .number import Play as Play
from .tender import Tender as Tender
from .tender import WhoDefends as WhoDefends
from .tender import WhoTenders as WhoTenders
