"""Runs inside the device, on either runtime, and tells the host what was asked of it. It judges nothing.

Each report is a call of `link.witness`. It keeps nothing, since on MicroPython it shares the firmware's heap.
"""

import sys
from binascii import crc32

import link

from firmware import parts
from firmware.app import App


def mark_of(journal):
    """What tells one state of the journal from another, in the heap and on flash."""
    return [journal.chapter.number, journal.done, crc32(b"".join(journal.chapter.events)) >> 2]


def watch_the_journal(keeper):
    journal = keeper.journal
    apply, undo, redo = journal.apply, journal.undo, journal.redo

    def tell(what, *details):
        game = journal.outline
        link.witness(what, mark_of(journal), game.match.finished if game else None, *details)

    def watched_apply(event, merge=False):
        before, names = (journal.chapter.number, journal.done), keeper.names
        apply(event, merge)
        game = journal.outline
        if event[0]:
            tell("applied", event.hex(), before != (journal.chapter.number, journal.done), names)
        else:
            name = getattr(game.match, "name", "")
            tell("started", journal.game_id.hex(), game.code, name, journal.seating.line_up[: game.seats])

    def moving(what, move):
        def watched():
            before = (journal.chapter.number, journal.done)
            try:
                return move()
            finally:  # It may have moved, and then found no memory for the replay.
                if before != (journal.chapter.number, journal.done) and (what == "undone" or journal.done):
                    tell(what)

        return watched

    journal.apply, journal.undo, journal.redo = watched_apply, moving("undone", undo), moving("redone", redo)


def watch_the_screen(controls, navigator, view):
    read, draw = controls.read, view.draw

    def watched_read():
        intents = read()
        if intents:
            link.witness("pressed")
        return intents

    def watched_draw():
        draw()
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


def tell_name(registrar, name, person, arguments):
    link.witness("named", person.number, person.name, name == "rename")


def tell_mend(game, name, outcome, arguments):
    link.witness("mended", game.record.id.hex(), name, arguments)


class WatchfulSys:
    """Parts are forgotten and loaded again, and their classes with them. parts.py looks at `modules` after each load.

    Wrapping the import itself would add to the deepest stack that the firmware has.
    """

    watched = (
        ("firmware.keeper.naming", "Registrar", ("add", "rename"), tell_name),
        ("firmware.keeper.mending", "PastGame", ("set_removed", "give_seat", "set_score"), tell_mend),
    )

    @property
    def modules(self):
        for module, class_name, methods, tell in self.watched:
            kind = getattr(sys.modules.get(module), class_name, None)
            if kind and not hasattr(kind, "is_watched"):
                kind.is_watched = True
                for method in methods:
                    follow(kind, method, tell)
        return sys.modules


def make_and_watch(app, board, make=App.__init__):
    make(app, board)
    watch_the_journal(app._keeper)
    watch_the_screen(app._device.controls, app._navigator, app._painter)


parts.sys = WatchfulSys()
App.__init__ = make_and_watch
