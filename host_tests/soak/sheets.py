"""Each game's scores, totals, places and end, by docs/rules.md and docs/score-pad.md, from what was entered.

Rounds and seats count from 0. A sheet that a state holds is never changed: `after` gives a new one.
"""

import pickle
from collections import namedtuple
from functools import cached_property

OUT = "out"
_AWAY = "away"

# `scores` is by round, and `total` is counted up. `is_whole` is whether it may be a best, or part of an average.
Player = namedtuple("Player", "scores total place is_whole")


def places_by(ranks):
    """The lowest is first, and equals share a place: 1, 1, 3. A rank of None has no place."""
    known = [rank for rank in ranks if rank is not None]
    return [None if rank is None else 1 + sum(other < rank for other in known) for rank in ranks]


def _rank(score, played, due, has_left):
    """A leaver who missed a round comes after all who stayed, with more rounds first. A newcomer has no place yet."""
    if has_left and played < due:
        return 1, -played, score
    return (0, 0, score) if played else None


class Sheet:
    """A subclass has `name`, `finished`, `completed` rounds, `players`, and a method for each event that matters."""

    highest_wins = is_by_place = False
    counts_down_from = None

    def after(self, event, values):
        sheet = pickle.loads(pickle.dumps(self))
        vars(sheet).pop("players", None)
        sheet.apply(event, values)
        return sheet

    def apply(self, event, values):
        if hasattr(self, "_" + event):
            getattr(self, "_" + event)(**values)

    def ended(self):
        """As the history has it."""
        return self if self.finished else self.after("end_game", {})


class NumberChain(Sheet):
    name, entering = "number-chain", ("enter_penalty", "correct_penalty")

    def __init__(self, options, seats):
        self.round, self.stage, self.hands = 0, "play", {}
        self.first_rounds, self.left = [0] * seats, set()
        self.away = {}  # By round and seat: how many seats there were when that leaver came back.
        self.is_stopped = False

    @property
    def finished(self):
        return self.is_stopped or (self.round, self.stage) == (2, "scored")

    @property
    def completed(self):
        return self.round + (self.stage == "scored" and any(at == self.round for at, _ in self.hands))

    @cached_property
    def players(self):
        seats, done = range(len(self.first_rounds)), self.completed
        scores, ranks = [self._scores(seat) for seat in seats], []
        for seat, first in enumerate(self.first_rounds):
            played = sum(at < done for at in scores[seat])
            ranks.append(_rank(self._total(seat, done), played, done - first, seat in self.left))
        partial = self.left | {seat for _, seat in self.away} | {seat for seat in seats if self.first_rounds[seat]}
        return [
            Player(scores[seat], self._total(seat, 4), place, not self.is_stopped and seat not in partial)
            for seat, place in enumerate(places_by(ranks))
        ]

    def entered(self, round, seat):
        return self.hands.get((round, seat))

    def can_take(self, correction, values):
        return correction == "correct_penalty" and (values["round"] - 1, values["seat"]) in self.hands

    def apply(self, event, values):
        super().apply(event, values)
        if self.stage == "scoring" and not any(self._owes(self.round, seat) for seat in self._staying()):
            self.stage = "scored"
        may_be_joined = self.stage == "play" or self.round < 2
        if len(self._staying()) == 1 and not (may_be_joined or self.finished):
            self._end_game()

    def _staying(self):
        return set(range(len(self.first_rounds))) - self.left

    def _owes(self, at, seat):
        return self.first_rounds[seat] <= at and (at, seat) not in self.hands and (at, seat) not in self.away

    def _scores(self, seat, newcomer=99):
        """As they stood for whoever took the seat `newcomer`."""
        scores = {at: points for (at, other), points in self.hands.items() if other == seat}
        for (at, other), seats in self.away.items():
            if other == seat and at < self.completed and seats <= newcomer:
                scores[at] = max([points for (round, _), points in self.hands.items() if round == at], default=0)
        return scores

    def _total(self, seat, rounds, newcomer=99):
        first, seats = self.first_rounds[seat], range(len(self.first_rounds))
        start = max(self._total(other, first, seat) for other in seats) if 0 < first < rounds else 0
        return start + sum(points for at, points in self._scores(seat, newcomer).items() if at < rounds)

    def _go_out(self):
        self.stage = "last plays"

    def _end_play(self):
        self.stage = "scoring"

    def _next_round(self):
        self.round, self.stage = self.round + 1, "play"

    def _score_next_round(self):
        self.round, self.stage = self.round + 1, "scoring"

    def _enter_penalty(self, seat, cards, wilds):
        self._correct_penalty(self.round + 1, seat, cards, wilds)

    def _correct_penalty(self, round, seat, cards, wilds):
        self.hands[round - 1, seat] = cards + 3 * wilds

    def _leave(self, seat):
        self.left.add(seat)

    def _join(self):
        self.first_rounds.append(self.round + (self.stage != "play"))

    def _come_back(self, seat):
        self.left.remove(seat)
        missed = [at for at in range(self.round + (self.stage != "play")) if self._owes(at, seat)]
        self.away |= {(at, seat): len(self.first_rounds) for at in missed}

    def _end_game(self):
        self.hands = {cell: points for cell, points in self.hands.items() if cell[0] < self.completed}
        self.is_stopped = True


