"""Asking for a ruling on a play or a tender. It never changes the game.

Referee                   less: up    more: down    next: choose
CheckPlay, CheckTender    as for any strip, and action: check
"""

from micropython import const

from engine.nucard.cards import AUTHORITY, CAPTAIN, CHANGE, DEFENDING, DIGITS, HASH, LETTERS, PACK_SIZE
from engine.nucard.referee import rule_play, rule_tender

from ...ui.fonts import ARROW, ELLIPSIS
from ...ui.lists import ListScreen
from ...ui.strip import Entry
from ..verdict import verdict
from .game import match_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.lists import Row
    from ...ui.screen import Go

# A key is one character, so these stand for the cards that have names. ELLIPSIS leads to them.
_NAMED = {"m": CHANGE, "d": DEFENDING, "c": CAPTAIN}
_MOST_SHOWN = const(15)


class Referee(ListScreen):
    def header(self) -> tuple[str, str]:
        return "Referee", "Is it legal?"

    def rows(self) -> "list[Row]":
        return [("A play", "", lambda: CheckPlay(self.table)), ("A tender", "", lambda: CheckTender(self.table))]


class CheckPlay(Entry):
    """The top card; if that is an authority card, what there is to match; and the card played."""

    finish_label = "Check"
    faces = {"m": "Change", "d": "Defend", "c": "Captain"}

    def header(self) -> tuple[str, str]:
        return "A play", "Referee"

    def wanted(self) -> str:
        cards, begun = self._read()
        if len(cards) == _cards_needed(cards):
            return ""
        if begun:
            return "mdc" if begun == ELLIPSIS else LETTERS
        return DIGITS if _is_covered(cards) else DIGITS + HASH + ELLIPSIS

    def picture(self) -> str:
        cards, begun = self._read()
        shown = [f"[{card}]" for card in cards]
        if len(cards) < _cards_needed(cards):
            shown.append("(_)" if cards == [HASH] else "(" + (begun.strip(ELLIPSIS) + "__")[:2] + ")")
        if _cards_needed(cards) == 3:
            shown.insert(1, "=" if cards[0] == HASH else "on")
        played = 2 * _cards_needed(cards) - 3
        return " ".join(shown[:played] + [ARROW] + shown[played:])

    def prompt(self) -> str:
        cards, begun = self._read()
        if begun:
            return "Which authority card?" if begun == ELLIPSIS else "And its letter?"
        if _is_covered(cards):
            return "The digit named for it" if cards[0] == HASH else "The last digit card beneath"
        return "The card played" if cards else "First, the top card"

    def finish(self) -> "Go":
        cards, _ = self._read()
        return verdict(self.table, rule_play(cards[0], cards[-1], cards[1] if len(cards) == 3 else None))

    def _read(self) -> tuple[list[str], str]:
        """The whole cards entered, and the first key of the next."""
        cards: list[str] = []
        begun = ""
        for key in self.typed:
            if begun:
                cards.append(_NAMED.get(key, begun + key))
                begun = ""
            elif key == HASH or cards == [HASH]:
                cards.append(key)
            else:
                begun = key
        return cards, begun


def _cards_needed(cards: list[str]) -> int:
    return 3 if cards and cards[0] in AUTHORITY else 2


def _is_covered(cards: list[str]) -> bool:
    """Whether an authority card is on top, and what it covers has yet to be entered."""
    return len(cards) == 1 and cards[0] in AUTHORITY


class CheckTender(Entry):
    """Letters and the other authority cards do not count in a tender, so a card is one key."""

    finish_label = "Check"

    def header(self) -> tuple[str, str]:
        return "A tender", f"cards: {len(self.typed)}/{len(match_at(self.table).number)}"

    def wanted(self) -> str:
        return DIGITS + HASH if len(self.typed) < PACK_SIZE else ""

    def can_finish(self) -> bool:
        return bool(self.typed)

    def picture(self) -> str:
        return "(" + (ELLIPSIS if len(self.typed) > _MOST_SHOWN else "") + self.typed[-_MOST_SHOWN:] + "_)"

    def prompt(self) -> str:
        return "Each digit card and # in hand"

    def finish(self) -> "Go":
        match = match_at(self.table)
        return verdict(self.table, rule_tender(match.number, list(self.typed), match.spares_allowed))
