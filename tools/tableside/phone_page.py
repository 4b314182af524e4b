"""The phones' page, put together from its shared source and the piece in each game's folder."""

import functools
import gzip
import json
import re
from typing import Any

from . import SOURCES
from .presets import presets_of
from .saves import open_firmware
from .simulator.flash import Flash
from .simulator.sandbox import Sandbox

_SHARED = SOURCES / "firmware/phone/page"


@functools.cache
def page_files() -> dict[str, bytes]:
    """By their paths on the device. The plain copy is for a client that does not accept gzip."""
    html = _html().encode()
    return {"tableside.html": html, "tableside.html.gz": gzip.compress(html, mtime=0)}


def _html() -> str:
    firmware = open_firmware(Flash())
    games = firmware.load("firmware.games")
    pieces = dict.fromkeys(("css", "html", "js"), "")
    for code, title in games.scored_games():
        pieces["js"] += f"addGame({json.dumps(_declared(firmware, code, title))});\n"
        for kind in pieces:
            path = SOURCES / f"firmware/screens/{games.folder_of(code)}/phone.{kind}"
            if path.exists():
                text = path.read_text(encoding="utf-8")
                pieces[kind] += f"{{\n{text}}}\n" if kind == "js" else text  # A block keeps its names to itself.

    def included(found: re.Match[str]) -> str:
        name, _, kind = found[1].partition(".")
        return pieces[kind] if name == "games" else (_SHARED / found[1]).read_text(encoding="utf-8")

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
