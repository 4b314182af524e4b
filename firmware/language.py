"""Text in the table's language. Translations stay in their file, which docs/translating.md describes."""

import struct
from binascii import crc32

from micropython import const

from engine.words import Plural, Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

BUCKETS = const(512)
# The key of a digit for each count up to 199, which says what form a plural takes. Larger counts go as 100 to 199 do.
PLURAL_FORMS = const("\x04plural forms")

_MOST_RECENT = const(32)  # About what a screen shows, so that drawing it again reads nothing.


class Catalogue:
    """One language's translations. A key is the English text, behind its context and \\x04 if it has one."""

    def __init__(self, code: str) -> None:
        self.code = code
        # It stays open, since to open it takes as long as a press.
        self._file: BinaryIO = open(f"/language-{code}.bin", "rb")  # noqa: SIM115
        self._recent: dict[str, str | None] = {}

    def close(self) -> None:
        self._file.close()

    def get(self, key: str) -> str:
        """Empty if there is no such entry."""
        found = self._recent.get(key)
        if found is None:
            if len(self._recent) == _MOST_RECENT:
                self._recent.clear()
            found = self._recent[key] = self._read(key)
        return found or ""

    def wording(self, words: Words) -> str:
        if not isinstance(words, Plural):
            return self.get(words.english)
        forms, rule, count = self.get(words.one), self.get(PLURAL_FORMS), abs(words.values["n"])
        return forms and rule and forms.split("\0")[int(rule[count if count < 100 else 100 + count % 100])]

    def _read(self, key: str) -> str | None:
        """None after an error. An entry's checksum is of its key and its text, so a damaged one is not found."""
        checksum, file = crc32(key.encode()), self._file
        try:
            file.seek(checksum % BUCKETS * 4)
            start, end = struct.unpack("<II", file.read(8))
            file.seek(start)
            for entry in file.read(end - start).split(b"\xff"):
                if entry and int(entry[:8], 16) == crc32(entry[8:], checksum):
                    return entry[8:].decode()
        except Exception:
            return None  # Damage can raise nearly anything, and even the crash screen needs its texts.
        return ""


_catalogue: Catalogue | None = None  # None for English.


def languages() -> list[tuple[str, str]]:
    """The code of each language that is installed, and what it calls itself."""
    with open("/languages.txt", "rb") as file:
        lines = [line.partition(" ") for line in file.read().decode().split("\n")]
    return [(code, name) for code, _, name in lines]


def speak(code: str) -> None:
    """A language that is not installed, such as one that came with a backup, gives English."""
    global _catalogue
    if _catalogue:
        _catalogue.close()
    try:
        _catalogue = None if code == "en" else Catalogue(code)
    except OSError:
        _catalogue = None


def spoken() -> str:
    return _catalogue.code if _catalogue else "en"


def t(english: "str | Words", **values: "Any") -> str:
    """The text in the table's language, with `values` in its {placeholders}. What has no entry stays English."""
    if isinstance(english, Words):
        return english.put_into((_catalogue and _catalogue.wording(english)) or english.english, t)
    text = (_catalogue and _catalogue.get(english)) or english
    return text.format(**values) if values else text


def tn(one: str, many: str, n: int, **values: "Any") -> str:
    """As `t`, for a text whose form depends on the number {n}."""
    return t(Plural(one, many, n, **values))


def tc(context: str, text: str) -> str:
    """As `t`, for a word that is translated differently in different places."""
    return (_catalogue and _catalogue.get(f"{context}\x04{text}")) or text


def button(label: str) -> str:
    """Marks one of a screen's `labels` for the catalogues, as `later` does. It is translated as it is drawn."""
    return label


def label_of(button: str) -> str:
    """What is written over this button."""
    return tc("button", button) if _catalogue and button else button
