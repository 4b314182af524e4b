"""Names as the screen shows them: in the font's letters, cut to a width, and still distinct."""

from ..ui.fonts import SMALL

_UNKNOWN = "?"


def nearest(name: str) -> str:
    """In ASCII. A character with no likeness is left out, unless nothing else would be left."""
    if len(name.encode()) == len(name):
        return name
    from .letters import BLOCKS, LONGER

    plain = ""
    for letter in name:
        if letter < "\x80" or letter in LONGER:
            plain += LONGER.get(letter, letter)
            continue
        for first, likenesses in BLOCKS:
            if 0 <= ord(letter) - first < len(likenesses):
                plain += likenesses[ord(letter) - first].strip()
    return " ".join(plain.split()) or _UNKNOWN


def shorten(names: list[str], width: int) -> list[str]:
    """Names that would look alike end in a surname's initial, else their last letters, else their position."""
    plain = [nearest(name) for name in names]
    tags = [_cut(name, "", width) for name in plain]
    lower = [tag.lower() for tag in tags]
    alike = [at for at, tag in enumerate(lower) if lower.count(tag) > 1]
    for ending in (_initial, _last_letters, _position) if alike else ():
        for at in alike:
            tags[at] = _cut(plain[at].split()[0], ending(plain[at], at), width)
        if len({tag.lower() for tag in tags}) == len(tags) and max(map(SMALL.width, tags)) <= width:
            return tags
    return [_cut(name, _position(name, at), width) for at, name in enumerate(plain)] if alike else tags


def _initial(name: str, at: int) -> str:
    return " " + name.split()[-1][0] if " " in name else ""


def _last_letters(name: str, at: int) -> str:
    return "." + name[-2:] if len(name) > 4 else ""


def _position(name: str, at: int) -> str:
    return f".{at + 1}"


def _cut(name: str, ending: str, width: int) -> str:
    return SMALL.start(name, width - SMALL.width(ending) - 1 if ending else width).rstrip() + ending
