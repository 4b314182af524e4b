"""The number, and tenders."""

from .number import Play as Play
from .tender import Tender as Tender
from .tender import WhoDefends as WhoDefends
from .tender import WhoTenders as WhoTenders
