"""The phones' page, put together from its shared source and the piece in each game's folder."""

import functools
import json
import re
import zlib
from collections.abc import Iterator
from typing import Any

from babel.messages import Catalog

from . import SOURCES
from .presets import presets_of
from .saves import open_firmware
from .simulator.flash import Flash
from .simulator.sandbox import Sandbox
from .translating import catalogues

_SHARED = SOURCES / "firmware/phone/page"
_AS_GZIP = 16
_WINDOW_BITS = 11  # firmware/phone/downloads.py cannot unpack a file with more.


@functools.cache
def page_files(is_translated: bool = True) -> dict[str, bytes]:
    """By their paths on the device."""
    files = {"tableside.html.gz": _gzipped(html())}
    for code, path in catalogues.paths().items() if is_translated else ():
        files[f"page-{code}.js.gz"] = language_script(code, catalogues.read(path))
    return files


def language_script(code: str, catalogue: Catalog) -> bytes:
    """For language.js: the page's own texts, and those that the games declare, such as titles and help."""
    declared, texts = set(_strings(list(_games().values()))), {}
    for message in filter(catalogues.is_translated, catalogue):
        key = catalogues.key_of(message)
        is_used = key in declared or any(catalogues.is_for_the_page(path) for path, _ in message.locations)
        if is_used and message.string != catalogues.forms(message.id)[0]:
            texts[key] = message.string
    entries = json.dumps(texts, ensure_ascii=False, separators=(",", ":"))
    # A catalogue's rule for plurals is written in C, and means the same in JavaScript.
    script = f'LANGUAGE={{code:"{code}",formOf:n=>+({catalogue.plural_expr}),texts:{entries}}}'
    return _gzipped(script)


def _gzipped(text: str) -> bytes:
    packer = zlib.compressobj(9, wbits=_AS_GZIP + _WINDOW_BITS)
    return packer.compress(text.encode()) + packer.flush()


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)


@functools.cache
def _games() -> dict[str, dict[str, Any]]:
    """What each declares, by its folder."""
    firmware = open_firmware(Flash())
    games = firmware.load("firmware.games")
    return {games.folder_of(code): _declared(firmware, code, title) for code, title in games.scored_games()}


def html() -> str:
    pieces = dict.fromkeys(("css", "html", "js"), "")
    for folder, declared in _games().items():
        pieces["js"] += f"addGame({json.dumps(declared)});\n"
        for kind in pieces:
            path = SOURCES / f"firmware/screens/{folder}/phone.{kind}"
            if path.exists():
                text = path.read_text(encoding="utf-8")
                pieces[kind] += f"{{\n{text}}}\n" if kind == "js" else text  # A block keeps its names to itself.

    def included(found: re.Match[str]) -> str:
        name, _, kind = found[1].partition(".")
        if name == "games":
            return pieces[kind]
        return re.sub(r"(?m)^ *(//.*\n)?", "", (_SHARED / found[1]).read_text(encoding="utf-8"))  # To spare flash.

    return re.sub(r"(?m)^@include (\S+)\n", included, (_SHARED / "index.html").read_text(encoding="utf-8"))


def _declared(firmware: Sandbox, code: int, title: str) -> dict[str, Any]:
    """What the page would otherwise have to repeat: a game's names, its seats and each field's range."""
    games = firmware.load("firmware.games")
    declared: dict[str, Any] = {"code": code, "title": title, "name": games.public_name(title), "starts": []}
    names = firmware.load("firmware.phone.changes").public_names()
    if code in names.values():
        game = games.game_class(code)
        own = vars(games.requests_of(code)).values()
        fields = [field for event in game.events for field in event.fields]
        fields += [value for value in own if isinstance(value, firmware.load("engine.events").Field)]
        declared["starts"] = [name for name in names if names[name] == code]
        if isinstance(titles := games.declared_by(code, "PUBLIC_NAMES"), dict):
            declared["titles"] = titles
        declared["presets"] = presets_of(games.folder_of(code))
        declared["fields"] = {field.name: _range(field) for field in fields}
        declared["seats"] = {"lowest": firmware.load("engine.seats").FEWEST_SEATS, "highest": game.most_seats}
    return declared


def _range(field: Any) -> dict[str, Any]:
    if isinstance(field.decode(field.lowest), int):
        return {"lowest": field.lowest, "highest": field.highest}
    return {"options": [field.decode(number) for number in range(field.lowest, field.highest + 1)]}
