"""A tracked match and a half-counted hand, as events that the journal can keep."""

from engine.errors import RuleError, check_range
from engine.nucard.cards import DIGITS, PACK_SIZE, digit_card_at
from engine.nucard.match import ADD_DIGITS, BEARER_DRAW, PLAY, SCORING, TENDER, Match, hand_score

from ...games import Game
from ...ui.screen import screen_class
from .events import (
    ADD_CARD,
    CLEAR_NOTE,
    CORRECT,
    DEALT,
    DEFEND,
    DRAW_BEARER,
    END_PLAY,
    ENTER_DRAW,
    ENTER_SCORE,
    ERASE_CARD,
    MAKE_TENDER,
    NOTE_CARD,
    NOTE_DIGIT,
    PICK_BEARER,
    SET_COUNT,
    WIN,
    WITHDRAW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Screen

# `describe` is no screen, but undo needs it too, and it loads in the same way.
_FOR_ANY_UNDO = ("nucard.events.describe", "nucard.play.Play", "nucard.tender.Tender")


class Nucard(Game):
    """`count`, or `hand` when digits are being added, belongs to the first seat that is still unscored."""

    code = 2
    match: Match

    def __init__(self, match: Match, number_typed: bool) -> None:
        self.match = match
        self.seats = match.seats
        self.number_typed = number_typed
        self.cards_drawn = 0  # Entered for the bearer draw, up to one for each seat: any more follow a tie.
        self.dealt = False
        self._clear_hand()

    @staticmethod
    def set_up(table: "Table") -> "Screen":
        from .set_up import SetUp

        return SetUp(table)

    @staticmethod
    def unpack(data: bytes) -> "Nucard":
        hand_at = 5 + data[4]
        game = Nucard(Match.unpack(data[5:hand_at]), data[0] > 0)
        game.cards_drawn, game.dealt, game.count = data[1], data[2] > 0, data[3]
        game.hand = data[hand_at:].decode()
        return game

    def pack(self) -> bytes:
        match = self.match.pack()
        head = bytes((self.number_typed, self.cards_drawn, self.dealt, self.count, len(match)))
        return head + match + self.hand.encode()

    @property
    def screens(self) -> tuple[str, ...]:  # type: ignore[override]
        if self.match.phase in (BEARER_DRAW, PLAY):
            return _FOR_ANY_UNDO + ("nucard.bearer.Deal", "nucard.draws.Draws")
        return _FOR_ANY_UNDO + (self.scoring_screen,)

    @property
    def scoring_screen(self) -> str:
        return "nucard.adding.AddDigits" if self.adds_digits else "nucard.counting.CountCards"

    @property
    def adds_digits(self) -> bool:
        return self.match.placing == ADD_DIGITS

    @property
    def hand_sum(self) -> int:
        return hand_score(ADD_DIGITS, list(self.hand))

    def apply(self, event: bytes) -> None:
        kind, match = event[0], self.match
        if kind == ENTER_DRAW:
            match.enter_draw(event[1], str(event[2]))
            self.cards_drawn = min(self.cards_drawn + 1, self.seats)
        elif kind in (PICK_BEARER, DRAW_BEARER):
            match.pick_bearer(event[1])
        elif kind == DEALT:
            self._require(PLAY)
            self.dealt = True
        elif kind == NOTE_CARD:  # There is one thing to match, so a note replaces the other kind.
            match.note_card(digit_card_at(event[1]))
            match.note_digit(None)
        elif kind in (NOTE_DIGIT, CLEAR_NOTE):
            match.note_digit(str(event[1]) if kind == NOTE_DIGIT else None)
            match.note_card(None)
        elif kind == MAKE_TENDER:
            match.tender(event[1])
        elif kind == DEFEND:
            match.defend(event[1])
        elif kind == WITHDRAW:
            match.withdraw()
        elif kind == WIN:
            match.win()
        elif kind == END_PLAY:
            match.end_play()
        elif kind in (SET_COUNT, ADD_CARD, ERASE_CARD):
            self._count(event)
        elif kind == ENTER_SCORE:
            counted = match.unscored()[:1]
            match.enter_score(event[1], int.from_bytes(event[2:], "big"))
            if event[1] in counted:
                self._clear_hand()
        elif kind == CORRECT:
            match.correct_score(event[1], int.from_bytes(event[2:], "big"))
        else:
            raise ValueError(f"NUCARD has no event {kind}")

    def describe(self, event: bytes, names: list[str]) -> str:
        from .events import describe

        return describe(event, self.match, self.hand, names)

    def places(self) -> list[int | None]:
        """Each seat's place, or None until it is known."""
        match = self.match
        return [place if match.finished or seat in match.winners else None for seat, place in enumerate(match.places())]

    def summary(self, names: list[str]) -> "dict[str, Any]":
        match = self.match
        return {
            "game": "nucard",
            "round": None,
            "condition": None,
            "pivot": None,
            "number": match.number,
            "phase": match.phase,
            "placing": match.placing,
            "bearer": match.bearer,
            "named_digit": match.named_digit,
            "under_captain": match.under_captain,
            "finished": match.finished,
            "players": [
                {"name": names[seat], "rounds": [], "total": match.scores[seat], "place": place}
                for seat, place in enumerate(self.places())
            ],
        }

    def screen(self) -> "Callable[[Table], Screen]":
        match = self.match
        if match.phase == BEARER_DRAW:
            name = "nucard.draws.Draws" if self.cards_drawn else "nucard.bearer.Bearer"
        elif match.phase == PLAY:
            name = "nucard.play.Play" if self.dealt else "nucard.bearer.Deal"
        elif match.phase == TENDER:
            name = "nucard.tender.Tender"
        elif match.phase == SCORING:
            name = self.scoring_screen
        else:
            name = "nucard.standings.Final"
        return screen_class(name)  # type: ignore[no-any-return]

    def menu(self, table: "Table") -> "list[Row]":
        from .menu import menu_rows

        return menu_rows(self, table)

    def _clear_hand(self) -> None:
        """Hands stay near the size that they were dealt, so a count starts there."""
        self.count = self.match.deal_size
        self.hand = ""

    def _count(self, event: bytes) -> None:
        self._require(SCORING)
        if event[0] == SET_COUNT:
            check_range("the count", event[1], 0, PACK_SIZE)
            self.count = event[1]
        elif event[0] == ADD_CARD:
            check_range("a card's digit", event[1], 0, 9)
            check_range("the cards in a hand", len(self.hand) + 1, 1, PACK_SIZE)
            self.hand += DIGITS[event[1]]
        elif self.hand:
            self.hand = self.hand[:-1]
        else:
            raise RuleError("there is no card to erase")

    def _require(self, phase: str) -> None:
        if self.match.phase != phase:
            raise RuleError(f"that needs the phase {phase}, not {self.match.phase}")
