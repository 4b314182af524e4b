"""Every GET but the state. A body is a generator, which reads nothing until its turn has come."""

import json

import deflate
from micropython import const

from engine.seats import MOST_SEATS

from ..history.reckoning import PERIODS, every_tally
from ..history.spreadsheet import csv_pieces
from ..language import spoken
from .http import CHUNKED, DOWNLOAD, JSON, Refused
from .state import game_pieces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..history.standings import Tally
    from ..table import Table
    from .http import Reply, Request

PATHS = ("/", "/language.js", "/api/names", "/api/history", "/api/history.csv", "/api/standings")

_PAGE = const("/tableside.html.gz")
_WINDOW_BITS = const(11)  # The page's files are compressed so that 2 KB of heap can unpack them.
_PIECE_BYTES = const(800)
_GAMES_A_REPLY = const(10)

_HTML = const(
    "Content-Type: text/html; charset=UTF-8\r\n"
    "Content-Security-Policy: default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'unsafe-inline'; "
    "img-src data:; connect-src 'self'; form-action 'none'; frame-ancestors 'none'\r\n"
)
_SCRIPT = const("Content-Type: text/javascript; charset=UTF-8\r\n")
_CSV = const(
    "Content-Type: text/csv; charset=UTF-8\r\nCache-Control: no-store\r\n"
    'Content-Disposition: attachment; filename="tableside.csv"\r\n'
)


def answer(table: "Table", request: "Request") -> "Reply":
    path = request.path
    if path == "/":
        return _stored(_PAGE, _HTML, request.headers)
    if path == "/language.js":
        try:
            return _stored(f"/page-{spoken()}.js.gz", _SCRIPT, request.headers)
        except OSError:  # English has no file.
            return 200, _SCRIPT + "Cache-Control: no-store\r\n", 0, [f'LANGUAGE={{code:"{spoken()}"}}']
    table.try_to_save()  # A game that has just ended may still be waiting to be filed.
    if path == "/api/names":
        return 200, JSON, DOWNLOAD, _names(table)
    if path == "/api/history.csv":
        # The last chunk tells a whole file from one that was cut off.
        return (
            200,
            _CSV + (CHUNKED if request.version == "HTTP/1.1" else ""),
            DOWNLOAD,
            csv_pieces(table.past(), table.summary()),
        )
    asked = dict([(pair.split("=", 1) + [""])[:2] for pair in request.query.split("&")])
    if path == "/api/standings":
        period = asked.get("period", "all")
        if period not in PERIODS:
            raise Refused(400, "period must be tonight, month or all")
        return 200, JSON, DOWNLOAD, _standings(table, period, asked.get("more") == "1")
    skip = asked.get("skip", "0")
    if not (skip.isdigit() and len(skip) < 9):
        raise Refused(400, "skip must be a whole number")
    return 200, JSON, DOWNLOAD, _history(table, int(skip), asked.get("removed") == "1")


def _stored(path: str, head: str, headers: dict[bytes, bytes]) -> "Reply":
    """A gzip file ends in a checksum and its unpacked size. A phone keeps its copy while those are the same."""
    with open(path, "rb") as file:
        size = file.seek(-8, 2) + 8
        ending = file.read(8)
    tag = f'W/"{ending.hex()}"'
    head += f"Cache-Control: no-cache\r\nVary: Accept-Encoding\r\nETag: {tag}\r\n"
    if headers.get(b"if-none-match") == tag.encode():
        return 304, head, 0, ()
    unpacks = b"gzip" not in headers.get(b"accept-encoding", b"")
    if unpacks:
        size = int.from_bytes(ending[4:], "little")
    else:
        head += "Content-Encoding: gzip\r\n"
    return 200, f"{head}Content-Length: {size}\r\n", DOWNLOAD, _file(path, unpacks)


def _file(path: str, unpacks: bool) -> "Iterator[bytes]":
    with open(path, "rb") as file:
        source = deflate.DeflateIO(file, deflate.GZIP, _WINDOW_BITS) if unpacks else file
        while piece := source.read(_PIECE_BYTES):
            yield piece


def _names(table: "Table") -> "Iterator[str]":
    roster, chairs, (line_up, seats) = table.roster, table.line_up.chairs(), table.line_up.next()
    while len(chairs) > MOST_SEATS and not chairs[-1]:
        chairs.pop()
    for before, numbers in (('{"seating":[', chairs), ('],"next":[', (line_up + [0] * seats)[:seats])):
        yield before
        for at, person in enumerate(roster.persons(numbers)):
            yield ("," if at else "") + json.dumps(person and person.name)
    yield '],"roster":['
    for at, number in enumerate(roster.listed()):
        yield ("," if at else "") + json.dumps([person and person.name for person in roster.persons([number])][0])
    yield "]}"


def _history(table: "Table", skip: int, removed: bool) -> "Iterator[str]":
    past, before = table.past(), ""
    yield '{"count":' + str(past.count(removed)) + ',"games":['
    records = [record for _, record in zip(range(_GAMES_A_REPLY), past.records(True, skip, removed))]
    while records:  # Each goes once it is sent: the heap is shared with the game in play.
        yield before
        yield from game_pieces(past.game(records.pop(0), to_correct=True))
        before = ","
    yield "]}"


def _standings(table: "Table", period: str, takes_in: bool) -> "Iterator[str]":
    before = ""
    for tally in every_tally(table.keeper, period, takes_in):
        yield ""
        if tally and not tally.keys:
            yield '{"left_out":' + str(tally.left_out) + ',"league":['
            yield from _rows(table, tally)
            yield '],"games":['
        elif tally and tally.games:
            yield before + json.dumps(tally.naming)[:-1] + ',"rows":['
            yield from _rows(table, tally)
            yield "]}"
            before = ","
    yield "]}"


def _rows(table: "Table", tally: "Tally") -> "Iterator[str]":
    before = ""
    for number in tally.ranking():
        (person,) = table.roster.persons([number])
        if person:
            yield before + json.dumps(tally.row(number, person.name))
            before = ","
    tally.columns.clear()  # A finished generator can keep it from being collected while the next is added up.
