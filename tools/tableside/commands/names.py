"""List or change the roster and the seating.

tableside names --add Zoë "Li Wei"
tableside names --seat Zoë - "Li Wei"     seats 1 to 3, with no name in the second
tableside names --remove Zoë
"""

import argparse

from .. import options
from ..engine.seats import MOST_SEATS
from ..errors import BadInput
from ..saves import open_firmware, open_keeper, report
from ..simulator.flash import Flash
from ..stores import open_store


def configure(parser: argparse.ArgumentParser) -> None:
    for flag, help in (
        ("--add", "to the roster"),
        ("--remove", "from the roster; past games keep the name"),
        ("--seat", "from seat 1 on, adding those that are new; - is no name"),
    ):
        parser.add_argument(flag, nargs="+", action="extend", default=[], metavar="NAME", help=help)
    options.add_store(parser)


def run(arguments: argparse.Namespace) -> int:
    if len(arguments.seat) > MOST_SEATS:
        raise BadInput(f"there are {MOST_SEATS} seats, not {len(arguments.seat)}; put a name with spaces in quotes")
    is_change = arguments.add or arguments.remove or arguments.seat
    with open_store(arguments, must_exist=not is_change) as store:
        before = store.read()
        flash = Flash.holding(before)
        firmware = open_firmware(flash)
        keeper = open_keeper(firmware, report)
        roster = firmware.load("firmware.keeper.roster").Roster(keeper)
        try:
            for name in arguments.remove:
                roster.remove(name)
            for name in arguments.add:
                roster.add(name)
            for seat, name in enumerate(arguments.seat):
                roster.seat(seat, None if name == "-" else name)
        except ValueError as error:
            raise BadInput(f"{name!r}: {error}; nothing was changed") from None
        if is_change:
            keeper.save()
            store.change(before, flash.files())
    for name in roster.names:
        print(f"{name}\tseat {keeper.seating.index(name) + 1}" if name in keeper.seating else name)
    return 0
