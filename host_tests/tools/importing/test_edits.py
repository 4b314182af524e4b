"""A game that was edited since, in the file or here, counts once, and one that only looks like it can come in."""

import random

import pytest

from host_tests.playing import NOON, pad
from tableside.importing import edits

EDIT = "taken for an edit of a game here"


def sheet(*games, column="total", date="2025-03-14"):
    """Each game is as "Ann 3, Bob 4", with any rounds as "Ann 1+2"."""
    rows = [
        f"{match},{date},Hearts,{seat.replace(' ', ',').replace('+', ',')}"
        for match, game in enumerate(games)
        for seat in game.split(", ")
    ]
    return "\n".join([f"match,date,game,name,{'r1,r2,r3' if '+' in games[0] else column}", *rows])


FOUR = "Ann 31, Bob 104, Cy 50, Di 75"
EDITS = {
    "a total": (FOUR, "Ann 13, Bob 104, Cy 50, Di 75", "total"),
    "a name": (FOUR, "Anne 31, Bob 104, Cy 50, Di 75", "total"),
    "a side's total": ("Ann 5, Bob 9, Cy 5, Di 9", "Ann 6, Bob 9, Cy 6, Di 9", "total"),
    "a forgotten player": ("Ann 31, Bob 104, Cy 50", FOUR, "total"),
    "a total of two": ("Ann 31, Bob 104", "Ann 31, Bob 140", "total"),
    "a name of two": ("Ann 31, Bbo 104", "Ann 31, Bob 104", "total"),
    "a guest's name": ("Ann 31, Guest 104", "Ann 31, Bob 104", "total"),
    "totals the wrong way round": ("Ann 31, Bob 104", "Ann 104, Bob 31", "total"),
    "a place": ("Ann 1, Bob 2, Cy 2", "Ann 1, Bob 2, Cy 3", "place"),
    "places the wrong way round": ("Ann 1, Bob 2, Cy 3", "Ann 2, Bob 1, Cy 3", "place"),
    "a moon": ("Ann 26+3, Bob 0+4, Cy 0+19", "Ann 0+3, Bob 26+4, Cy 26+19", ""),
    "every name": ("A 31, B 104", "Ann 31, Bob 104", "total"),
    "every name and a score": ("A 20+3, B 6+23", "Ann 20+3, Bob 6+22", ""),
}
OTHERS = {
    "the same people again": (FOUR, "Ann 31, Bob 20, Cy 101, Di 56", "total"),
    "two again": ("Ann 31, Bob 104", "Ann 100, Bob 56", "total"),
    "another opponent": ("Ann 121, Bob 104", "Ann 121, Cy 90", "total"),
    "another table": ("Ann 121, Bob 90", "Cy 121, Di 70", "total"),
    "another table's places": ("Ann 1, Bob 2, Cy 3", "Di 1, Ed 2, Flo 3", "place"),
    "another order": ("Ann 1, Bob 2, Cy 3", "Ann 2, Bob 3, Cy 1", "place"),
    "other rounds to one total": ("Ann 20+1, Bob 6+25", "Ann 9+12, Bob 17+15", ""),
}


@pytest.mark.parametrize(("before", "after", "column"), EDITS.values(), ids=EDITS)
def test_an_edited_game_counts_once(host, before, after, column):
    host.takes(sheet(before, column=column))
    said = host.takes(sheet(after, column=column))
    assert said.startswith(f"Added 0 games\nSkipped 1, {EDIT}")


@pytest.mark.parametrize(("first", "second", "column"), OTHERS.values(), ids=OTHERS)
def test_a_different_game_of_that_day_comes_in_from_a_second_file(host, first, second, column):
    host.takes(sheet(first, column=column))
    assert host.takes(sheet(second, column=column)).startswith("Added 1 game")


def test_totals_that_come_up_again_and_again_say_nothing(host):
    host.takes(sheet("Ann 1, Bob 0", "Ann 0, Bob 1"))
    assert host.takes(sheet("Cy 1, Di 0")).startswith("Added 1 game")


def test_the_time_tells_two_games_apart(host):
    host.takes(sheet("Ann 121, Bob 90", date="2025-03-14 20:00"))
    assert host.takes(sheet("Ann 121, Bob 80", date="2025-03-14 20:30")).startswith("Added 1 game")


def test_it_shows_the_edit_and_its_advice_works(host):
    host.takes(sheet(FOUR))
    game_id, edited = host.games()[0]["id"], sheet(FOUR.replace("31", "13"))
    assert host.takes(edited).splitlines()[1:] == [
        f"Skipped 1, {EDIT}, which stays as it is: line 2 ({game_id})",
        f"  line 2 has Ann 13; {game_id} here (Hearts, 2025-03-14) has Ann 31",
        "To correct one here, use `tableside history --score ID NAME ROUND POINTS`, or `names --rename` or `--merge`",
        "To take a CSV's game in its place, use `tableside history --remove ID`, and import again with --as-new LINE",
        "If they are different games, import again with --as-new 2",
    ]
    host.run("history", "--score", game_id, "Ann", 1, 13)
    assert host.takes(edited) == "Added 0 games\nSkipped 1, already here\n"


