"""One person against bots. These screens serve every game that has a `practice` package of its own."""

from .coach import Coach as Coach
from .coach import Farewell as Farewell
from .result import Result as Result
from .result import Sheet as Sheet
from .set_up import SetUp as SetUp
from .turn import Turn as Turn
from .watch import Watch as Watch
