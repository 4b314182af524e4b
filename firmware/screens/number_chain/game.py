"""A tracked match and a half-entered penalty, as events that the journal can keep."""

from engine.number_chain.match import (
    FINISHED,
    LAST_PLAYS,
    PENALTIES,
    PIVOT,
    PIVOTS,
    PLAY,
    RESULT,
    Match,
    penalty,
)

from ...games import Game
from ...ui.screen import screen_class
from .tally import Tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Screen

# Events: the kind, then its arguments, a byte each.
FLIP = 1
SET_PIVOT = 2  # index in PIVOTS
GO_OUT = 3
END_PLAY = 4
TAP = 5  # a change to the tally: see Tally.change
TYPE_CARDS = 6  # cards
ENTER_PENALTY = 7  # seat, cards, wilds
NEXT_ROUND = 8
CORRECT = 9  # round, seat, cards, wilds

_SCREENS = {
    PLAY: "number_chain.play.Play",
    LAST_PLAYS: "number_chain.play.LastPlays",
    PENALTIES: "number_chain.penalties.Penalties",
    RESULT: "number_chain.sheet.Result",
    FINISHED: "number_chain.sheet.Final",
}


class NumberChain(Game):
    """`tally` belongs to the first seat that is still unscored."""

    code = 1
    match: Match
    screens = tuple(_SCREENS.values())

    def __init__(self, match: Match, tally: Tally | None = None) -> None:
        self.match = match
        self.seats = match.seats
        self.tally = tally or Tally()

    @staticmethod
    def set_up(table: "Table") -> "Screen":
        from .set_up import SetUp

        return SetUp(table)

    @staticmethod
    def unpack(data: bytes) -> "NumberChain":
        return NumberChain(Match.unpack(data[1 : 1 + data[0]]), Tally.unpack(data[1 + data[0] :]))

    def pack(self) -> bytes:
        match = self.match.pack()
        return bytes((len(match),)) + match + self.tally.pack()

    def apply(self, event: bytes) -> None:
        kind, match = event[0], self.match
        if kind == SET_PIVOT:
            match.set_pivot(PIVOTS[event[1]])
        elif kind == FLIP:
            match.flip()
        elif kind == GO_OUT:
            match.go_out()
        elif kind == END_PLAY:
            match.end_play()
        elif kind == TAP:
            self.tally.change(event[1])
        elif kind == TYPE_CARDS:
            self.tally.set_cards(event[1])
        elif kind == ENTER_PENALTY:
            tallied = match.unscored()[:1]
            match.enter_penalty(*event[1:])
            if event[1] in tallied:
                self.tally = Tally()
        elif kind == NEXT_ROUND:
            match.next_round()
        elif kind == CORRECT:
            match.correct_penalty(*event[1:])
        else:
            raise ValueError(f"Number Chain has no event {kind}")

    def describe(self, event: bytes, names: list[str]) -> str:
        kind, match = event[0], self.match
        if kind == SET_PIVOT:
            return f"Pivot digit {PIVOTS[event[1]]}"
        if kind == FLIP:
            return "Flip to Relay" if match.condition == PIVOT else "Flip to Pivot"
        if kind == TAP:
            return f"{names[match.unscored()[0]]}: {self.tally.describe(event[1])}"
        if kind == TYPE_CARDS:
            return f"{names[match.unscored()[0]]}: cards set to {event[1]}"
        if kind == ENTER_PENALTY:
            return f"{names[event[1]]} scored {penalty(*event[2:])}"
        if kind == NEXT_ROUND:
            return f"Start of round {match.round + 1}"
        if kind == CORRECT:
            return f"{names[event[2]]} R{event[1]} set to {penalty(*event[3:])}"
        return "Out" if kind == GO_OUT else "Start of scoring"

    def summary(self, names: list[str]) -> "dict[str, Any]":
        match = self.match
        totals, places = match.totals(), match.places()
        return {
            "game": "number-chain",
            "round": match.round,
            "phase": match.phase,
            "condition": match.condition,
            "pivot": match.pivot,
            "starter": match.starter,
            "finished": match.finished,
            "players": [
                {
                    "name": names[seat],
                    "rounds": match.penalties(seat),
                    "total": totals[seat],
                    "place": places[seat],
                }
                for seat in range(match.seats)
            ],
        }

    def screen(self) -> "Callable[[Table], Screen]":
        return screen_class(_SCREENS[self.match.phase])  # type: ignore[no-any-return]

    def menu(self, table: "Table") -> "list[Row]":
        from ...ui.lists import opens

        return [
            opens(table, "Score sheet", "number_chain.sheet.Sheet"),
            opens(table, "Correct a score", "number_chain.correct.Entries"),
            opens(table, "Referee", "number_chain.referee.Referee"),
            opens(table, "Help", "number_chain.help.Help"),
        ]
