"""Names cut to a width, and still distinct."""

from .fonts import SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..keeper.keeper import Keeper


class Tags:
    """The names of whoever is playing. It remembers each width, because cutting takes a few milliseconds."""

    def __init__(self, keeper: "Keeper") -> None:
        self._keeper = keeper
        self._names: list[str] = []
        self._by_width: dict[int, list[str]] = {}

    def within(self, width: int) -> list[str]:
        """Each seat's name, at most `width` pixels wide in the small font."""
        names = self._keeper.screen_names
        if names != self._names:
            self._names, self._by_width = names, {}
        if width not in self._by_width:
            self._by_width[width] = shorten(names, width)
        return self._by_width[width]


def shorten(names: list[str], width: int) -> list[str]:
    """Names that would look alike end in a surname's initial, else their last letters, else their position."""
    tags = [_cut(name, "", width) for name in names]
    lower = [tag.lower() for tag in tags]
    alike = [at for at, tag in enumerate(lower) if lower.count(tag) > 1]
    for ending in (_initial, _last_letters, _position) if alike else ():
        for at in alike:
            tags[at] = _cut(names[at].split()[0], ending(names[at], at), width)
        if len({tag.lower() for tag in tags}) == len(tags) and max(map(SMALL.width, tags)) <= width:
            return tags
    return [_cut(name, _position(name, at), width) for at, name in enumerate(names)] if alike else tags


def _initial(name: str, at: int) -> str:
    return " " + name.split()[-1][0] if " " in name else ""


def _last_letters(name: str, at: int) -> str:
    return "." + name[-2:] if len(name) > 4 else ""


def _position(name: str, at: int) -> str:
    return f".{at + 1}"


def _cut(name: str, ending: str, width: int) -> str:
    """A name that is cut shows it: by its ending, or by a full stop, which is narrower than an ellipsis."""
    if not ending and SMALL.width(name) > width:
        ending = "."
    return SMALL.start(name, width - SMALL.width(ending) - 1 if ending else width).rstrip() + ending
