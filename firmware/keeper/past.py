"""Past games in the public JSON shape, under the names that people have now."""

from ..storage import files
from ..storage.history import GAMES_A_PAGE, HIDDEN, History
from .dates import to_text
from .keeper import names_of
from .records import to_summary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ..storage.history import Record
    from .keeper import Keeper


class Past:
    """The history may change between two games of an iteration. The games that remain still come once each."""

    def __init__(self, keeper: "Keeper") -> None:
        self._keeper = keeper
        self.history = History(keeper.notify)

    def __len__(self) -> int:
        return sum([self._count(page) for page in self.history.pages()])

    def records(self, newest_first: bool = False, skip: int = 0) -> "Iterator[Record]":
        pages = self.history.pages()
        for page in reversed(pages) if newest_first else pages:
            count = self._count(page) if skip else 0
            if skip and skip >= count:
                skip -= count
                continue
            records = [record for record in self.history.records(page) if not record.flags & HIDDEN]
            if newest_first:
                records.reverse()
            yield from records[skip:]
            skip = 0

    def games(self, newest_first: bool = False, skip: int = 0) -> "Iterator[dict[str, Any]]":
        for record in self.records(newest_first, skip):
            game = self.game(record)
            if game:
                yield game

    def game(self, record: "Record") -> "dict[str, Any] | None":
        """With its `id` and `date`. None if its file turns out to be nonsense, and is set aside."""
        try:
            game = to_summary(record, self.history.pieces(record), self.names(record)[0])
        except OSError:
            return None
        except (ValueError, TypeError, KeyError, RuntimeError):
            self.history.give_up(record.page)
            return None
        game["date"] = to_text(record.minutes)
        return game

    def names(self, record: "Record") -> tuple[list[str], list[str]]:
        """Each seat's whole name, and its screen name."""
        return names_of(self._keeper.persons(line_up_of(record)))

    def find(self, game_id: str) -> "Record":
        """Removed games too. Raises ValueError."""
        for page in reversed(self.history.pages()):
            for record in self.history.records(page):
                if record.id.hex() == game_id:
                    return record
        raise ValueError(f"no past game has the id {game_id}")

    def _count(self, page: int) -> int:
        try:
            version, count = self.history.frame(page)
        except OSError:
            return 0
        return count if version == files.VERSION and count <= GAMES_A_PAGE else len(self.history.records(page))


def line_up_of(record: "Record") -> list[int]:
    return [record.players[at] for at in range(0, len(record.players), 3)]
