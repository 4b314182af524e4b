"""Reading a file that a person typed, however their editor saved it."""

import codecs
from pathlib import Path

from .errors import BadInput


def read_text(path: Path) -> str:
    """The text, with plain line ends and spaces, and no byte-order mark."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}; check the path") from None
    try:
        text = data.decode("utf-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    if "\0" in text:
        raise BadInput(f"{path} is not plain text; save it as UTF-8")
    return text.replace("\r\n", "\n").translate(str.maketrans("\r\u00a0\u201c\u201d", '\n ""'))
