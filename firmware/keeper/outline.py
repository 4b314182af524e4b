"""What is kept of a game while its code is out of the heap: enough to set up the next one, and to start it."""

from .kept import KeptGame


class Outline(KeptGame):
    def __init__(self, game: KeptGame) -> None:
        self.code, self.seats, self.is_practice = game.code, game.seats, game.is_practice
        self.finished, self.first = game.match.finished, getattr(game.match, "first", None)
        self.match = self  # So that `match.finished` and `match.first` read as they do on a whole game.
        self._packed = game.pack()
        self._leavers = [] if game.is_practice else game.leavers()

    def pack(self) -> bytes:
        return self._packed

    def leavers(self) -> list[int]:
        return self._leavers
