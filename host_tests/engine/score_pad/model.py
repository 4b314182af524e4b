"""A plain model of the pad, and random games that hold the engine to it. It runs on MicroPython too.

The model keeps only what was entered, and works everything out afresh each time that it is asked.
"""

from engine.chance import Chance
from engine.errors import RuleError
from engine.score_pad.events import EVENTS
from engine.score_pad.match import Match
from engine.score_pad.presets import PRESETS

OUT = "out"
HIGHEST_WINS = ("uno", "flip-7", "rummy-500")
BY_ROUNDS = ("five-crowns", "golf")
TIE_PLAYS_ON = ("flip-7", "rummy-500")


class Model:
    def __init__(self, game, seats, limit):
        self.game, self.seats, self.limit = game, seats, limit
        self.sheet, self.enders = [{}], {}  # Each round's entries by seat. The last round is open.
        self.left, self.joined = set(), {}
        self.stopped = self.playing_on = False

    def staying(self):
        return [seat for seat in range(self.seats) if seat not in self.left]

    def scored(self, at):
        scores = {seat: points for seat, points in self.sheet[at].items() if points != OUT}
        if at == len(self.sheet) - 1:
            return scores
        for seat, points in scores.items():
            others = [scores[other] for other in scores if other != seat]
            if self.game == "hearts" and points == 26 and others and not any(others):
                return {other: 0 if other == seat else 26 for other in scores}
            is_ender = self.game == "skyjo" and self.enders.get(at) == seat
            if is_ender and points > 0 and any(other <= points for other in others):
                return {other: scores[other] * (2 if other == seat else 1) for other in scores}
        return scores

    def totals(self):
        totals = [0] * self.seats
        for at in range(len(self.sheet) - 1):
            for seat, points in self.scored(at).items():
                totals[seat] += points
            before = [totals[seat] for seat in self.sheet[at]]
            for seat in self.joined:
                if self.joined[seat] == at + 1:
                    totals[seat] = min(before) if self.game in HIGHEST_WINS else max(before)
        return totals

    def places(self):
        totals, keys = self.totals(), {}
        for seat in range(self.seats):
            played = len([entries for entries in self.sheet[:-1] if seat in entries])
            total = -totals[seat] if self.game in HIGHEST_WINS else totals[seat]
            if seat in self.left and len(self.sheet) > 1:
                keys[seat] = (1, -played, total)
            elif played:
                keys[seat] = (0, 0, total)
        ahead = {seat: len([key for key in keys.values() if key < keys[seat]]) for seat in keys}
        return [ahead[seat] + 1 if seat in ahead else None for seat in range(self.seats)]

    def reached(self):
        if not self.limit or self.playing_on:
            return False
        if self.game in BY_ROUNDS:
            return len(self.sheet) > self.limit
        totals = self.totals()
        is_tied = self.game in TIE_PLAYS_ON and self.places().count(1) != 1
        played = [seat for seat in self.staying() if self.joined.get(seat) != len(self.sheet) - 1]
        return any(totals[seat] >= self.limit for seat in played) and not is_tied

    def finished(self):
        return self.stopped or self.reached()

    def allows(self, name, values):
        if name in ("score", "sit_out"):
            at, seat, last = values["round"] - 1, values["seat"], len(self.sheet) - 1
            if at == last:
                return not self.finished() and (seat in self.staying() or seat in self.sheet[at])
            return at < last and seat in self.sheet[at]
        if name == "set_limit":
            return values["limit"] <= 99 or self.game not in BY_ROUNDS
        if name == "play_on":
            return self.finished() and len(self.staying()) > 1
        if name == "join" and self.seats == 10:
            return False
        return not self.finished() and ("seat" not in values or values["seat"] in self.staying())

    def apply(self, name, values):
        if name in ("score", "sit_out"):
            self.enter(values["round"] - 1, values["seat"], values.get("points", OUT), values.get("ended"))
        elif name == "set_limit":
            self.limit, self.playing_on = values["limit"], False
        elif name == "play_on":
            self.stopped, self.playing_on = False, self.playing_on or self.reached()
        elif name == "leave":
            self.left.add(values["seat"])
        elif name == "join":
            self.joined[self.seats] = len(self.sheet) - 1
            self.seats += 1
        if all(seat in self.sheet[-1] for seat in self.staying()):
            self.sheet.append({})
        if name == "end_game" or (name == "leave" and len(self.staying()) == 1):
            self.stopped = True

    def enter(self, at, seat, points, ended):
        self.sheet[at][seat] = points
        if ended:
            self.enders[at] = seat
        elif self.enders.get(at) == seat:
            del self.enders[at]
        if self.game == "uno" and at == len(self.sheet) - 1 and (ended or (points != OUT and points > 0)):
            for other in self.staying():
                self.sheet[at].setdefault(other, 0)


