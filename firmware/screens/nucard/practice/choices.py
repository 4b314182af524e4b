"""NUCARD's choices: a card to play; or # and a digit; or an authority card, with whom, and which cards."""

from micropython import const

from engine.nucard import moves
from engine.nucard.bots import BOTS
from engine.nucard.cards import CAPTAIN, CHANGE, DIGITS, HASH
from engine.nucard.dealt import DealtGame
from engine.nucard.moves import Move
from engine.nucard.referee import compare, rule_play

from ....ui.canvas import CENTRED, TOP, WIDTH, Canvas
from ....ui.cards import draw_cards
from ....ui.fonts import ARROW, BOLD, TINY
from ...practice.rules import GOES_ON, NAMES, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.nucard.view import View

    from ...practice.rules import Choice

_POOL = const("Pool")
_KINDS = {CAPTAIN: moves.GIVE, CHANGE: moves.SWAP}
_NOTES_X = const(24)


class _Nucard(Rules):
    dealt_game = DealtGame
    move = Move
    bots = BOTS

    def is_scored(self, dealt: DealtGame) -> bool:
        return dealt.finished

    def choices(self, view: "View", path: list[str]) -> "list[Choice]":
        if path == [HASH]:
            return [(digit, Move(moves.PLAY, path, None, digit)) for digit in DIGITS]
        if len(path) == 1:
            targets = [move.target for move in moves.moves_with(view, path[0])]
            return [(_whom(target), GOES_ON) for target in view.opponents + [None] if target in targets]
        if path:
            return _moving_choices(view, path)
        words: list[Choice] = [(_word(move), move) for move in moves.cardless_moves(view)]
        if view.challenger is not None:
            return words[::-1]
        return [(card, _first_step(view, card)) for card in sorted(view.hand)] + words

    def prompt(self, view: "View", path: list[str]) -> str:
        if view.challenger is not None:
            gift = f"gives you {view.gift_size}"
            return f"{NAMES[view.challenger]} {gift if view.gift_size else 'tenders!'}"
        if len(path) == 1:
            return "Name a digit" if path == [HASH] else "Give to whom?" if path == [CAPTAIN] else "Swap with?"
        return "Which cards?" if path else view.number

    def refusal(self, view: "View", path: list[str], card: str) -> str:
        ruling = rule_play(view.to_match, card)
        return "it needs another card to go with it" if ruling else ruling.reason

    def draw_table(self, canvas: Canvas, view: "View", path: list[str]) -> None:
        if len(path) > 2:
            draw_cards(canvas, _moved(path[0], path[2:], path[1]))
            return
        canvas.pill(0, TOP, 19, 11)
        canvas.text(view.to_match, 10, TOP + 2, BOLD, CENTRED, False)
        missing, spare, hashes = compare(view.number, view.hand)
        short = len(missing) - hashes  # Each # stands for any one of the missing digits.
        need = "" if short <= 0 else (f"ANY {short} OF: " if hashes else "") + " ".join(missing)
        spares = " ".join(sorted([card[0] for card in spare]) + [HASH] * -short)
        for y, word, digits in ((TOP, "NEED", need), (TOP + 6, "SPARE", spares)):
            canvas.text(word, _NOTES_X, y, TINY)
            canvas.text(TINY.start(digits or "-", WIDTH - _NOTES_X - 24), _NOTES_X + 24, y, TINY)

    def show_move(self, view: "View", move: Move, is_own: bool) -> tuple[str, str]:
        kind, count = move.kind, len(move.cards)
        if kind in (moves.GIVE, moves.SWAP):
            card = CAPTAIN if kind == moves.GIVE else CHANGE
            words = f"{kind} {count} card{'s' * (count > 1)}"
            return _moved(card, list(move.cards) if is_own else [""] * count, _whom(move.target)), words
        if kind == moves.PLAY:
            words = f"play #, naming {move.digit}" if move.digit else "play a card"
            return f"({view.to_match}) {ARROW} [{move.cards[0]}]", words
        if kind == moves.DRAW:
            return "[]", "draw a card"
        if kind == moves.TENDER:
            return f"[{view.number}]", "tender!"
        against = "the Captain" if view.gift_size else "the tender"
        if kind == moves.DEFEND:
            return f"[{moves.defence(view.gift_size)}]", "cancel " + against
        return "no~defence", "allow " + against


def _word(move: Move) -> str:
    return move.kind[0].upper() + move.kind[1:]


def _whom(target: int | None) -> str:
    return _POOL if target is None else NAMES[target]


def _moved(authority: str, cards: list[str], whom: str) -> str:
    return f"({authority}) " + " ".join([f"[{card}]" for card in cards]) + f" {ARROW} {whom}"


def _first_step(view: "View", card: str) -> "Any":
    for move in moves.moves_with(view, card):
        return GOES_ON if card in (HASH, CAPTAIN, CHANGE) else move
    return None


def _moving_choices(view: "View", path: list[str]) -> "list[Choice]":
    move = Move(_KINDS[path[0]], path[2:], None if path[1] == _POOL else NAMES.index(path[1]))
    hand = sorted(view.hand)
    for card in path[:1] + path[2:]:
        hand.remove(card)
    more: list[Choice] = [(card, GOES_ON) for card in hand] if moves.legal_moves(view, move) else []
    return more + [(_word(move), move)] if move.cards else more


RULES = _Nucard()
