"""Runs inside the device, on either runtime, and tells the host what was asked of it. It judges nothing.

Each report is a call of `link.witness`. It keeps nothing, since on MicroPython it shares the firmware's heap.
"""

from binascii import crc32

import link

from firmware.app import App
from firmware.history.past import PastGame
from firmware.keeper.roster import Roster


def mark_of(journal):
    """What tells one state of the journal from another, in the heap and on flash."""
    return [journal.chapter.number, journal.done, crc32(b"".join(journal.chapter.events)) >> 2]


def watch_the_journal(table):
    journal = table.keeper.journal
    apply, undo, redo = journal.apply, journal.undo, journal.redo

    def tell(what, *details):
        game = journal.game
        link.witness(what, mark_of(journal), game.match.finished if game else None, *details)

    def watched_apply(event, merge=False):
        before, names = (journal.chapter.number, journal.done), table.names
        apply(event, merge)
        game = journal.game
        if event[0]:
            tell("applied", event.hex(), before != (journal.chapter.number, journal.done), names)
        else:
            options = game.options() if hasattr(game.match, "scoring") else {}
            tell("started", journal.game_id.hex(), game.code, options, journal.seating.line_up[: game.seats])

    def moving(what, move):
        def watched():
            before = (journal.chapter.number, journal.done)
            outcome = move()
            if before != (journal.chapter.number, journal.done) and (what == "undone" or journal.done):
                tell(what)
            return outcome

        return watched

    journal.apply, journal.undo, journal.redo = watched_apply, moving("undone", undo), moving("redone", redo)


def watch_the_screen(controls, navigator, view):
    read, draw = controls.read, view.draw

    def watched_read():
        intents = read()
        if intents:
            link.witness("pressed")
        return intents

    def watched_draw(is_whole):
        draw(is_whole)
        screen = navigator.stack[-1]
        row = screen.rows()[screen.cursor][0] if hasattr(screen, "row_height") else None
        corner = "" if screen.covers_header else screen.header()[1]
        link.witness("drawn", type(screen).__module__, type(screen).__name__, corner, row)

    controls.read, view.draw = watched_read, watched_draw


def follow(kind, name, tell):
    method = getattr(kind, name)

    def watched(own, *arguments):
        outcome = method(own, *arguments)
        tell(own, name, outcome, arguments)
        return outcome

    setattr(kind, name, watched)


def tell_name(roster, name, person, arguments):
    link.witness("named", person.number, person.name, name == "rename")


def tell_mend(game, name, outcome, arguments):
    link.witness("mended", game.record.id.hex(), name, arguments)


def make_and_watch(app, *arguments, make=App.__init__):
    make(app, *arguments)
    watch_the_journal(app._table)
    watch_the_screen(app._device.controls, app._navigator, app._painter)


for name in ("add", "rename"):
    follow(Roster, name, tell_name)
for name in ("set_removed", "give_seat", "set_score"):
    follow(PastGame, name, tell_mend)
App.__init__ = make_and_watch