def pick(chance, options):
    return options[chance.below(len(options))]


def random_event(chance, model):
    """Mostly scores that are due, of sizes that make ties and moons; then corrections; then anything."""
    roll, last = chance.below(100), len(model.sheet)
    seat, round = chance.below(min(10, model.seats + 1)), 1 + chance.below(last + 1)
    if model.finished() and roll < 30:
        return "play_on", {}
    if roll < 65:
        seat, round = pick(chance, [seat for seat in model.staying() if seat not in model.sheet[-1]]), last
    if roll < 90:
        if not chance.below(12):
            return "sit_out", {"round": round, "seat": seat}
        points = pick(chance, (0, 0, 0, 0, 0, 26, 26, 26, 13, -3, chance.below(60), chance.below(1999) - 999))
        return "score", {"round": round, "seat": seat, "points": points, "ended": int(not chance.below(3))}
    limit = {"limit": pick(chance, (0, 3, 52, 100, 2000))}
    others = [("set_limit", limit), ("join", {})] * 2 + [("leave", {"seat": seat}), ("set_starter", {"seat": seat})]
    return pick(chance, others + [("end_game", {}), ("play_on", {})])


def compare(match, model):
    result, finished = match.result(), model.finished()
    assert (match.totals, result.places, result.finished) == (model.totals(), model.places(), finished)
    shown = len(model.sheet) - (finished or not model.sheet[-1])
    scored = [model.scored(at) for at in range(shown)]
    for seat in range(model.seats):
        assert result.rounds[seat] == [scores.get(seat) for scores in scored]
        sat_out = [at + 1 for at in range(shown) if model.sheet[at].get(seat) == OUT]
        assert result.marks[seat].get("sat_out", []) == sat_out
        pending = scored[-1].get(seat, 0) if shown == len(model.sheet) else 0
        has_played = any(seat in entries for entries in model.sheet[:shown])
        has_total = has_played or not (finished or seat in model.left)
        assert result.totals[seat] == (match.totals[seat] + pending if has_total else None)
    assert match.starter in model.staying()


def play(seed, steps=80):
    """Return the match's last bytes, in hex. At each step it is packed and unpacked, as undo would."""
    chance = Chance(seed)
    preset, seats = PRESETS[seed % len(PRESETS)], pick(chance, (2, 2, 3, 3, 4, 5, 9, 10))
    match, model = Match(seats, *preset), Model(preset[0], seats, preset[3])
    events = {event.name: event for event in EVENTS}
    for _ in range(steps):
        name, values = random_event(chance, model)
        before, allowed = match.pack(), model.allows(name, values)
        try:
            getattr(match, name)(**events[name].to_json(events[name](**values)))
        except RuleError:
            assert not allowed and match.pack() == before, (seed, name, values)  # noqa: PT018
            continue
        assert allowed, (seed, name, values)
        model.apply(name, values)
        compare(match, model)
        match = Match.unpack(match.pack())
        assert match.finished == model.finished()
    return match.pack().hex()