class Nucard(Sheet):
    """Its one count is its round 0."""

    name, entering = "nucard", ("enter_score", "correct_score")
    is_by_place, completed = True, 0

    def __init__(self, options, seats):
        self.seats, self.plays_on = seats, options["placing"] == "play on"
        self.winners, self.counts, self.left, self.tenderer = [], {}, set(), None
        self.is_scoring = self.is_stopped = self.finished = False

    @cached_property
    def players(self):
        seats = range(self.seats)
        ranks = [(0, self.winners.index(it)) if it in self.winners else (1, self.counts.get(it, 0)) for it in seats]
        places = places_by([(2, 0) if seat in self.left else ranks[seat] for seat in seats])
        is_decided = self.finished and (self.winners or not self.is_stopped)
        return [
            Player(
                {0: self.counts[seat]} if seat in self.counts else {},
                self.counts.get(seat),
                places[seat] if is_decided or seat in self.winners else None,
                not self.is_stopped and seat not in self.left,
            )
            for seat in seats
        ]

    def entered(self, round, seat):
        return self.counts.get(seat)

    def can_take(self, correction, values):
        return correction == "correct_score" and values["seat"] in self.counts

    def apply(self, event, values):
        may_be_joined = not (self.winners or self.is_scoring) and self.tenderer in (None, values.get("seat"))
        super().apply(event, values)
        unplaced = set(range(self.seats)) - self.left - set(self.winners)
        is_last = len(unplaced) == 1 and (event == "win" or (event == "leave" and not may_be_joined))
        if not self.finished and (is_last or (self.is_scoring and unplaced <= set(self.counts))):
            self.finished, self.is_stopped = True, not (self.winners or self.counts)

    def _tender(self, seat):
        self.tenderer = seat

    def _withdraw(self, seat=None):
        self.tenderer = None

    _defend = _withdraw

    def _win(self):
        self.winners.append(self.tenderer)
        self.tenderer, self.is_scoring = None, not self.plays_on

    def _end_play(self):
        self.is_scoring = True

    def _enter_score(self, seat, score):
        self.counts[seat] = score

    _correct_score = _enter_score

    def _leave(self, seat):
        self.left.add(seat)
        if seat == self.tenderer:
            self._withdraw()

    def _join(self):
        self.seats += 1

    def _come_back(self, seat):
        self.left.remove(seat)

    def _end_game(self):
        self.counts, self.finished, self.is_stopped = {}, True, True


