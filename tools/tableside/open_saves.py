"""Working on the saves of the board or flash file that a command names."""

import argparse
import contextlib
import errno
from collections.abc import Iterator

from .errors import Failure
from .saves import Saves
from .simulator.flash import BLOCK_BYTES, BLOCKS, Flash
from .stores import open_store


@contextlib.contextmanager
def open_saves(arguments: argparse.Namespace, to_change: bool = False, must_exist: bool = True) -> Iterator[Saves]:
    """Gives a copy of the saves. It is written back only if `to_change`, and the `with` ends without an error."""
    with open_store(arguments, must_exist) as store:
        before = store.read()
        # A Pico's or a Pico 2's saves may be more than a Pico W's flash holds.
        flash = Flash.holding(before, BLOCKS + sum(len(data) // BLOCK_BYTES + 1 for data in before.values()))
        try:
            saves = Saves(flash)
            yield saves
            if to_change:
                saves.table.save()
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise
            raise Failure("the saves fill the flash, and nothing was changed; back them up, and remove some") from None
        if to_change:
            store.change(before, flash.files())
