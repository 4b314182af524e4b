"""The host's end of witness.py. It keeps the model, and each state that a power cut may still go back to."""

import re

from tableside.replay.player import SAVED_WITHIN_MS

from . import model
from .model import Fault, names_of, require

_SEAT_SHOWN = re.compile(r"(\d+)/\d+")


class Watcher:
    """`screen` and `row` are the class of the screen last drawn, and its highlighted row if it is a list."""

    def __init__(self, circuit, tally):
        self._circuit, self._tally = circuit, tally
        self.screen, self.module, self.row, self._corner = "", "", None, ""
        self.changes = self.scores_by_button = 0
        self._is_pressing, self._fault = False, None
        self.restart(model.BLANK)
        circuit.witness = self._hear

    @property
    def state(self):
        return self._states[-1][1]

    def restart(self, state):
        """From a state that is known to be on flash."""
        self._states, self._is_pressing = [(0, state)], False

    def confirm(self):
        self.restart(self.state)

    def states_at(self, cut_us):
        """Those that a cut at this time may leave."""
        safe = [at for at, (us, _) in enumerate(self._states) if us <= max(0, cut_us - 1000 * SAVED_WITHIN_MS)]
        return [state for _, state in self._states[safe[-1] :]]

    def raise_any_fault(self):
        if self._fault:
            raise self._fault

    def _hear(self, what, *details):
        """An error raised from here would be the firmware's to catch."""
        try:
            state = getattr(self, "_" + what)(*details)
        except Exception as error:
            self._fault = self._fault or error
            return
        if state:
            self.changes += 1
            self._note_an_ending(state)
            self._states.append((self._circuit.now_us, state))

    def _note_an_ending(self, state):
        game = state.step.game
        if game and game.id in state.filed and game.id not in self.state.filed:
            self._tally.add("games finished", kind_of(game))

    def _pressed(self):
        """Whatever changes before the next picture is a button's doing."""
        self._is_pressing = True

    def _drawn(self, module, name, corner, row):
        self.module, self.screen, self._corner, self.row = module, name, corner, row
        self._is_pressing = False
        self._tally.screens.add((module, name))
        if name == "Crash":
            raise Fault("the crash screen came up")

    def _started(self, *details):
        self._tally.add("changes", "game started")
        return model.started(self.state, *details)

    def _applied(self, mark, finished, event, is_a_step, names):
        state, event = self.state, bytes.fromhex(event)
        game, (name, values) = state.step.game, model.decoded(state, event)
        if game and name in game.sheet.entering:
            self._check_entry(names[: len(game.holders)], values["seat"])
            self._tally.add("changes", "score by button" if self._is_pressing else "score by phone")
        elif not name or name in ("leave", "join", "end_game"):
            self._tally.add("changes", name or _KEEPERS_EVENTS[event[1]])
        return model.applied(state, mark, finished, event, is_a_step)

    def _check_entry(self, names, seat):
        wanted = names_of(self.state, self.state.step.game.holders)
        require(names == wanted, f"a score was entered while the players showed as {names}, not {wanted}")
        if self._is_pressing:
            self.scores_by_button += 1
            shown = _SEAT_SHOWN.fullmatch(self._corner)
            require(not shown or int(shown[1]) == seat + 1, f"seat {seat + 1} was scored, but {self._corner} showed")

    def _undone(self, *details):
        self._tally.add("changes", "undo")
        return model.undone(self.state, *details)

    def _redone(self, *details):
        self._tally.add("changes", "redo")
        return model.redone(self.state, *details)

    def _named(self, number, name, is_renamed):
        if self.state.names.get(number) == name:
            return None
        self._tally.add("changes", "renamed" if is_renamed else "name added")
        return model.named(self.state, number, name, is_renamed)

    def _mended(self, *details):
        self._tally.add("changes", "past game mended")
        return model.mended(self.state, *details)


_KEEPERS_EVENTS = {4: "seated", 5: "players chosen", 6: "scores given", 7: "newcomer seated", 8: "removed", 9: "merged"}


def kind_of(game):
    return "own" if game.sheet.name.startswith("own-") else game.sheet.name
