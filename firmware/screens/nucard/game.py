"""A tracked match and a half-counted hand, as events that the journal can keep."""

from engine.errors import RuleError, check_range
from engine.nucard.cards import CARDS, DIGITS, PACK_SIZE, card_at
from engine.nucard.match import ADD_DIGITS, BEARER_DRAW, PLAY, SCORING, TENDER, Match, hand_score

from ...games import Game
from ...ui.screen import TO_GAME, screen_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go, Screen

# Events: the kind, then its arguments, a byte each. A card is its index in CARDS.
ENTER_DRAW = 1  # seat, digit
PICK_BEARER = 2  # seat
DRAW_BEARER = 3  # seat, card: how the device's draw came out
DEALT = 4
NOTE_DIGIT = 5  # digit
NOTE_CARD = 6  # card
CLEAR_NOTE = 7
MAKE_TENDER = 8  # seat
DEFEND = 9  # seat
WITHDRAW = 10
WIN = 11
END_PLAY = 12
SET_COUNT = 13  # cards
ADD_CARD = 14  # digit
ERASE_CARD = 15
ENTER_SCORE = 16  # seat, the score's high byte, its low byte
CORRECT = 17  # as ENTER_SCORE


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
            return "nucard.play.Play", "nucard.tender.Tender", "nucard.bearer.Deal", "nucard.draws.Draws"
        return "nucard.play.Play", "nucard.tender.Tender", self.scoring_screen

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
            match.note_card(card_at(event[1]))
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
            match.enter_score(event[1], _score(event))
            if event[1] in counted:
                self._clear_hand()
        elif kind == CORRECT:
            match.correct_score(event[1], _score(event))
        else:
            raise ValueError(f"NUCARD has no event {kind}")

    def describe(self, event: bytes, names: list[str]) -> str:
        kind, match = event[0], self.match
        if kind == ENTER_DRAW:
            return f"{names[event[1]]} drew {event[2]}"
        if kind in (PICK_BEARER, DRAW_BEARER):
            return f"{names[event[1]]} {'picked' if kind == PICK_BEARER else 'drawn'} as bearer"
        if kind == NOTE_DIGIT:
            return f"Note: # is {event[1]}"
        if kind == NOTE_CARD:
            return f"Note: match {CARDS[event[1]]}"
        if kind in (MAKE_TENDER, DEFEND):
            return f"{names[event[1]]} {'defended' if kind == DEFEND else 'tendered'}"
        if kind in (WITHDRAW, WIN):
            return f"{names[match.tenderer or 0]} {'won' if kind == WIN else 'withdrew'}"
        if kind == SET_COUNT:
            return f"{names[match.unscored()[0]]}: count set to {event[1]}"
        if kind == ADD_CARD:
            return f"{names[match.unscored()[0]]}: {event[1]} added"
        if kind == ERASE_CARD:
            return f"{names[match.unscored()[0]]}: {self.hand[-1]} erased"
        if kind in (ENTER_SCORE, CORRECT):
            return f"{names[event[1]]} {'set to' if kind == CORRECT else 'scored'} {_score(event)}"
        return {DEALT: "Start of play", CLEAR_NOTE: "Note cleared", END_PLAY: "End of play"}[kind]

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
        from ...ui.lists import opens

        def end_play() -> "Go":
            table.apply(bytes((END_PLAY,)))
            return TO_GAME

        match = self.match
        rows = [opens(table, "Referee", "nucard.referee.Referee"), opens(table, "Help", "nucard.help.Help")]
        if match.winners and not match.finished:
            rows.append(opens(table, "Places so far", "nucard.standings.Standings"))
        if match.scores.count(None) < self.seats:
            rows.append(opens(table, "Correct a score", "nucard.counting.Scores"))
        if match.phase == PLAY and self.dealt:
            rows.append(("Stop and score", "", end_play))
        return rows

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


def score_event(kind: int, seat: int, score: int) -> bytes:
    """ENTER_SCORE or CORRECT."""
    return bytes((kind, seat, score >> 8, score & 255))


def _score(event: bytes) -> int:
    return event[2] << 8 | event[3]
