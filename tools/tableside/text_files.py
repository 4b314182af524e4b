"""Reading a file that a person typed, however their editor saved it."""

from pathlib import Path

import charset_normalizer

from .errors import BadInput
from .host_files import read_at_most

_LONGEST_LINE = 2000
# What Notepad and other editors write. Among more, a short file would often be misread.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]
_ANY_MESS = 100.0  # A script is not prose, and must not be refused for looking unlike it.


def read_text(path: Path, most_bytes: int, kind: str) -> str:
    """The text, with plain line ends, spaces and quotes, and no byte-order mark."""
    data = read_at_most(path, most_bytes, kind)
    text = str(charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=_ANY_MESS).best())
    if "\0" in text:
        raise BadInput(f"{path} is not plain text; save it as UTF-8")
    text = text.replace("\r\n", "\n").translate(str.maketrans("\r\u00a0\u201c\u201d", '\n ""'))
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > _LONGEST_LINE:
            raise BadInput(f"{path}, line {number}: over {_LONGEST_LINE:,} characters, the limit for a line")
    return text
