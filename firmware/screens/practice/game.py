"""A dealt game against bots, as events that the journal can keep. The person has seat 0."""

from ...games import FOLLOWS_ON, Game
from ...storage.settings import Setting
from ...ui.screen import screen_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Screen
    from .rules import Rules

# Events: the kind, then the packed move. Undo takes the bots' moves back with the person's last.
OWN_MOVE = 1
BOT_MOVE = FOLLOWS_ON

YOU = 0
NAMES = ["You", "P2", "P3", "P4"]
PACE = Setting("practice-pace", "Their pace", 1600, (3000, "slow"), (1600, "steady"), (700, "quick"))

# Saves hold a position in these: only ever append.
GAMES = ("number_chain", "nucard")
SKILLS = ("random", "casual", "expert", "lesson")


def rules_of(game: str) -> "Rules":
    return screen_class(f"practice.{game}.RULES")  # type: ignore[no-any-return]


class Practice(Game):
    """`moves_made` is a lesson's place, and otherwise only changes with each move."""

    code = 3
    is_practice = True

    def __init__(self, game: str, skill: str, dealt: "Any", moves_made: int = 0) -> None:
        self.game, self.skill, self.dealt, self.moves_made = game, skill, dealt, moves_made
        self.rules = rules_of(game)
        self.match, self.seats = dealt.match, dealt.seats

    @staticmethod
    def set_up(table: "Table") -> "Screen":
        from .set_up import SetUp

        return SetUp(table)

    @staticmethod
    def unpack(data: bytes) -> "Practice":
        game = GAMES[data[0]]
        return Practice(game, SKILLS[data[1]], rules_of(game).dealt_game.unpack(data[3:]), data[2])

    def pack(self) -> bytes:
        return bytes((GAMES.index(self.game), SKILLS.index(self.skill), self.moves_made)) + bytes(self.dealt.pack())

    @property
    def lesson(self) -> "Any":
        """This game's lesson, if that is what is being played."""
        return screen_class(f"practice.lessons.{self.game.upper()}") if self.skill == "lesson" else None

    def bot(self, skill: str) -> "Any":
        """Not imported sooner: changing games has both in memory. The attribute keeps them from being unloaded."""
        self._bots = __import__(f"engine.{self.game}.bots", None, None, ("BOTS",))
        return self._bots.BOTS[skill]

    def apply(self, event: bytes) -> None:
        self.dealt.apply(self.rules.move.unpack(event[1:]))
        self.moves_made = (self.moves_made + 1) % 256

    def describe(self, event: bytes, names: list[str]) -> str:
        text = str(self.rules.move.unpack(event[1:]))
        return text[0].upper() + text[1:]

    def screen(self) -> "Callable[[Table], Screen]":
        if self.rules.is_scored(self.dealt):
            name = "coach.Farewell" if self.lesson else "result.Result"
        elif self.dealt.turn != YOU:
            name = "watch.Watch"
        else:
            name = "coach.Coach" if self.lesson else "turn.Turn"
        return screen_class("practice." + name)  # type: ignore[no-any-return]

    def menu(self, table: "Table") -> "list[Row]":
        from ...ui.lists import opens

        return [
            ("Leave practice", "", lambda: table.show(False)),
            opens(table, "Score sheet", "practice.result.Sheet"),
            opens(table, "Help", f"{self.game}.help.Help"),
        ]


def make_move(table: "Table", move: "Any", kind: int = OWN_MOVE) -> None:
    """Apply it, and say which cards it brought into the person's hand."""
    dealt = table.game.dealt
    held, is_deal = dealt.view(YOU).hand, table.game.rules.is_scored(dealt)
    table.apply(bytes((kind,)) + move.pack())
    gained = dealt.view(YOU).hand
    for card in held:
        if card in gained:
            gained.remove(card)
    if gained and not is_deal:
        table.say("YOU GOT", " ".join(gained))
