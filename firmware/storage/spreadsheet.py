"""Games as CSV, a row for each player, for phones and `tableside export` alike."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .history import History

# Without the byte-order mark, Excel reads UTF-8 as a local code page.
_HEADER = "\ufeffmatch,date,game,finished,nucard_number,seat,name,round_1,round_2,round_3,total,place\r\n"
_ROW = "{},{},{},{},{},{},{},{}\r\n"  # In one go: each new string costs MicroPython a search of all its names.


def csv_pieces(history: "History", current: "dict[str, Any]") -> "Iterator[str]":
    """Oldest first, a game at a time. A current game that is finished is in the history already."""
    yield _HEADER
    count = 0
    for game in history.games():
        count += 1
        yield _rows(count, game)
    if current["game"] and not current["finished"]:
        yield _rows(count + 1, current)


def _rows(count: int, game: "dict[str, Any]") -> str:
    finished = "yes" if game["finished"] else "no"
    head = f"{count},{game.get('date') or ''},{game['game']},{finished},{_text(game.get('number') or '')}"
    rows = []
    for seat, player in enumerate(game["players"]):
        scores = (player["rounds"] + [None] * 3)[:3] + [player["total"], player["place"]]
        cells = ["" if score is None else score for score in scores]
        rows.append(_ROW.format(head, seat + 1, _text(player["name"]), *cells))
    return "".join(rows)


def _text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from taking text for a formula, a number or a date."""
    if not text:
        return ""
    first = text[0]
    is_word = "a" <= first <= "z" or "A" <= first <= "Z" or ("\xc0" <= first < "\ufe50" and first != "\u2212")
    return '"{}{}"'.format("" if is_word or first > "\uffff" else "'", text.replace('"', '""'))
