"""Counting the hands, the results, and corrections."""

from .correct import Correct as Correct
from .correct import Entries as Entries
from .penalties import Penalties as Penalties
from .results import Final as Final
from .results import Result as Result
from .results import Sheet as Sheet
