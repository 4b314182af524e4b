"""Finding the card bearer, and the deal."""

from .choosing import Bearer as Bearer
from .choosing import Deal as Deal
from .choosing import PickBearer as PickBearer
from .draws import Draws as Draws
