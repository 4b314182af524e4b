"""Counting the hands, and the results."""

from .penalties import Penalties as Penalties
from .penalties import drop_wild as drop_wild
from .results import Final as Final
from .results import Result as Result
from .results import Sheet as Sheet
