"""Bringing the history into step with the table, and making room in it.

The journal saves each game that has ended, changed or left the table before the history gets it, and forgets it
only afterwards. So a power cut or a full flash in between loses nothing, and filing a game twice does no harm.
"""

import struct

from micropython import const

from engine.words import later

from ..keeper.kept import JUST_ENDED, LEFT, UNFILED
from ..keeper.position import Position
from ..storage.chapters import CHAPTERS
from ..storage.history import CORRECTED, IGNORED, REMOVED, REOPENED
from .records import as_ended, open_record, to_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..keeper.keeper import Keeper
    from ..keeper.kept import KeptGame
    from ..storage.history import Record

WARN_AT = const(80)  # Percent.

_NO_SPACE = const(28)
_UNDO_PAGES = const(10)


def file_games(keeper: "Keeper") -> None:
    journal, history = keeper.journal, keeper.history
    if keeper.settings.get("upgrading"):  # It is waiting for room to finish.
        raise OSError(_NO_SPACE)
    pages = len(history.pages())
    waiting: list[bytes] = []
    for entry in journal.unfiled[:]:
        if any([other[:4] == entry[:4] for other in waiting]) or not file_game(keeper, entry):
            waiting.append(entry)
        else:
            journal.unfiled.remove(entry)
            journal.is_unsaved = True
            journal.save()
    if len(waiting) > history.refused:
        keeper.settings.set("fullness", 100)
        keeper.news.notify(
            later("History is full"), later("This game is saved, and waits to be filed. Choose History, Make room.")
        )
    elif len(history.pages()) > pages and measure(keeper) >= WARN_AT:
        keeper.news.notify(
            later("History is filling"),
            later("It is over four fifths full. Export it, then choose History, Make room."),
        )
    history.refused = len(waiting)
    if keeper.clock.has_news:
        _date_games(keeper)


def undo_pages(keeper: "Keeper") -> list[int]:
    """Undo cannot reach a game that is further back than these files. For a while after an import, they are more."""
    more, chapter = keeper.settings.get("undo-files", [0, 0])
    is_recent = abs(keeper.journal.chapter.number - chapter) <= 2 * CHAPTERS
    return keeper.history.pages()[-_UNDO_PAGES - more * is_recent :]


def measure(keeper: "Keeper") -> int:
    """How full the history is, in percent. The setting keeps it once it is worth telling."""
    used = len(keeper.history.pages())
    percent = 100 * used // max(1, used + max(0, keeper.history.spare_blocks()))
    keeper.settings.set("fullness", percent if percent >= WARN_AT else None)
    return percent


def drop(keeper: "Keeper", oldest: int = 0) -> None:
    """Delete this many of the oldest games for good or, without a number, all that were removed."""
    history, previous = keeper.history, -1
    for page in history.pages():
        if oldest > 0:
            kept = history.page(page).stored()
            kept, oldest = kept[oldest:], oldest - len(kept) or -1
        elif not oldest and history.frame(page)[1]:
            kept = [record for record in history.page(page).stored() if not record.flags & REMOVED]
        else:
            previous = page
            continue
        history.write(page, kept)
        if kept and not (previous >= 0 and history.close_up(previous, page)):
            previous = page
    history.refused = 0
    measure(keeper)


def file_game(keeper: "Keeper", entry: bytes) -> bool:
    """Return whether there was room. A game that is filed again keeps its place, its date and its marks.

    While it is unfinished on the table it is hidden. Left that way, it counts as it last ended, unless it has
    completed as many rounds again.
    """
    history, journal, position = keeper.history, keeper.journal, Position(keeper.find_game)
    game_id, stage, minutes, evening = struct.unpack_from(UNFILED, entry)
    has_just_ended = stage == JUST_ENDED
    if game_id == journal.game_id and journal.game and journal.game.match.finished:
        position = journal  # The entry holds the same, and a second copy of the largest game may not fit.
    else:
        position.open(entry, struct.calcsize(UNFILED))
    game, old = position.game, history.find(game_id, undo_pages(keeper))
    is_over = bool(game and game.match.finished and any(game.result().places))
    if not old:
        if not (game and is_over and has_just_ended):
            return True
        record = to_record(game_id, position.seating.line_up, game)
        record.minutes, record.evening = minutes or keeper.clock.date_of(game_id), evening
        return history.append(record)
    before, record = old.pieces(), old
    is_reopened = not is_over and game_id == journal.game_id and stage != LEFT
    if game and not is_reopened and (is_over or _rounds(game) >= max(1, _rounds(open_record(old, keeper.find_game)))):
        record = to_record(game_id, position.seating.line_up, game)
        record.page, record.minutes, record.evening = old.page, old.minutes, old.evening
        record.flags |= old.flags & (IGNORED if has_just_ended else IGNORED | REMOVED)
        if old.flags & CORRECTED:
            keeper.news.notify(
                later("Correction undone"),
                later("The correction in History is undone too. The game is as it was entered."),
            )
    record.flags = record.flags & ~REOPENED | REOPENED * is_reopened
    if record.pieces() != before:
        history.replace(record)
    return True


def _rounds(game: "KeptGame") -> int:
    """How many were completed."""
    result = as_ended(game)
    return len([scores for scores in zip(*result.rounds) if set(scores) != {None}]) if result.finished else 0


def _date_games(keeper: "Keeper") -> None:
    """The time has been learnt, or corrected, so the games of this power-on get their dates."""
    clock, history = keeper.clock, keeper.history

    def date_of(record: "Record") -> int:
        return (clock.date_of(record.id) or record.minutes) if record.evening >= clock.first_evening else 0

    for page in reversed(history.pages()):
        if not history.set_dates(page, date_of):
            break
    clock.has_news = False
