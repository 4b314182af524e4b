"""Each game's scores as the rules say that they should stand, from nothing but what was entered.

`scores` maps a round and a seat, both from 0, to points. NUCARD's one count is its round 0.
"""

from engine.nucard.events import EVENTS as NUCARD_EVENTS
from engine.number_chain.events import EVENTS as NUMBER_CHAIN_EVENTS
from engine.score_pad.events import EVENTS as PAD_EVENTS
from host_tests.engine.score_pad.model import Model as PadModel


class NumberChain:
    events = {event.kind: event for event in NUMBER_CHAIN_EVENTS}
    entering = ("enter_penalty", "correct_penalty")

    def __init__(self, options, seats):
        self.name, self.round, self.is_in_play = "number-chain", 0, True
        self.hands, self.first_rounds, self.left = {}, [0] * seats, set()

    def apply(self, name, values):
        if name in self.entering:
            self.hands[values.get("round", self.round + 1) - 1, values["seat"]] = values["cards"] + 3 * values["wilds"]
        elif name == "join":
            self.first_rounds.append(self.round + (not self.is_in_play))
        elif name == "leave":
            self.left.add(values["seat"])
        elif name in ("go_out", "end_play", "next_round", "score_next_round"):
            self.round += name.endswith("next_round")
            self.is_in_play = name == "next_round"

    def entered(self, round, seat):
        return self.hands.get((round, seat))

    def scores(self, finished):
        """Ending the game drops a round that is partly scored."""
        due = [seat for seat, first in enumerate(self.first_rounds) if first <= self.round and seat not in self.left]
        is_dropped = finished and any((self.round, seat) not in self.hands for seat in due)
        return {cell: points for cell, points in self.hands.items() if not (is_dropped and cell[0] == self.round)}


class Nucard:
    events = {event.kind: event for event in NUCARD_EVENTS}
    entering = ("enter_score", "correct_score")

    def __init__(self, options, seats):
        self.name, self.counts = "nucard", {}

    def apply(self, name, values):
        if name in self.entering:
            self.counts[0, values["seat"]] = values["score"]
        elif name == "end_game":
            self.counts = {}

    def entered(self, round, seat):
        return self.counts.get((round, seat))

    def scores(self, finished):
        return self.counts


class Pad:
    events = {event.kind: event for event in PAD_EVENTS}
    entering = ("score", "sit_out")

    def __init__(self, options, seats):
        self.name, self.pad = options["game"], PadModel(**options | {"seats": seats, "teams": options["last_teams"]})

    def apply(self, name, values):
        self.pad.apply(name, values)

    def entered(self, round, seat):
        return self.pad.sheet[round].get(self.pad.side[seat])

    def scores(self, finished):
        """The open round is set aside when the game ends."""
        rounds = range(len(self.pad.sheet) - finished)
        scored, sides = [self.pad.scored(at) for at in rounds], self.pad.side.items()
        return {(at, seat): scored[at][side] for at in rounds for seat, side in sides if side in scored[at]}


BY_CODE = {1: NumberChain, 2: Nucard, 255: Pad}
