"""The chapters before and after the open one, which only undo and redo read."""

import os

from micropython import const

from . import files
from .chapter import Chapter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .files import Notify

# A ring of file names: the newest chapter takes the oldest one's place.
_CHAPTERS = const(64)
# littlefs gives a file over this size a 4 KB block of its own, so only the latest few of those are kept.
_LARGE_BYTES = const(512)
_LARGE_CHAPTERS = const(12)


class ClosedChapters:
    def __init__(self, folder: str, notify: "Notify") -> None:
        self._folder = folder
        self._notify = notify
        self._unsaved: dict[str, Chapter] = {}

    def put(self, chapter: Chapter) -> None:
        self._unsaved[self._path(chapter.number)] = chapter

    def get(self, number: int) -> Chapter | None:
        path = self._path(number)
        chapter = self._unsaved.get(path) or self._read(path)
        return chapter if chapter and chapter.number == number else None

    def save(self) -> None:
        for path in sorted(self._unsaved):
            old = self._path(self._unsaved[path].number - _LARGE_CHAPTERS)
            if files.exists(old) and os.stat(old)[6] > _LARGE_BYTES:
                os.remove(old)
            files.write(path, *files.framed(0, *self._unsaved[path].pieces()))
            del self._unsaved[path]

    def _path(self, number: int) -> str:
        return f"{self._folder}/{number % _CHAPTERS}"

    def _read(self, path: str) -> Chapter | None:
        try:
            return Chapter.read(path)
        except files.Damaged:
            from .damage import give_up_chapter

            give_up_chapter(self._notify, path)
            return None
