"""The last screen. screens/sheet.py has its buttons."""

from engine.score_pad.match import Match

from .. import sheet
from .game import ScorePad, match_at


class Final(sheet.Final):
    def next(self) -> None:
        match = match_at(self.table)
        seats = self.table.keeper.rematch_seats(ScorePad.most_seats)
        self.table.start(ScorePad(Match(seats, match.name, match.title, match.rules, match.limit)))
