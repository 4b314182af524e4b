"""The sweep: every slip, on every screen that the scripts pass, followed by the presses that would have come next.

Each is compared with the same presses made cleanly. The whole picture and the whole game are compared, and not just the
scores, since a double click can also flip a tile, draw a card or change the history.
"""

import functools
import traceback
from dataclasses import dataclass

import pytest

from host_tests.driving import SCRIPTS, Driven
from host_tests.fitting import BOARDS
from host_tests.hurrying import LESS, MORE, NEXT, aim, click, press
from tableside import boards
from tableside.replay.player import SAVED_WITHIN_MS, play
from tableside.replay.script import read_script
from tableside.simulator import wiring

TOURS = (
    "number-chain",
    "table-actions",
    "nucard-add",
    "nucard-count",
    "lesson-nucard",
    "referee",
    "game-night",
    "people",
    "menu",
    "score-pad@breadboard",
)
UNDO_BUTTONS = ("bak", "*")


@dataclass(eq=False)
class Moment:
    """`intents` lead on from the flash's `image`, to a screen that a power cut would not bring back."""

    image: bytes
    intents: list


@functools.cache
def moments():
    """One for each screen that the scripts pass, and each thing that its buttons can lead to."""
    found = {}

    class Tour(Driven):
        def tap(self, button, ms=80):
            self.run(SAVED_WITHIN_MS // 2)
            screen, game = self.screen, self.table.game
            if all(each.resumes for each in self.navigator.stack):
                self.last = Moment(self.flash.image(), [])
            due = game.match.unscored() if game and hasattr(game.match, "unscored") else []
            name = f"{type(screen).__module__}.{type(screen).__name__}"
            is_last = len(due) == 1 and getattr(game.match, "round", 3) == 3
            # Once someone has a score, a slip can give them another.
            is_later = screen.whose_entry() is not None and bool(scores(self))
            if not self.table.settings.get("phones"):
                key = (name, screen.labels[3], screen.unsaved, is_later, is_later and is_last)
                found.setdefault(key, Moment(self.last.image, self.last.intents[:]))
            self.last.intents.append(LESS + "abcd".index(button) + 2 * (ms > 600))
            super().tap(button, ms)

    for name in TOURS:
        with Tour() as device:
            steps = read_script(SCRIPTS / f"{name}.txt", boards.load())
            play([step for step in steps if not step.verb.startswith("expect")], device)
    return found


class Rewind(BaseException):
    pass


class Rewinding(Driven):
    """Starts the app again on another flash, which is much quicker than a boot, since the code stays imported."""

    untouched = None  # Where it last went to, until something is pressed.

    def prepare(self, sandbox):
        super().prepare(sandbox)
        app_class = sandbox.load("firmware.app").App
        run = app_class.run

        def run_until_rewound(app):
            while True:
                try:
                    run(app)
                except Rewind:
                    self.flash.buffer[:] = self._image
                    files = sandbox.modules["os"].stat.__self__
                    files.__init__(self.flash)
                    sandbox.modules["os"].__init__(files, "sweep")
                    sandbox.load("firmware.screens.timer").Countdown._only = None
                    app = app_class(self.board, ())

        app_class.run = run_until_rewound

    def go_to(self, moment, moves=0, row=None):
        assert not self.console()
        if self.untouched == (moment, moves, row):
            return
        self._image = moment.image
        self.interrupt(Rewind())
        self.run(150)
        for intent in moment.intents:
            now = self.sandbox.load("firmware.timers").ticks_ms()
            self.navigator.handle(intent, now, now)
            self.table.touch()
            self.run(1100)
        if row is not None:
            self.screen.cursor = row
        for _ in range(moves):
            click(self, "key0", after=220)
        self.untouched = (moment, moves, row)

    def set_contact(self, name, closed):
        self.untouched = None
        super().set_contact(name, closed)

    def is_a(self, name):
        return name in [kind.__name__ for kind in type(self.screen).__mro__]


def scores(device):
    """By game, seat and round. A total stands for a game that has no rounds."""
    result = device.table.game and device.table.game.result()
    if not result:
        return {}
    game_id = device.keeper.shown.game_id
    return {
        (game_id, seat, round): score
        for seat, (rounds, total) in enumerate(zip(result.rounds, result.totals, strict=True))
        for round, score in enumerate(rounds or [total])
        if score is not None
    }


def standing(device):
    game = device.table.game
    return device.keeper.shown.game_id, scores(device), game and game.match.finished


def everything(device):
    game = device.table.game
    return bytes(device.hardware.display.frame), game and game.pack(), device.keeper.shown.done


def carry_on(device, before, count=2):
    """Count and enter, without looking. Return the scores that are then new or different."""
    game_id = device.keeper.shown.game_id
    press(device, *[MORE] * count, NEXT)
    return {place for place, score in scores(device).items() if place[0] == game_id and before.get(place) != score}


def counts(device, button):
    """Whether two quick presses on this button are meant as two: it steps, counts or types."""
    screen = device.screen
    if button == "key1":
        chosen = device.highlight.chosen(screen)
        button = "d" if chosen is None else "abcd"[chosen - LESS]
    if button in ("d", "psh") or (button == "con" and not screen.labels[2]):
        return device.is_a("Strip") and screen.labels[3] != screen.finish_label
    return button not in ("c", "con") or device.is_a("Typed")


def check_a_double_click(device, start, button):
    """Return the standing after one clean press, and the scores that the presses after it would have entered."""
    start()
    before, screen, title, may_count = scores(device), device.screen, device.screen.header()[0], counts(device, button)
    is_entry, at_first, where = screen.whose_entry() is not None, everything(device), device.untouched
    click(device, button, after=160)
    once, clean = standing(device), everything(device)
    if clean == at_first and device.screen is screen and not is_entry and screen.tick_ms is None:
        device.untouched = where  # The button does nothing here, so there is nothing to rewind.
    is_counting = may_count and device.screen is screen and screen.header()[0] == title
    is_entry = is_entry or device.screen.whose_entry() is not None
    device.run(200)
    meant = carry_on(device, before) if is_entry else set()
    if is_entry and not meant and button.isdigit():  # The digit and two more may have made the score what it was.
        start()
        click(device, button, after=360)
        meant = carry_on(device, before, 1)

    start()
    click(device, button)
    click(device, button)
    assert standing(device) == once
    # Even an ignored press puts off a bot's next move.
    assert is_counting or device.screen.tick_ms is not None or everything(device) == clean
    if is_entry:
        device.run(200)
        assert is_counting and device.is_a("Strip") or carry_on(device, before) <= meant
    return once, meant


def check_a_long_hold(device, start, button, once, meant):
    start()
    before, screen, was_unsaved = standing(device), device.screen, device.screen.unsaved
    undoes = button in ("c", "key0", *UNDO_BUTTONS) and (len(device.navigator.stack) == 1 or screen.back_undoes)
    is_entry = screen.whose_entry() is not None
    click(device, button, 700, 220)
    assert undoes or standing(device) in (before, once)
    assert device.screen is screen or not was_unsaved or button not in ("c", "d", "psh", "key0", "key1")
    if is_entry or undoes:
        assert carry_on(device, before[1]) <= meant


def check_a_next_too_many(device, start):
    start()
    before = standing(device)
    press(device, NEXT)
    ended = standing(device)
    if ended[2] and not before[2]:
        press(device, NEXT, NEXT)
        assert standing(device) == ended
        return True
    return False


@pytest.mark.parametrize("board", BOARDS)
def test_no_slip_on_any_screen_does_more_than_was_meant(board, is_long):
    assert len(moments()) > 60
    buttons = [name for name in wiring.buttons(boards.load(board)) if is_long or name not in "012346789"]
    endings, faults = 0, []
    with Rewinding(board) as device:
        for where, moment in moments().items():
            start = functools.partial(device.go_to, moment)
            start()
            rows = len(device.screen.rows()) if device.is_a("ListScreen") else 0
            labels = sum(map(bool, device.screen.labels))
            has_highlight = device.highlight and device.highlight.chosen(device.screen) is not None
            is_entry, choose = device.screen.whose_entry() is not None, aim(device, NEXT)
            try:
                meant_anyway = carry_on(device, scores(device)) if is_entry else set()
                for slip in buttons:
                    if board == "keypad" and slip in "abcd" and not (is_entry or is_long):
                        continue  # They mean what the breadboard's do.
                    once, meant = None, set()
                    if slip not in UNDO_BUTTONS:  # Two quick undos are meant as two.
                        once, meant = check_a_double_click(device, start, slip)
                    if is_long or is_entry or slip not in ("5", "#", "con"):  # These have no hold, and do not repeat.
                        check_a_long_hold(device, start, slip, once, meant | meant_anyway)
                for slip in range(1, labels if has_highlight else 1):
                    check_a_double_click(device, functools.partial(start, moves=slip), "key1")
                for slip in range(1, rows if is_long or board == boards.DEFAULT else 1):
                    check_a_double_click(device, functools.partial(start, row=slip), choose)
                slip = "one Next too many"
                endings += is_entry and check_a_next_too_many(device, start)
            except AssertionError as error:
                faults.append(f"{where}, {slip}: {traceback.extract_tb(error.__traceback__)[-1].line}")
    assert not faults, "\n".join(faults)
    assert endings >= 2
