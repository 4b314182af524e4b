"""A dealt game against bots, as events that the journal can keep. The person has seat 0."""

import os

from micropython import const

from ...games import FOLLOWS_ON, Game, folder_of
from ...storage.settings import Setting
from ...ui.lists import opens
from ...ui.screen import screen_class
from .rules import YOU

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from engine.result import Result

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Screen
    from .rules import Lesson, Rules

# Events: the kind, then the packed move. Undo takes the bots' moves back with the person's last.
OWN_MOVE = 1
BOT_MOVE = FOLLOWS_ON

BOTS = Setting("practice-bots", "Bots", 1, (1, "1"), (2, "2"), (3, "3"))
SKILL = Setting(
    "practice-skill", "Their skill", "casual", ("random", "random"), ("casual", "casual"), ("expert", "expert")
)
PACE = Setting("practice-pace", "Their pace", 1600, (3000, "slow"), (1600, "steady"), (700, "quick"))

_LESSON = const("lesson")
_SKILLS = ("random", "casual", "expert", _LESSON)  # Saves hold a position in these: only ever append.


class Practice(Game):
    """`practised` is the code of the game being played. `moves_made` wraps at 256; in a lesson it is the step."""

    code = 3
    is_practice = True

    def __init__(self, practised: int, skill: str, dealt: "Any", moves_made: int = 0) -> None:
        self.practised, self.skill, self.dealt, self.moves_made = practised, skill, dealt, moves_made
        self.rules = _rules_of(practised)
        self.is_lesson = skill == _LESSON
        self.match, self.seats = dealt.match, dealt.seats

    @property
    def lesson(self) -> "Lesson":
        return _lesson_of(self.practised)

    @staticmethod
    def set_up(table: "Table") -> "Screen":
        return screen_class("practice.set_up.SetUp")(table)  # type: ignore[no-any-return]

    @staticmethod
    def unpack(data: bytes) -> "Practice":
        practised = data[0] + 1
        return Practice(practised, _SKILLS[data[1]], _rules_of(practised).dealt_game.unpack(data[3:]), data[2])

    def pack(self) -> bytes:
        return bytes((self.practised - 1, _SKILLS.index(self.skill), self.moves_made)) + bytes(self.dealt.pack())

    def apply(self, event: bytes) -> None:
        self.dealt.apply(self.rules.move.unpack(event[1:]))
        self.moves_made = (self.moves_made + 1) % 256

    def describe(self, event: bytes, names: list[str]) -> str:
        text = str(self.rules.move.unpack(event[1:]))
        return text[0].upper() + text[1:]

    def result(self) -> "Result":
        return self.match.result()  # type: ignore[no-any-return]

    def screen(self) -> "Callable[[Table], Screen]":
        if self.rules.is_scored(self.dealt):
            name = "practice.coach.Farewell" if self.is_lesson else "practice.result.Result"
        elif self.dealt.turn != YOU:
            name = "practice.watch.Watch"
        else:
            name = "practice.coach.Coach" if self.is_lesson else "practice.turn.Turn"
        return screen_class(name)  # type: ignore[no-any-return]

    def menu(self, table: "Table") -> "list[Row]":
        return [
            ("Leave practice", "", lambda: table.keeper.set_practising(False)),
            opens(table, "Score sheet", "practice.result.Sheet"),
            opens(table, "Help", f"{folder_of(self.practised)}.help.Help"),
        ]


def deal(table: "Table", practised: int, skill: str | None = None, seats: int = 0) -> None:
    """Without `skill` and `seats`, as the settings say."""
    seats, seed = seats or 1 + table.settings[BOTS], int.from_bytes(os.urandom(6), "big")
    table.start(Practice(practised, skill or table.settings[SKILL], _rules_of(practised).dealt_game(seats, seed)))


def teach(table: "Table", practised: int) -> None:
    dealt = _rules_of(practised).dealt_game.from_deal(*_lesson_of(practised).deal)
    table.start(Practice(practised, _LESSON, dealt))


def make_move(table: "Table", move: "Any", kind: int = OWN_MOVE) -> None:
    """Apply it, and say which cards it brought into the person's hand."""
    game = Practice.at(table)
    held, is_deal = game.dealt.view(YOU).hand, game.rules.is_scored(game.dealt)
    table.apply(bytes((kind,)) + move.pack())
    gained = game.dealt.view(YOU).hand
    for card in held:
        if card in gained:
            gained.remove(card)
    if gained and not is_deal:
        table.say("", "You got " + " ".join(gained))


def _rules_of(code: int) -> "Rules":
    return screen_class(f"{folder_of(code)}.practice.choices.RULES")  # type: ignore[no-any-return]


def _lesson_of(code: int) -> "Lesson":
    return screen_class(f"{folder_of(code)}.practice.lesson.LESSON")  # type: ignore[no-any-return]
