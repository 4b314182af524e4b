"""A plain model of the pad, and random games that hold the engine to it. It runs on MicroPython too.

The model keeps only what was entered, and works everything out afresh each time that it is asked.
"""

from engine.chance import Chance
from engine.errors import RuleError
from engine.score_pad.events import EVENTS
from engine.score_pad.match import Match
from engine.score_pad.presets import PRESETS
from engine.score_pad.requests import start

OUT = "out"
AWAY = "away"
HIGHEST_WINS = ("uno", "flip-7", "rummy-500", "canasta", "cribbage")
BY_ROUNDS = ("five-crowns", "golf")
TIE_PLAYS_ON = ("flip-7", "rummy-500")


class Model:
    """`options` are those of /api/new. Without teams, a side is a seat."""

    def __init__(self, game, seats, limit, **options):
        self.game, self.seats, self.limit, self.options = game, seats, limit, options
        self.teams = options.get("teams")
        self.highest_wins = game in HIGHEST_WINS or options.get("wins") == "highest"
        self.side = {seat: side for side, team in enumerate(self.teams or []) for seat in team}
        self.side = self.side or {seat: seat for seat in range(seats)}
        self.is_race = options.get("ends", "first" if game == "cribbage" else "") == "first"
        # Each round's entries by side, with None for a blank in a race. The last round is open.
        self.sheet, self.enders, self.not_moons = [{}], {}, set()
        self.left, self.joined = set(), {}
        self.stopped = self.playing_on = False

    def staying(self):
        return [seat for seat in range(self.seats) if seat not in self.left]

    def sides(self):
        return sorted({self.side[seat] for seat in self.staying()})

    def points(self, at):
        return {side: points for side, points in self.sheet[at].items() if points not in (OUT, AWAY, None)}

    def moon(self, at):
        """Who took every heart and the queen, and who the jack, if the round can be read so."""
        points = self.points(at)
        for shooter in points if self.game == "hearts" and len(points) > 1 and at < len(self.sheet) - 1 else ():
            for jack in points if self.options.get("jack") else [None]:
                if all(points[side] == 26 * (side == shooter) - 10 * (side == jack) for side in points):
                    return shooter, jack
        return None

    def is_unclear(self, at):
        moon = self.moon(at)
        return bool(moon) and (len(self.points(at)) == 2 or moon[0] == moon[1])

    def scored(self, at):
        scores = self.points(at)
        if at == len(self.sheet) - 1:
            return scores
        moon, ender = self.moon(at), self.enders.get(at)
        if moon and at not in self.not_moons:
            scores = {side: 26 * (side != moon[0]) - 10 * (side == moon[1]) for side in scores}
        if self.game == "skyjo" and ender is not None and scores[ender] > 0:
            scores[ender] *= 2 if any(scores[side] <= scores[ender] for side in scores if side != ender) else 1
        if not (self.highest_wins or self.is_race or self.options.get("sit_out_free")):
            worst = max(scores.values()) if scores else 0
            scores.update({side: worst for side, entry in self.sheet[at].items() if entry in (OUT, AWAY)})
        return scores

    def running(self):
        """The totals after each completed round, with each latecomer's start added as they join."""
        totals, history = [0] * (max(self.side.values()) + 1), []
        for at in range(len(self.sheet) - 1):
            for side, points in self.scored(at).items():
                totals[side] += points
            before = [totals[side] for side, entry in self.sheet[at].items() if entry != AWAY]
            for side in self.joined:
                if self.joined[side] == at + 1:
                    totals[side] = min(before) if self.highest_wins else max(before)
            history.append(list(totals))
        return history or [totals]

    def totals(self):
        return self.running()[-1]

    def past_the_limit(self):
        totals, last = self.totals(), len(self.sheet) - 1
        sides = self.sides() if self.limit and not self.playing_on else []
        return [side for side in sides if self.joined.get(side) != last and totals[side] >= self.limit]

    def first_past_the_post(self):
        history, since = self.running(), []
        for side in self.past_the_limit() if self.is_race and self.highest_wins else ():
            below = [at for at, totals in enumerate(history) if totals[side] < self.limit]
            since.append((max([at for at in below if at >= self.joined.get(side, 0) - 1] or [-1]), side))
        return min(since)[1] if since else None

    def places(self):
        totals, keys, winner = self.totals(), {}, self.first_past_the_post()
        for side, total in enumerate(totals if len(self.sheet) > 1 else ()):
            played = len([entries for entries in self.sheet[:-1] if side in entries])
            rank = (side != winner, -total if self.highest_wins else total)
            if side not in self.sides() and played < len(self.sheet) - 1 - self.joined.get(side, 0):
                keys[side] = (1, -played, rank)
            elif played:
                keys[side] = (0, 0, rank)
        ahead = {side: len([key for key in keys.values() if key < keys[side]]) for side in keys}
        return [ahead[side] + 1 if side in ahead else None for side in range(len(totals))]

    def reached(self):
        if self.game in BY_ROUNDS:
            return bool(self.limit) and not self.playing_on and len(self.sheet) > self.limit
        return bool(self.past_the_limit()) and not (self.game in TIE_PLAYS_ON and self.places().count(1) != 1)

    def finished(self):
        return self.stopped or self.reached()

    def allows(self, name, values):
        finished, seat, last = self.finished(), values.get("seat"), len(self.sheet) - 1
        goes_on = not finished and len(self.sides()) > 1
        if seat is not None and seat >= self.seats:
            return False
        if name in ("score", "sit_out"):
            at, side = values["round"] - 1, self.side[seat]
            if at == last:
                return goes_on and (side in self.sides() or side in self.sheet[at])
            return at < last and side in self.sheet[at] and (goes_on or self.sheet[at][side] is not None)
        if name == "moon":
            return values["round"] <= last and self.is_unclear(values["round"] - 1)
        if name == "set_limit":
            return values["limit"] <= 99 if self.game in BY_ROUNDS else values["limit"] or not self.counts_down()
        if name == "play_on":
            return finished and len(self.sides()) > 1
        if name in ("join", "come_back", "end_game"):
            return not finished and {"join": self.seats < 10, "come_back": seat in self.left, "end_game": True}[name]
        return goes_on and seat in self.staying()

    def counts_down(self):
        return bool(self.options.get("counts_down"))

    def apply(self, name, values):
        if name in ("score", "sit_out"):
            self.enter(values["round"] - 1, self.side[values["seat"]], values.get("points", OUT), values.get("ended"))
        elif name == "moon":
            (self.not_moons.discard if values["shot"] else self.not_moons.add)(values["round"] - 1)
        elif name == "set_limit":
            self.limit, self.playing_on = values["limit"], False
        elif name == "play_on":
            self.stopped, self.playing_on = False, self.playing_on or self.reached()
        elif name == "leave":
            self.left.add(values["seat"])
        elif name == "come_back":
            self.left.remove(values["seat"])
        elif name == "join":
            sizes = [[self.side[seat] for seat in self.staying()].count(side) for side in range(len(self.teams or ()))]
            self.side[self.seats] = sizes.index(min(sizes)) if sizes else self.seats
            if not sizes:
                self.joined[self.seats] = len(self.sheet) - 1
            self.seats += 1
        self.stopped = self.stopped or name == "end_game"
        for side in self.sides():
            for entries in self.sheet[self.joined.get(side, 0) : -1]:
                entries.setdefault(side, AWAY)
        if len(self.sides()) > 1 and all(side in self.sheet[-1] for side in self.sides()):
            self.sheet.append({})

    def enter(self, at, side, points, ended):
        if self.sheet[at].get(side) != points or bool(ended) != (self.enders.get(at) == side):
            self.not_moons.discard(at)
        self.sheet[at][side] = points
        if ended:
            self.enders[at] = side
        elif self.enders.get(at) == side:
            del self.enders[at]
        went_out = self.game == "uno" and (ended or (points != OUT and points > 0))
        for other in self.sides() if at == len(self.sheet) - 1 and (went_out or self.is_race) else ():
            self.sheet[at].setdefault(other, 0 if went_out else None)


