"""The roster, and who sits where."""

from .new_name import NewName as NewName
from .seating import Names as Names
from .seating import Remove as Remove
from .seating import Seat as Seat
