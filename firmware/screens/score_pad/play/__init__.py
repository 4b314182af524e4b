"""The totals between rounds, and entering a round."""

from .entry import Ender as Ender
from .entry import Entry as Entry
from .totals import Totals as Totals