def pick(chance, options):
    return options[chance.below(len(options))]


def random_options(chance, kind):
    seats = pick(chance, (2, 2, 3, 3, 4, 4, 5, 9, 10))
    options = {"game": kind.name, "seats": seats, "limit": kind.limit}
    if seats > 2 and not chance.below(3):
        count = 2 + chance.below(min(4, seats - 2))
        sides = [seat if seat < count else chance.below(count) for seat in range(seats)]
        options["teams"] = [[seat for seat in range(seats) if sides[seat] == side] for side in range(count)][::-1]
    if kind.name in ("6-nimmt", "flip-7", "canasta") and not chance.below(3):
        options["ends"] = "first"
    options["counts_down"] = kind.name not in BY_ROUNDS + ("whot",) and not chance.below(3)
    options["sit_out_free"] = kind.name not in HIGHEST_WINS and "ends" not in options and not chance.below(3)
    options["jack"] = kind.name == "hearts" and not chance.below(2)
    return options


def random_event(chance, model):
    """Mostly scores that are due, of sizes that make ties and moons; then corrections; then anything."""
    roll, last = chance.below(100), len(model.sheet)
    seat, round = chance.below(min(10, model.seats + 1)), 1 + chance.below(last + 1)
    due = [seat for seat in model.staying() if model.side[seat] not in model.sheet[-1]]
    unclear = [at + 1 for at in range(last) if model.is_unclear(at)]
    if model.finished() and roll < 30:
        return "play_on", {}
    if unclear and roll < 40 and not chance.below(3):
        return "moon", {"round": pick(chance, unclear), "shot": chance.below(2)}
    if roll < 62 and due and len(model.sides()) > 1:
        seat, round = pick(chance, due), last
    if roll < 86:
        if not chance.below(12):
            return "sit_out", {"round": round, "seat": seat}
        large = pick(chance, (1, -1)) * (chance.below(100) * pick(chance, (0, 10, 1000)) + chance.below(200))
        points = pick(chance, (0, 0, 0, 0, 0, 26, 26, 16, -10, 13, chance.below(60), large))
        return "score", {"round": round, "seat": seat, "points": points, "ended": int(not chance.below(3))}
    limit, who = {"limit": pick(chance, (0, 3, 52, 100, 2000, 999_999))}, {"seat": seat}
    others = [("set_limit", limit), ("join", {}), ("leave", who), ("come_back", who), ("come_back", who)] * 2
    return pick(chance, others + [("set_starter", who), ("end_game", {}), ("moon", {"round": round, "shot": 0})])


