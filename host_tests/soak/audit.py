"""Holding what a device shows, or has on flash, against the model."""

from binascii import crc32

from tableside.saves import open_firmware, open_table
from tableside.simulator.flash import Flash

from .model import Fault, names_of, require, version_of


class Saved:
    """What a device would find on this flash at power-on."""

    def __init__(self, flash):
        firmware = open_firmware(flash)
        require("crash.log" not in _data(firmware), "there is a crash log")
        table = open_table(firmware, _complain)
        journal = table.keeper.journal
        self.mark = [journal.chapter.number, journal.done, crc32(b"".join(journal.chapter.events)) >> 2]
        self.table = table.summary() | {"id": journal.game_id.hex()}
        self.names = {person.number: person.name for person in table.keeper.people}
        self.merged = {int(one): into for one, into in table.settings.get("merged", {}).items()}
        table.save()
        self.history = list(table.past().games())

    @staticmethod
    def on(image):
        return Saved(Flash(image))

    def match(self, states):
        """Return the latest of `states` that this is, and how many scores that checked.

        People, merges and games are in different files, so a cut may leave each at a different one of them.
        """
        require(any(it.names == self.names for it in states), f"people are {self.names}, not {states[-1].names}")
        require(any(it.merged == self.merged for it in states), f"merges are {self.merged}, not {states[-1].merged}")
        fault = None
        for state in reversed(states):
            if state.mark == self.mark or not (state.mark or self.mark[1]):
                state = state._replace(names=self.names, merged=self.merged)
                try:
                    return state, check_table(state, self.table) + check_history(state, self.history)
                except Fault as error:
                    fault = fault or error
        raise fault or Fault("a change that was confirmed, or had had time to be saved, is not on flash")


def check_table(state, shown):
    """Return how many scores were checked."""
    game = state.step.game
    require(bool(game) == bool(shown["game"]), f"the game on the table is {shown['game']}")
    if not game:
        return 0
    require((shown["id"], shown["finished"]) == (game.id, game.finished), f"the table has another game: {shown}")
    return _check_game(state, game.sheet.name, [version_of(game)], shown, "the table")


def check_history(state, games, is_whole=True):
    due = {key for key, filed in state.filed.items() if not (filed.is_reopened or filed.is_removed)}
    ids = [game["id"] for game in games]
    require(len(set(ids)) == len(ids), f"a game is filed twice: {ids}")
    require(not set(ids) - due, f"the history should not have {set(ids) - due}")
    require(not (is_whole and due - set(ids)), f"the history lacks {due - set(ids)}")
    filed = state.filed
    return sum(_check_game(state, filed[it["id"]].name, filed[it["id"]].versions, it, "the history") for it in games)


def _check_game(state, name, versions, shown, where):
    scores = {}
    for seat, player in enumerate(shown["players"]):
        rounds = [player["total"]] if name == "nucard" else player["rounds"]
        own = {(at, seat): points for at, points in enumerate(rounds) if points is not None}
        if not own and (None, seat) in versions[-1][1]:
            own = {(None, seat): player["total"]}
        # A latecomer starts on someone else's total.
        require("joined" in player or (player["total"] or 0) == sum(own.values()), f"{where} adds up wrongly: {player}")
        scores |= own
    found = (shown["game"], [player["name"] for player in shown["players"]], scores)
    wanted = [(name, names_of(state, holders), its_scores) for holders, its_scores in versions]
    if found not in wanted:
        raise Fault(f"{where} has, for game {shown['id']},\n  {found}\nand should have\n  {wanted[0]}")
    return len(scores)


def _data(firmware):
    try:
        return firmware.modules["os"].listdir("/data")
    except OSError:
        return []


def _complain(title, text):
    raise Fault(f"opening the saves says {title}: {text}")
