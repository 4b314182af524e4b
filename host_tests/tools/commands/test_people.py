"""`names`, `history`, `standings` and `export`, as a club's host uses them."""

import csv
import io
import json

import pytest

from host_tests.driving import WHOLE_GAME
from host_tests.playing import pad, table_of
from tableside.bench import scenes
from tableside.cli import main
from tableside.saves import Saves
from tableside.simulator.flash import Flash

BOB_WINS = WHOLE_GAME.replace("D B D", "B D D")


class Club:
    def __init__(self, path, capfd):
        self.path, self._capfd = path, capfd

    def run(self, *words, code=0):
        self._capfd.readouterr()
        assert main([*words, "--flash", str(self.path)]) == code
        out, self.errors = self._capfd.readouterr()
        return out

    def refuses(self, cause, *words):
        before = self.path.read_bytes()
        self.run(*words, code=2)
        return cause in self.errors and self.path.read_bytes() == before

    def play(self, *lines):
        scenes.after("\n".join(lines), Flash.load(self.path)).store(self.path)

    def games(self):
        exported = json.loads(self.run("export", "--format", "json"))
        return [*exported["history"], exported["current"]]

    def scores(self):
        return [{player["name"]: player["total"] for player in game["players"]} for game in self.games()]

    def standings(self, *words):
        rows = json.loads(self.run("standings", "--json", *words))
        return [(row["rank"], row["name"], row["played"], row["won"]) for row in rows]


@pytest.fixture
def club(tmp_path, capfd):
    """Ann has just beaten Bob."""
    club = Club(tmp_path / "flash", capfd)
    club.run("names", "--seat", "Ann", "Bob")
    club.play("tap D D", WHOLE_GAME)
    return club


def test_someone_seated_after_a_game_plays_the_next(club):
    club.run("names", "--seat", "Cy", "Bob")
    club.play("expect Ann wins", "tap D")
    assert club.scores() == [{"Ann": 0, "Bob": 3}, {"Cy": 0, "Bob": 0}]


def test_someone_removed_still_won_and_can_be_brought_back(club):
    assert club.run("names", "--remove", "Ann") == "Bob\tseat 2\n"
    club.play("hold C", "tap D", "expect Ann wins")
    club.run("names", "--add", "ANN")
    assert club.standings() == [(1, "Ann", 1, 1), (2, "Bob", 1, 0)]


def test_the_next_line_up_sets_the_size_and_naming_a_guest_says_so(club):
    club.run("names", "--next", "Bob", "-", "Cy")
    club.play("expect Ann wins", "tap D", "tap D D D D B D D" + " D D D D D D" * 2)
    club.play("hold C")
    assert club.standings() == [(1, "Ann", 1, 1), (2, "Bob", 2, 1), (3, "Cy", 1, 0)]
    club.run("names", "--seat", "Bob", "Di")
    assert "Di now has the scores of the guest P2" in club.errors
    assert club.scores()[1:] == [{"Bob": 0, "Di": 0, "Cy": 1}] * 2


def test_what_is_refused_names_the_cause_and_changes_nothing(club):
    assert club.refuses("Ann cannot have two seats", "names", "--seat", "Ann", "Bob", "ann")
    assert club.refuses("Cy cannot have two seats", "names", "--next", "Cy", "Cy")
    assert club.refuses("2 to 10 players, not 1", "names", "--next", "Cy")
    assert club.refuses("merge the two", "names", "--rename", "Ann", "bob")
    assert club.refuses("one person already", "names", "--merge", "Ann", "ann")
    assert club.refuses("nobody in the roster is called Zed", "names", "--merge", "Zed", "Ann")
    assert club.refuses("something that can be seen", "names", "--add", "\u200b")
    assert club.refuses("someone else shows as", "names", "--screen-name", "Ann", "bob")
    assert club.refuses("no past game has the id 12", "history", "--remove", "12")
    assert club.refuses("write it as 2026-03-01", "history", "--date", club.games()[0]["id"], "03/04/2026")
    assert club.refuses("swap them", "standings", "--since", "2026-02-01", "--until", "2026-01-01")
    assert club.refuses("use one of nucard, number-chain", "standings", "--game", "chess")
    assert club.refuses("the separator cannot be", "export", "--separator", "x")