def compare(match, model):
    result, finished, totals, places = match.result(), model.finished(), model.totals(), model.places()
    assert (match.totals, result.finished) == (totals, finished)
    assert result.highest_wins == (model.highest_wins != model.counts_down())
    shown = len(model.sheet) - (finished or not model.sheet[-1])
    scored = [model.scored(at) for at in range(shown)]
    for seat in range(model.seats):
        side, marks = model.side[seat], result.marks[seat]
        assert (result.rounds[seat], result.places[seat]) == ([scores.get(side) for scores in scored], places[side])
        assert marks.get("team") == (side if model.teams else None)
        for key, entry in (("sat_out", OUT), ("away", AWAY)):
            assert marks.get(key, []) == [at + 1 for at in range(shown) if model.sheet[at].get(side) == entry]
        for at in range(shown):
            if side in model.points(at):
                assert marks.get("entered", {}).get(str(at + 1), scored[at][side]) == model.sheet[at][side]
        total = totals[side] + (scored[-1].get(side, 0) if shown == len(model.sheet) else 0)
        has_total = any(side in entries for entries in model.sheet[:shown]) or (not finished and side in model.sides())
        assert result.totals[seat] == (None if not has_total else model.limit - total if model.counts_down() else total)
    assert match.starter in model.staying()


def play(seed, steps=70):
    """Return the match's last bytes, in hex. At each step it is packed and unpacked, as undo would."""
    chance = Chance(seed)
    options = random_options(chance, PRESETS[seed % len(PRESETS)])
    match, model = start(options, 0), Model(**options)
    events = {event.name: event for event in reversed(EVENTS)}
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