def test_an_edited_place_is_shown_and_can_replace_ours(host):
    host.takes(sheet("Ann 5 1, Bob 5 1", column="total,place"))
    game_id, edited = host.games()[0]["id"], sheet("Ann 5 1, Bob 5 2", column="total,place")
    assert f"line 2 has Bob 5 in place 2; {game_id} here (Hearts, 2025-03-14) has Bob 5 in place 1" in host.takes(
        edited
    )
    host.run("history", "--remove", game_id)
    host.takes(edited, "--as-new", 2)
    assert host.takes(edited) == "Added 0 games\nSkipped 1, already here\n"
    assert host.outcomes() == [[("Ann", 5, 1), ("Bob", 5, 2)]]


def test_a_removed_game_stays_removed_when_its_row_is_edited(host):
    host.takes(sheet(FOUR))
    host.run("history", "--remove", host.games()[0]["id"])
    assert "removed here" in host.takes(sheet(FOUR.replace("Ann", "Anne")))
    assert host.games() == []


@pytest.mark.parametrize("rematch", ["Ann 2, Bob 1", "Ann 1, Bob 2"])
def test_a_rematch_that_cannot_be_told_apart_is_reported_and_comes_in_once_when_asked(host, rematch):
    first, second = (sheet(game, column="place") for game in ("Ann 1, Bob 2", rematch))
    host.takes(first)
    said = host.takes(second)
    assert "--as-new" in said
    assert "line 2" in said
    assert "none begins on '3'" in host.refusal(second, "--as-new", 3)
    assert host.takes(second, "--as-new", 2).startswith("Added 1 game")
    assert host.has_it_all(second, "--as-new", 2)
    assert host.has_it_all(second)
    assert host.has_it_all(first)


def test_a_new_game_above_an_edited_one_is_not_taken_for_it(host):
    host.takes(sheet(FOUR))
    host.takes(sheet("Ann 31, Bob 104, Cy 1, Di 2", FOUR.replace("75", "57")))
    assert [game[3][1] for game in host.outcomes()] == [75, 2]


def test_a_changed_date_is_an_edit_only_in_a_file_that_was_here_before(host):
    both = sheet(FOUR, "Ann 1, Bob 2")
    host.takes(both)
    assert "line 2 has 2025-03-15; " in host.takes(both.replace("0,2025-03-14", "0,2025-03-15"))
    assert len(host.games()) == 2
    assert host.takes(sheet(FOUR, date="2025-03-21")).startswith("Added 1 game")


@pytest.mark.parametrize("is_dated", [True, False])
def test_our_own_csv_adds_nothing_after_a_correction_or_a_new_name(host, new_host, is_dated):
    with host.table("Ann", "Bob") as table:
        if is_dated:
            table.clock.set(NOON)
        ids = [pad(table, "golf", (1, 2), (at, 9), limit=2) for at in (3, 4, 5)]
    export, other = host.run("export", "--format", "csv"), new_host()
    other.takes(export)
    host.run("history", "--score", ids[1], "Bob", 2, 0)
    assert f"line 4 has Bob 11 (2 9); {ids[1]} here" in host.takes(export)
    assert other.has_it_all(host.backup())
    host.run("names", "--rename", "Ann", "Anna")
    assert host.has_it_all(export)
    host.run("names", "--rename", "Bob", "Robert")
    assert f"Skipped 3, {EDIT}" in host.takes(export)
    assert len(host.games()) == 3


def test_ten_times_the_undated_games_take_ten_times_the_comparisons(new_host, monkeypatch):
    likeness, compared, counts = edits._likeness, [], []
    monkeypatch.setattr(edits, "_likeness", lambda *games: compared.append(games) or likeness(*games))
    for size in (20, 200):
        host = new_host()
        for first in (0, 1000):
            host.takes(sheet(*(f"Ann {first + at}, Bob {-first - at}" for at in range(size)), date=""))
        counts.append(len(compared))
        compared.clear()
    assert 0 < counts[1] <= 10 * counts[0]


@pytest.mark.parametrize("seed", range(6))
def test_any_one_cell_may_be_edited_and_any_games_appended(host, seed):
    """Few people, days and scores, so that many games are alike."""
    chance, people = random.Random(seed), ["Ann", "Bob", "Cy", "Di", "Ed"]
    columns = ["total", "place", "r1,r2,r3"][seed % 3]

    def game(match):
        names, date = chance.sample(people, chance.randint(2, 4)), chance.choice(["2025-03-14", "2025-03-21"])
        return [
            [
                match,
                date,
                "Hearts",
                name,
                *(place if it == "place" else chance.randint(0, 4) for it in columns.split(",")),
            ]
            for place, name in enumerate(names, 1)
        ]

    def text(rows):
        return "\n".join([f"match,date,game,name,{columns}", *(",".join(map(str, row)) for row in rows)])

    rows = []
    for count in range(8, 33, 8):
        rows += [row for match in range(count - 8, count) for row in game(match)]
        assert host.takes(text(rows)).startswith("Added 8 games")
        for _ in range(3):
            edited = [row[:] for row in rows]
            row = chance.choice(edited)
            at = chance.randrange(3, len(row))
            row[at] += "e" if at == 3 else chance.randint(1, 3)
            assert host.takes(text(edited)).startswith("Added 0 games")
    assert len(host.games()) == 32