def test_renaming_and_merging_reach_the_history(club):
    club.run("names", "--next", "Annie", "Bob")
    club.play("tap D", WHOLE_GAME)
    assert club.run("names", "--rename", "Bob", "Robert", "--merge", "Annie", "Ann") == "Ann\tseat 1\nRobert\tseat 2\n"
    assert club.scores() == [{"Ann": 0, "Robert": 3}] * 3
    assert club.standings() == [(1, "Ann", 2, 2), (2, "Robert", 2, 0)]


def test_the_host_suggests_screen_names_which_can_be_changed(club):
    club.run("names", "--add", "李伟", "محمد", "Zoë 🎲", "🎲", "--screen-name", "Ann", "Annie")
    people = Saves(Flash.load(club.path)).table.roster.people
    assert [person.screen_name for person in people] == ["Annie", "Bob", "LiWei", "Mhmd", "Zoë", "No.6"]


def test_games_are_listed_dated_removed_and_counted_by_period(club):
    club.play("tap D", BOB_WINS, "tap D", BOB_WINS)
    first, second, third = (game["id"] for game in club.games()[:-1])
    club.run("history", "--date", first, "2026-02-28", "--date", second.upper(), "2026-03-31 23:59")
    assert club.run("history").splitlines()[1] == f"{second}  2026-03-31 23:59  Number Chain: 1. Bob 0, 2. Ann 3"
    assert club.standings("--since", "2026-03-01", "--until", "2026-03-31") == [(1, "Bob", 1, 1), (2, "Ann", 1, 0)]
    assert "leaves out 1 of the games" in club.errors
    club.run("history", "--remove", third)
    club.play("power-cycle", "tap D", "hold C")
    assert club.run("standings", "--game", "Number Chain").splitlines() == [
        "Number Chain",
        "Rank  Name  Played  Won  Share",
        "   1  Ann        2    1    50%",
        "   1  Bob        2    1    50%",
    ]
    club.run("history", "--restore", third)
    assert [game["id"] for game in club.games()[:-1]] == [first, second, third]


def test_the_csv_takes_another_separator(club):
    club.run("names", "--rename", "Ann", "Ann; B, C")
    rows = list(csv.DictReader(io.StringIO(club.run("export", "--separator", ";")), delimiter=";"))
    assert [(row["name"], row["total"]) for row in rows] == [("Ann; B, C", "0"), ("Bob", "3")]


def test_a_bg_stats_file_refers_only_to_what_it_holds_and_repeats_its_uuids(club):
    club.run("names", "--next", "-", "Ann")
    club.play("tap D", WHOLE_GAME)
    club.run("history", *(word for game in club.games()[:-1] for word in ("--date", game["id"], "2026-03-01")))
    first, again = (json.loads(club.run("export", "--format", "bgstats")) for _ in range(2))
    players = {player["id"]: (player["name"], player["isAnonymous"]) for player in first["players"]}
    assert [
        [(players[it["playerRefId"]], it["score"], it["winner"]) for it in play["playerScores"]]
        for play in first["plays"]
    ] == [
        [(("Ann", False), "0", True), (("Bob", False), "3", False)],
        [(("Guest 1", True), "0", True), (("Ann", False), "3", False)],
    ]
    assert [(game["name"], game["highestWins"]) for game in first["games"]] == [("Number Chain", False)]
    assert [play["uuid"] for play in first["plays"]] == [play["uuid"] for play in again["plays"]]
    assert first["userInfo"]["meRefId"] in players


@pytest.mark.parametrize("is_on_the_table", [False, True])
@pytest.mark.parametrize(("answer", "totals"), [("yes", {"Ann": 0, "Bob": 26}), ("no", {"Ann": 26, "Bob": 0})])
def test_a_correction_that_may_be_a_moon_must_say_whether_it_was(tmp_path, capfd, is_on_the_table, answer, totals):
    club, table = Club(tmp_path / "flash", capfd), table_of("Ann", "Bob", flash=(flash := Flash()))
    game_id = pad(table, "hearts", (20, 6), limit=20)
    if not is_on_the_table:
        pad(table, "golf", (1, 2))
    flash.store(club.path)
    correction = ("history", "--score", game_id, "Ann", "1", "26", "--score", game_id, "Bob", "1", "0")
    assert club.refuses("a moon? Add --moon yes or --moon no", *correction)
    assert club.refuses("there is none", *correction[:6], "--moon", answer)
    club.run(*correction, "--moon", answer)
    assert club.scores()[0] == totals
