"""Ask the referee whether a play, a chain or a tender is legal.

Exits 0 if it is, 1 if it is not, and 2 if something is not a card.
"""

import argparse
import sys

from .. import engines
from ..engine.errors import RuleError
from ..errors import BadInput

_LAYOUT = argparse.RawDescriptionHelpFormatter


def configure(parser: argparse.ArgumentParser) -> None:
    """A game offers its referee with a questions.py that has a SUMMARY, EXAMPLES and QUESTIONS.

    A question is its name, its help, a function of the cards and options that gives a Ruling, and argparse's
    keywords for each option. An optional `caution(cards, options)` may give a warning to print.
    """
    modules = {name: engines.load(name, "questions") for name in engines.games_with("questions")}
    parser.epilog = "\n".join(module.EXAMPLES for module in modules.values())
    games = parser.add_subparsers(required=True, metavar="GAME")
    for name, module in modules.items():
        game = games.add_parser(name, help=module.SUMMARY, epilog=module.EXAMPLES, formatter_class=_LAYOUT)
        questions = game.add_subparsers(required=True, metavar="QUESTION")
        for asked, about, rule, options in module.QUESTIONS:
            question = questions.add_parser(asked, help=about, epilog=module.EXAMPLES, formatter_class=_LAYOUT)
            question.add_argument("cards", nargs="+", metavar="CARD", help="separated by spaces or commas")
            for option, keywords in options.items():
                question.add_argument(f"--{option}", **keywords)
            question.set_defaults(rule=rule, options=options, caution=getattr(module, "caution", None))


def run(arguments: argparse.Namespace) -> int:
    cards = " ".join(arguments.cards).replace(",", " ").split()
    if not cards:
        raise BadInput("no cards were given: list them, separated by spaces or commas")
    options = {option: getattr(arguments, option) for option in arguments.options}
    try:
        ruling = arguments.rule(cards, **options)
    except RuleError as error:
        raise BadInput(str(error)) from error
    if caution := arguments.caution and arguments.caution(cards, options):
        print(f"tableside: {caution}", file=sys.stderr)
    print(f"{'legal' if ruling else 'illegal'}: {ruling.reason}")
    if ruling.house_rule:
        print(f"tableside: by a house rule: {ruling.house_rule}", file=sys.stderr)
    return 0 if ruling else 1
