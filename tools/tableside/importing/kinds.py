"""Which game a file means by a title, and how that game is won."""

import contextlib
import functools
import unicodedata
import zlib
from dataclasses import dataclass
from typing import Any

from ..engine.result import POINTS, Result
from ..presets import presets_of
from ..saves import Saves
from ..translating import catalogues
from .played import Played

OWN = "own"  # A table's own game is called "own-" and its title.

_LONGEST_NAME = 40  # The history holds a game's name and title to the rules for a person's.


@dataclass
class Kind:
    """`highest_wins` is None if that is not known. A game that goes `by_place` may give its winner no score."""

    name: str
    title: str
    code: int
    highest_wins: bool | None = None
    by_place: bool = False
    is_on_the_home_screen: bool = False

    def result(self, rounds: Any, totals: Any, places: Any, highest_wins: bool, marks: Any = None) -> Result:
        details = {"game": self.name, "imported": True} | ({} if self.is_on_the_home_screen else {"title": self.title})
        return Result(rounds, totals, places, True, highest_wins, "score" if self.by_place else POINTS, details, marks)


class Kinds:
    """The games that the device offers, and those that are in its history."""

    def __init__(self, saves: Saves, history: list[Played]) -> None:
        self._games, self._by_name = saves.module("games"), dict[str, Kind]()
        self._tidy, self.own_code = saves.module("keeper.spelling").tidy, 0
        for code, title in self._games.scored_games():
            titles = self._games.declared_by(code, "PUBLIC_NAMES")
            for name, shown in (titles or {self._games.public_name(title): title}).items():
                if name == OWN:
                    self.own_code = code
                else:
                    self._by_name[name] = self._offered(Kind(name, shown, code, is_on_the_home_screen=not titles))
        flags = saves.module("storage.history")
        for played in reversed(history):
            title, by_place = played.result.details.get("title"), bool(played.record.flags & flags.BY_PLACE)
            kind = Kind(played.game, title or played.game, played.code, None, by_place, not title)
            kind = self._by_name.setdefault(played.game, kind)
            if kind.highest_wins is None and len(set(played.result.totals) - {None}) > 1:
                kind.highest_wins = bool(played.record.flags & flags.HIGHEST_WINS)
        self._by_spelling: dict[str, Kind] = {}
        for kind in self._by_name.values():
            self._add(kind)

    def known(self, title: str) -> Kind | None:
        """By its title in any language or its name in the export, whatever the letter case, spaces and punctuation."""
        return self._by_name.get(title) or self._by_spelling.get(plain(title)) or self._by_spelling.get(english(title))

    def called(self, title: str) -> Kind:
        """A game that is not known becomes one of the table's own. Raises ValueError for what can be no title."""
        return self.named(title) if title.startswith(f"{OWN}-") else self.known(title) or self.own(title)

    def named(self, name: str) -> Kind:
        """As `called`, for a name as our export gives it, which stays as it is even if the game is new here."""
        if name != name.lower() or " " in name:
            return self.known(name) or self.own(name)
        title = _title_for(name.removeprefix(f"{OWN}-") or name)
        return self._by_name.get(name) or self._add(Kind(self._tidy(name), title, self.own_code))

    def own(self, title: str) -> Kind:
        name = own_name(title)
        return self._by_name.get(name) or self._add(
            Kind(self._tidy(name), self._tidy(title[:_LONGEST_NAME]), self.own_code)
        )

    def _add(self, kind: Kind) -> Kind:
        self._by_name[kind.name] = kind
        for spelling in (kind.name, kind.title):
            self._by_spelling.setdefault(plain(spelling), kind)
        return kind

    def _offered(self, kind: Kind) -> Kind:
        with contextlib.suppress(
            ValueError, LookupError, AttributeError, NotImplementedError
        ):  # Phones cannot start it.
            result = self._games.game_class(kind.code).new({"game": kind.name, "seats": 2}).result()
            kind.highest_wins, kind.by_place = result.highest_wins, result.unit != POINTS
        return kind


def own_name(title: str) -> str:
    """As the score pad names it. One that is too long ends in a checksum, so that it stays apart from its sequels."""
    name = "-".join([OWN, *title.lower().split()])
    if len(name) <= _LONGEST_NAME:
        return name
    return f"{name[: _LONGEST_NAME - 9]}-{zlib.crc32(name.encode(errors='replace')):08x}"


def plain(text: str) -> str:
    """Only its letters and digits, in one case, unless it has none."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold())) or text.strip()


def english(title: str) -> str:
    """Made `plain`, and put into English if it is what a screen in another language calls a game."""
    return _english_titles().get(plain(title), plain(title))


@functools.cache
def _english_titles() -> dict[str, str]:
    """The score pad's titles by their translations, all made `plain`."""
    titles = [preset["title"] for preset in presets_of("score_pad")]
    languages = map(catalogues.read, catalogues.paths().values())
    return {plain(str(it[title].string)): plain(title) for it in languages for title in titles if title in it}


def _title_for(name: str) -> str:
    words = name.replace("-", " ").strip() or name
    return words[:1].upper() + words[1:]
