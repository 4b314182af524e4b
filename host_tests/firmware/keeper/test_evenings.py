"""Random evenings, against a model that knows only people.

The model has no chairs, journal or history. It notes who was named on screen as each score was entered, and
expects that same person to hold it ever after, under whatever name they then have.
"""

import copy
import random

import pytest

from host_tests.driving import cuts_during, history_of
from tableside.saves import Saves, open_table
from tableside.simulator.flash import Flash


class Model:
    """`moments` are what undo can reach. Each maps a game to its scores, each a [person or None, seat, points]."""

    def __init__(self):
        self.names = {}
        self.moments, self.at = [{}], 0

    @property
    def games(self):
        return self.moments[self.at]

    def step(self):
        self.moments[self.at + 1 :] = [copy.deepcopy(self.games)]
        self.at += 1

    def person_called(self, name):
        return next((person for person, own in self.names.items() if own == name), None)

    def held(self, game):
        return sorted((self.names.get(person, f"P{seat + 1}"), points) for person, seat, points in self.games[game])


def held(game):
    return sorted((it["name"], points) for it in game["players"] for points in it["rounds"] if points is not None)


class Evening:
    def __init__(self, seed):
        self.chance, self.model, self.count = random.Random(seed), Model(), 0
        self.finished = set()
        self.switch_on(Flash())

    def switch_on(self, flash):
        self.flash, self.saves = flash, Saves(flash)
        self.table = self.saves.table
        self.roster = self.table.roster

    def anyone(self):
        if len(self.model.names) < 6:
            self.model.names[len(self.model.names)] = f"Name {len(self.model.names)}"
            return self.roster.add(self.model.names[len(self.model.names) - 1])
        return self.roster.add(self.chance.choice(list(self.model.names.values())))

    def do(self, change):
        """Whatever the keeper makes a step of is one in the model."""
        journal = self.table.keeper.journal
        before = (journal.chapter.number, journal.done)
        outcome = change()
        if before != (journal.chapter.number, journal.done):
            self.model.step()
        return outcome

    def new_game(self):
        game = self.table.keeper.find_game(1)
        self.do(lambda: self.table.start(game(game.match_class(self.table.keeper.rematch_seats()))))
        self.model.games[self.table.keeper.journal.game_id.hex()] = []

    def score(self):
        game = self.table.game
        if not game or game.match.finished:
            return self.new_game()
        if game.match.phase != "penalties":
            return self.do(lambda: self.table.apply(b"\x04" if game.match.phase == "play" else b"\x08"))
        seat, self.count = self.chance.choice(game.match.unscored()), self.count % 99 + 1
        person = self.model.person_called(self.table.names[seat])
        self.do(lambda: self.table.apply(bytes((7, seat, self.count, 0))))
        return self.model.games[self.table.keeper.journal.game_id.hex()].append([person, seat, self.count])

    def seat(self):
        seat, person = self.chance.randrange(4), self.anyone() if self.chance.random() < 0.7 else None
        if self.do(lambda: self.table.line_up.seat(seat, person, True)):  # The table was told that a guest was named.
            for score in self.model.games[self.table.keeper.journal.game_id.hex()]:
                if score[1] == seat:
                    assert score[0] is None
                    score[0] = self.model.person_called(person.name)

    def choose(self):
        numbers = list({self.anyone().number for _ in range(self.chance.randint(1, 3))}) + [0]
        self.chance.shuffle(numbers)
        self.do(lambda: self.table.line_up.set_next(numbers))

    def rename(self):
        person = self.anyone()
        name = self.model.names[self.model.person_called(person.name)] = f"Name {self.chance.random()}"
        self.roster.rename(person, name)

    def remove(self):
        person = self.anyone()
        self.do(lambda: self.roster.remove(person))

    def undo(self):
        self.model.at -= bool(self.table.undo())

    def redo(self):
        self.model.at += self.table.keeper.journal.can_redo
        self.table.redo()

    def check(self, flash, model):
        """The game on the table and every filed one, and that just the finished ones are filed."""
        flash = Flash(flash.image())
        table = open_table(flash, pytest.fail)
        table.save()
        games = {game["id"]: held(game) for game in history_of(flash, pytest.fail).games()}
        current = table.keeper.journal.game_id.hex()
        assert (current in games) == bool(table.game and table.game.match.finished)
        games |= {current: held(table.summary())} if table.game else {}
        whole = {game for game, scores in model.games.items() if game in self.finished and game != current}
        return current == (list(model.games) or [""])[-1] and games == {
            game: model.held(game) for game in whole | ({current} if table.game else set())
        }

    def act(self):
        actions = [self.score, self.seat, self.choose, self.rename, self.remove, self.undo, self.redo, self.new_game]
        (action,) = self.chance.choices(actions, [60, 8, 3, 3, 2, 12, 6, 1])
        before = copy.deepcopy(self.model)
        action()
        game_id = self.table.keeper.journal.game_id.hex()
        (self.finished.add if self.table.game and self.table.game.match.finished else self.finished.discard)(game_id)
        if self.table.keeper.journal.unfiled or self.chance.random() < 0.05:
            for cut in cuts_during(self.flash, self.table.save):
                assert self.check(cut, self.model) or self.check(cut, before), action.__name__
            assert self.check(self.flash, self.model), action.__name__
            self.switch_on(Flash(self.flash.image()))
        self.table.save()


@pytest.mark.parametrize("seed", range(4))
def test_every_score_stays_with_its_person(seed):
    evening = Evening(seed)
    for _ in range(200):
        evening.act()
    assert len(evening.finished) > 2
