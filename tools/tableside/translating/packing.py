"""The device's files, made from the catalogues. firmware/language.py reads them."""

import functools
import gettext
import itertools
import struct
import zlib
from collections.abc import Mapping

from babel.messages import Catalog

from ..errors import Failure
from ..simulator.sandbox import Sandbox
from . import catalogues
from .extracting import OWN_NAME


@functools.cache
def language_files(is_translated: bool = True) -> dict[str, bytes]:
    """By their paths on the device."""
    files, names = {}, ["en English"]
    for code, path in catalogues.paths().items() if is_translated else ():
        catalogue = catalogues.read(path)
        own_name = catalogue.get(OWN_NAME.english, OWN_NAME.context)
        names.append(f"{code} {own_name and own_name.string or code}")
        files[f"language-{code}.bin"] = packed(catalogue)
    return files | {"languages.txt": "\n".join(names).encode()}


def packed(catalogue: Catalog) -> bytes:
    language = Sandbox().load("firmware.language")
    form_of = gettext.c2py(catalogue.plural_expr)
    entries = {language.PLURAL_FORMS: "".join(str(form_of(count)) for count in range(200))}
    for message in filter(catalogues.is_translated, catalogue):
        if not all(catalogues.is_for_the_page(path) for path, _ in message.locations):
            entries[catalogues.key_of(message)] = "\0".join(catalogues.forms(message.string))
    return _table(entries, language.BUCKETS)


def _table(entries: Mapping[str, str], count: int) -> bytes:
    """Where each bucket starts and the last ends, and then the buckets."""
    buckets = [b""] * count
    keys: dict[int, str] = {}
    for key, text in sorted(entries.items()):
        checksum = zlib.crc32(key.encode())
        if keys.setdefault(checksum, key) != key:
            raise Failure(f"{key!r} and {keys[checksum]!r} have the same checksum; word one of them differently")
        buckets[checksum % count] += b"%08x%s\xff" % (zlib.crc32(text.encode(), checksum), text.encode())
    starts = itertools.accumulate(map(len, buckets), initial=4 * (count + 1))
    return struct.pack(f"<{count + 1}I", *starts) + b"".join(buckets)
