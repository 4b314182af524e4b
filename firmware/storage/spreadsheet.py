"""Games as CSV, a row for each player, for phones and `tableside export` alike."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .history import History

# Without the byte-order mark, Excel reads UTF-8 as a local code page.
_HEADER = const("\ufeffmatch,date,game,finished,nucard_number,seat,name,round_1,round_2,round_3,total,place")
_ROUNDS_BEFORE_TOTAL = const(3)  # Any further rounds come last, so that the columns above never move.


def csv_pieces(history: "History", current: "dict[str, Any]") -> "Iterator[str]":
    """Oldest first, a row at a time. A current game that is finished is in the history already."""
    rounds = _ROUNDS_BEFORE_TOTAL
    for game in _games(history, current):
        rounds = max([rounds] + [len(player["rounds"]) for player in game["players"]])
    yield _HEADER + "".join([f",round_{round + 1}" for round in range(_ROUNDS_BEFORE_TOTAL, rounds)]) + "\r\n"
    for count, game in enumerate(_games(history, current), 1):
        yield from _rows(count, game, rounds)


def _games(history: "History", current: "dict[str, Any]") -> "Iterator[dict[str, Any]]":
    yield from history.games()
    if current["game"] and not current["finished"]:
        yield current


def _rows(count: int, game: "dict[str, Any]", rounds: int) -> "Iterator[str]":
    finished = "yes" if game["finished"] else "no"
    head = f"{count},{game.get('date') or ''},{game['game']},{finished},{_text(game.get('number') or '')}"
    row = "{},{},{}" + ",{}" * (rounds + 2) + "\r\n"  # In one go: MicroPython is slow to make each new string.
    for seat, player in enumerate(game["players"]):
        scores = player["rounds"] + [None] * (rounds - len(player["rounds"]))
        scores[_ROUNDS_BEFORE_TOTAL:_ROUNDS_BEFORE_TOTAL] = [player["total"], player["place"]]
        yield row.format(head, seat + 1, _text(player["name"]), *["" if score is None else score for score in scores])


def _text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from taking text for a formula, a number or a date."""
    if not text:
        return ""
    first = text[0]
    is_word = "a" <= first <= "z" or "A" <= first <= "Z" or ("\xc0" <= first < "\ufe50" and first != "\u2212")
    return '"{}{}"'.format("" if is_word or first > "\uffff" else "'", text.replace('"', '""'))
