"""Bringing the history into step with games that have ended, been corrected, or been reopened by undo.

The journal saves each such game before the history gets it, and forgets it only afterwards. So a power cut or a
full flash in between loses nothing, and filing a game twice does no harm.
"""

import struct

from micropython import const

from ..storage import history_writing
from ..storage.history import REMOVED, REOPENED, History
from .kept import UNFILED
from .position import Position
from .records import to_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .keeper import Keeper

# A game that has just ended is almost always new, and a search of the whole history would hold up the buttons.
_RECENT_PAGES = const(3)
_NO_SPACE = const(28)


def file_games(keeper: "Keeper") -> None:
    journal, history = keeper.journal, History(keeper.notify)
    if keeper.settings.get("seating"):  # upgrading.py leaves this set while it waits for room to finish.
        raise OSError(_NO_SPACE)
    while journal.unfiled:
        entry = journal.unfiled[0]
        game_id, has_just_ended, minutes, evening = struct.unpack_from(UNFILED, entry)
        position = Position(keeper.find_game)
        position.open(entry, struct.calcsize(UNFILED))
        file_game(history, position, has_just_ended, minutes, evening)
        journal.unfiled.pop(0)
        journal.is_unsaved = True
        journal.save()


def file_game(history: History, position: Position, has_just_ended: bool, minutes: int, evening: int) -> None:
    """Add the game to the history, or replace its record, which then keeps its place and its date.

    A game that was removed from the history stays removed, unless it has just ended again.
    """
    game = position.game
    if not game:
        return
    summary = game.summary([""] * game.seats)
    record, pieces = to_record(position.game_id, game.code, position.seating.line_up, summary)
    record.minutes, record.evening = minutes, evening
    pages = history.pages()
    for page in reversed(pages[-_RECENT_PAGES:] if has_just_ended else pages):
        old = history.find(page, record.id)
        if old:
            record.page, record.minutes, record.evening = page, old.minutes, old.evening
            record.flags |= 0 if has_just_ended else old.flags & REMOVED
            history_writing.replace(history, record, pieces)
            return
    if has_just_ended or not record.flags & REOPENED:
        history_writing.append(history, record, pieces)
