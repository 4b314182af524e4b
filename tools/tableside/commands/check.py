"""Ask the referee whether a play, a chain or a tender is legal.

Exits 0 if it is, 1 if it is not, and 2 if something is not a card.
"""

import argparse
import re
import sys
from collections.abc import Callable

from ..engine.errors import RuleError
from ..engine.nucard import cards as nucard_cards
from ..engine.nucard import referee as nucard
from ..engine.nucard.spelling import parse_card
from ..engine.number_chain import referee as number_chain
from ..engine.number_chain.match import PIVOT, RELAY
from ..engine.ruling import Ruling
from ..errors import BadInput

_CHAIN_HELP = """\
A Number Chain card is two digits. Type x for a wild's ?, which a shell may expand.
  tableside check number-chain play --floor 83 --condition pivot 33 37
  tableside check number-chain play --floor 81 --condition relay 12,2x,45
  tableside check number-chain chain 19 2x 21
"""
_NUCARD_HELP = """\
A NUCARD card is a digit and a letter, or hash, change, defending or captain.
Type hash for #: a shell drops an unquoted # and the rest of the line.
  tableside check nucard play --top 5A 5C
  tableside check nucard play --top captain --beneath 5A 7A
  tableside check nucard play --top hash --named 7 7D
  tableside check nucard tender --number 08031234567 0A 8B hash 3A 1C 2D 3B 4A 5A 6C 7D
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"{_CHAIN_HELP}\n{_NUCARD_HELP}"
    games = parser.add_subparsers(required=True, metavar="GAME")

    add = _add_game(games, "number-chain", "a play or a chain", _CHAIN_HELP)
    play = add("play", "cards laid on the floor, in order", _rule_chain_play)
    play.add_argument("--floor", required=True, metavar="CARD", help="the floor card")
    play.add_argument(
        "--condition", type=str.lower, choices=(PIVOT, RELAY), default=PIVOT, help="the tile (default: pivot)"
    )
    add("chain", "three consecutive numbers, in any order", _rule_chain)

    add = _add_game(games, "nucard", "a play or a tender", _NUCARD_HELP)
    play = add("play", "one card laid on the playground", _rule_nucard_play)
    play.add_argument("--top", required=True, metavar="CARD", help="the playground's top card")
    under = play.add_mutually_exclusive_group()
    under.add_argument("--beneath", metavar="CARD", help="the last digit card under a Captain or Make a Change")
    under.add_argument("--named", metavar="DIGIT", choices=list(nucard_cards.DIGITS), help="the digit named for a #")
    tender = add("tender", "a whole hand, offered as the number; letters may be left off", _rule_tender)
    tender.add_argument("--number", required=True, help="the NUCARD number, with its leading zeros")
    tender.add_argument("--spares", action="store_true", help="allow cards that the number does not need")


def run(arguments: argparse.Namespace) -> int:
    try:
        ruling = arguments.rule(arguments, _split(arguments.cards))
    except RuleError as error:
        raise BadInput(str(error)) from error
    print(f"{'legal' if ruling else 'illegal'}: {ruling.reason}")
    return 0 if ruling else 1


def _add_game(
    games: "argparse._SubParsersAction[argparse.ArgumentParser]", game: str, summary: str, examples: str
) -> Callable[..., argparse.ArgumentParser]:
    """Returns a function that adds one of the game's questions."""
    layout = argparse.RawDescriptionHelpFormatter
    parser = games.add_parser(game, help=summary, epilog=examples, formatter_class=layout)
    questions = parser.add_subparsers(required=True, metavar="QUESTION")

    def add(name: str, about: str, rule: Callable[..., Ruling]) -> argparse.ArgumentParser:
        question = questions.add_parser(name, help=about, epilog=examples, formatter_class=layout)
        question.add_argument("cards", nargs="+", metavar="CARD", help="separated by spaces or commas")
        question.set_defaults(rule=rule)
        return question

    return add


def _split(words: list[str]) -> list[str]:
    text = re.sub(r"(?i)\bmake\s+a\s+change\b", "change", " ".join(words))
    cards = text.replace(",", " ").split()
    if not cards:
        raise BadInput("no cards were given: list them, separated by spaces or commas")
    return cards


def _rule_chain_play(arguments: argparse.Namespace, cards: list[str]) -> Ruling:
    return number_chain.rule_play(arguments.floor.strip(), arguments.condition, cards)


def _rule_chain(_arguments: argparse.Namespace, cards: list[str]) -> Ruling:
    return number_chain.rule_chain(cards)


def _rule_nucard_play(arguments: argparse.Namespace, texts: list[str]) -> Ruling:
    top = parse_card(arguments.top)
    cards = [parse_card(text) for text in texts]
    to_match = arguments.named if arguments.beneath is None else parse_card(arguments.beneath)
    if to_match and top not in nucard_cards.AUTHORITY:
        raise BadInput(f"{top} is itself the card to match: leave out --beneath and --named")
    if len(cards) > 1:
        return Ruling(False, f"a turn plays one card, not {len(cards)}")
    try:
        return nucard.rule_play(top, cards[0], to_match)
    except RuleError as error:
        raise BadInput(f"{error}, with {'--named' if top == nucard_cards.HASH else '--beneath'}") from error


def _rule_tender(arguments: argparse.Namespace, texts: list[str]) -> Ruling:
    cards = [parse_card(text, bare=True) for text in texts]
    ruling = nucard.rule_tender(arguments.number, cards, arguments.spares)
    if len(cards) < len(arguments.number) and nucard_cards.HASH not in cards:
        print("tableside: fewer cards than digits; if the shell dropped a #, type it as hash", file=sys.stderr)
    return ruling
