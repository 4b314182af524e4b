"""The button script language. docs/scripts.md is its manual."""

import re
from dataclasses import dataclass
from pathlib import Path

from ..boards import Board
from ..errors import BadInput
from ..host_files import MB
from ..simulator import wiring
from ..text_files import read_text

_WITH_BUTTONS = ("tap", "hold", "press", "release")
_WITH_TEXT = ("expect", "expect-no", "choose")
_ALONE = ("power-cycle", "unplug", "plug")
_PATTERNS = {
    "wait": (r"\d{1,8}", "milliseconds, as in `wait 500`"),
    "turn": (r"[-+]?\d{1,3}", "clicks, as in `turn 3` or `turn -1`"),
    "screenshot": (r"\w[\w.-]*", "a name of letters, digits, dots and dashes"),
}
_SPELLINGS = {"star": "*", "hash": "#", "k0": "key0", "k1": "key1"}

# So that no script is silent for minutes.
_MOST_WAITING_HOURS = 12
_MOST_ACTIONS = 20_000


@dataclass(frozen=True)
class Step:
    where: str
    verb: str
    words: tuple[str, ...]


def read_script(path: Path, board: Board) -> list[Step]:
    return parse(read_text(path, MB, "a script"), board, str(path))


def parse(text: str, board: Board, name: str = "script") -> list[Step]:
    """Every line is checked before any is played."""
    steps: list[Step] = []
    waiting_ms = actions = 0
    for number, line in enumerate(text.lower().split("\n"), 1):
        line = _without_comment(line, board)
        if line.strip():
            verb, *words = line.split()
            where = f"{name}, line {number}"
            try:
                step = Step(where, verb, _check(verb, words, board))
                waiting_ms += int(words[0]) if verb == "wait" else 0
                actions += _actions(step)
                _check_length(waiting_ms, actions)
            except ValueError as error:
                raise BadInput(f"{where}: {error}") from None
            steps.append(step)
    return steps


def _actions(step: Step) -> int:
    if step.verb == "turn":
        return abs(int(step.words[0])) or 1
    return len(step.words) if step.verb in _WITH_BUTTONS else 1


def _check_length(waiting_ms: int, actions: int) -> None:
    if waiting_ms > _MOST_WAITING_HOURS * 3_600_000:
        raise ValueError(f"the waits add up to over {_MOST_WAITING_HOURS} hours, the limit; `wait` takes milliseconds")
    if actions > _MOST_ACTIONS:
        raise ValueError(f"over {_MOST_ACTIONS:,} presses, clicks and other steps, the limit; split the script")


def _without_comment(line: str, board: Board) -> str:
    """# is also a card and a keypad's key. Where it could be one, only a # before a word starts a comment."""
    could_be_meant = _WITH_TEXT + (_WITH_BUTTONS if "#" in wiring.buttons(board) else ())
    return re.split(r"\s#\s+(?=\w\w)" if line.lstrip().startswith(could_be_meant) else "#", line)[0]


def _check(verb: str, words: list[str], board: Board) -> tuple[str, ...]:
    if verb in _WITH_BUTTONS:
        buttons = wiring.buttons(board)
        words = [_SPELLINGS.get(word, word) for word in " ".join(words).replace(",", " ").split()]
        unknown = [word for word in words if word not in buttons]
        if unknown or not words:
            fault = f"{board['name']} has no button {unknown[0].upper()}" if unknown else f"{verb} needs a button"
            raise ValueError(f"{fault}; use {' '.join(buttons).upper()}")
    elif verb in _WITH_TEXT:
        if not words:
            raise ValueError(f"{verb} needs the text to look for")
    elif verb in _ALONE:
        if words:
            raise ValueError(f"{verb} takes nothing after it")
    elif verb in _PATTERNS:
        pattern, needs = _PATTERNS[verb]
        if not re.fullmatch(pattern, " ".join(words), re.ASCII):
            raise ValueError(f"{verb} needs {needs}")
        if verb == "turn" and not wiring.has_knob(board):
            raise ValueError(f"{board['name']} has no knob; use --board encoder")
    else:
        verbs = ", ".join([*_WITH_BUTTONS, *_WITH_TEXT, *_ALONE, *_PATTERNS])
        raise ValueError(f"{verb!r} is not a step; use {verbs}")
    return tuple(words)