class Pad(Sheet):
    """`lines` has each round's entries by side, and the last is open. Without teams, a side is a seat."""

    entering = ("score", "sit_out")

    def __init__(self, options, seats):
        game, teams = options["game"], options["last_teams"]
        self.name = game
        self.highest_wins = game in ("uno", "flip-7", "rummy-500", "canasta", "cribbage")
        self.highest_wins |= game.startswith("own-") and options["wins"] == "highest"
        self.options, self.limit, self.teams = options, options["limit"], len(teams)
        self.is_race = options["ends"] == "first"
        self.sides = [next((at for at, team in enumerate(teams) if seat in team), seat) for seat in range(seats)]
        self.lines, self.enders, self.not_moons = [{}], {}, set()
        self.first_rounds, self.left = [0] * seats, set()
        self.is_stopped = self.is_playing_on = False

    @property
    def counts_down_from(self):
        return self.limit if self.options.get("counts_down") else None

    @property
    def completed(self):
        return len(self.lines) - 1

    @property
    def finished(self):
        return self.is_stopped or self._has_reached_the_limit()

    @cached_property
    def players(self):
        scored = [self._scored(at) for at in range(len(self.lines) - self.finished)]
        totals, places, players = self._running()[-1], self._places(), []
        is_cut_short = self.is_stopped and self.limit and not self.is_playing_on
        for seat, side in enumerate(self.sides):
            scores = {at: line[side] for at, line in enumerate(scored) if side in line}
            was_away = any(line.get(side) == _AWAY for line in self.lines)
            is_partial = is_cut_short or was_away or seat in self.left or self.first_rounds[seat]
            players.append(Player(scores, totals[side] + scores.get(self.completed, 0), places[side], not is_partial))
        return players

    def entered(self, round, seat):
        entry = self.lines[round].get(self.sides[seat])
        return OUT if entry == _AWAY else entry

    def can_take(self, correction, values):
        at = values["round"] - 1
        if correction == "moon":
            moon = at < self.completed and self._moon_in(at)
            return bool(moon) and (len(self._points(at)) == 2 or moon[0] == moon[1])
        line = self.lines[at] if at < self.completed and values["seat"] < len(self.sides) else {}
        side = line and self.sides[values["seat"]]
        return bool(line) and side in line and (line[side] is not None or not self.finished)

    def apply(self, event, values):
        super().apply(event, values)
        playing = self._playing()
        for side in playing:
            for line in self.lines[self._first_round(side) : -1]:
                line.setdefault(side, _AWAY)
        if len(playing) > 1 and playing <= set(self.lines[-1]):
            self.lines.append({})

    def _playing(self):
        return {side for seat, side in enumerate(self.sides) if seat not in self.left}

    def _first_round(self, side):
        return 0 if self.teams else self.first_rounds[side]

    def _points(self, at):
        return {side: entry for side, entry in self.lines[at].items() if isinstance(entry, int)}

    def _moon_in(self, at):
        """Who took all 26, and who the jack, if the round can be read so."""
        points = self._points(at)
        for shooter in points if self.name == "hearts" and len(points) > 1 else ():
            for jack in points if self.options.get("jack") else [None]:
                if all(points[side] == 26 * (side == shooter) - 10 * (side == jack) for side in points):
                    return shooter, jack
        return None

    def _scored(self, at):
        scores = self._points(at)
        if at == self.completed:
            return scores
        moon, ender = self._moon_in(at), self.enders.get(at)
        if moon and at not in self.not_moons:
            scores = {side: 26 * (side != moon[0]) - 10 * (side == moon[1]) for side in scores}
        if self.name == "skyjo" and scores.get(ender, 0) > 0:
            scores[ender] *= 1 + any(scores[side] <= scores[ender] for side in scores if side != ender)
        if not (self.highest_wins or self.is_race or self.options.get("sit_out_free")):
            worst = max(scores.values(), default=0)
            scores |= {side: worst for side, entry in self.lines[at].items() if entry in (OUT, _AWAY)}
        return scores

    def _running(self):
        """The totals as each round began."""
        sides = range(self.teams or len(self.sides))
        running = [[0 for _ in sides]]
        for at, line in enumerate(self.lines[:-1]):
            scores = self._scored(at)
            totals = [total + scores.get(side, 0) for side, total in enumerate(running[-1])]
            worst = (min if self.highest_wins else max)(totals[side] for side in line if line[side] != _AWAY)
            running.append([worst if self._first_round(side) == at + 1 else totals[side] for side in sides])
        return running

    def _past_the_limit(self, totals):
        playing = self._playing() if self.limit and not self.is_playing_on else ()
        return [side for side in playing if totals[side] >= self.limit and self._first_round(side) < self.completed]

    def _has_reached_the_limit(self):
        if self.options["ends"] == "rounds":
            return not self.is_playing_on and 0 < self.limit <= self.completed
        is_past = bool(self._past_the_limit(self._running()[-1]))
        return is_past and not (self.name in ("flip-7", "rummy-500") and self._places().count(1) > 1)

    def _places(self):
        running, ranks = self._running(), []
        past = self._past_the_limit(running[-1]) if self.is_race and self.highest_wins else []
        last_short = [(max(at for at, it in enumerate(running) if it[side] < self.limit), side) for side in past]
        for side, total in enumerate(running[-1]):
            score = (bool(past) and side != min(last_short)[1], -total if self.highest_wins else total)
            played, due = sum(side in line for line in self.lines[:-1]), self.completed - self._first_round(side)
            ranks.append(_rank(score, played, due, side not in self._playing()))
        return places_by(ranks)

    def _score(self, round, seat, points, ended):
        at, side = round - 1, self.sides[seat]
        line, had_ended = self.lines[at], self.enders.get(at) == side
        if (line.get(side), had_ended) != (points, bool(ended)):
            self.not_moons.discard(at)
        line[side] = points
        if ended or had_ended:
            self.enders[at] = side if ended else None
        went_out = self.name == "uno" and (ended or (points != OUT and points > 0))
        for other in self._playing() if at == self.completed and (went_out or self.is_race) else ():
            line.setdefault(other, 0 if went_out else None)

    def _sit_out(self, round, seat):
        self._score(round, seat, OUT, 0)

    def _moon(self, round, shot):
        (self.not_moons.discard if shot else self.not_moons.add)(round - 1)

    def _set_limit(self, limit):
        self.limit, self.is_playing_on = limit, False

    def _play_on(self):
        self.is_stopped, self.is_playing_on = False, self.is_playing_on or self._has_reached_the_limit()

    def _leave(self, seat):
        self.left.add(seat)

    def _join(self):
        staying = [side for seat, side in enumerate(self.sides) if seat not in self.left]
        self.sides.append(min(range(self.teams), key=staying.count, default=len(self.sides)))
        self.first_rounds.append(self.completed)

    def _come_back(self, seat):
        self.left.remove(seat)

    def _end_game(self):
        self.is_stopped = True


BY_CODE = {1: NumberChain, 2: Nucard, 255: Pad}
