"""Small text as lines."""

from .fonts import SMALL


def wrap(text: str, width: int) -> list[str]:
    """Break at spaces and newlines, and inside a word only when it is wider than a line."""
    lines = []
    space = SMALL.width(" ") + 2
    for paragraph in text.split("\n"):
        line, used = "", 0
        for word in paragraph.split():
            wide = SMALL.width(word)
            if line and used + space + wide <= width:
                line, used = line + " " + word, used + space + wide
                continue
            if line:
                lines.append(line)
            while wide > width:
                lines.append(SMALL.start(word, width))
                word = word[len(lines[-1]) :]
                wide = SMALL.width(word)
            line, used = word, wide
        lines.append(line)
    return lines
