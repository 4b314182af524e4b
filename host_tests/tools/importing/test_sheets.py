"""Spreadsheets and lists of members, as people save them."""

import json

import pytest

from tableside.importing.cells import whole_number
from tableside.importing.written_dates import read_dates

CLEAN = """date,game,name,total
2025-03-14,Hearts,Zoë,104
2025-03-14,Hearts,Ann,31
2025-03-14,Hearts,'t Hart,31
2025-03-14,Hearts,Zoë,12
2025-03-14,Hearts,Ann,100
2025-04-01,Canasta,Ann,5275
2025-04-01,Canasta,Zoë,-40
"""
OUTCOMES = [
    [("Zoë", 104, 3), ("Ann", 31, 1), ("'t Hart", 31, 1)],
    [("Zoë", 12, 1), ("Ann", 100, 2)],
    [("Ann", 5275, 1), ("Zoë", -40, 2)],
]
SAVED = {
    "German Excel": ("Spieleabend;;;\n;;;\n" + CLEAN.replace(",", ";").replace("5275", "5.275,00"))
    .replace("2025-03-14", "14.03.25")
    .replace("2025-04-01", "01.04.25")
    .replace("\n", "\r\n")
    .encode("cp1252"),
    "Unicode text": CLEAN.replace(",", "\t")
    .replace("2025-03-14", "3/14/2025")
    .replace("2025-04-01", "4/1/2025")
    .encode("utf-16"),
    "typed": CLEAN.replace(",", " , ")
    .replace("\n", "\n\n")
    .replace("date , game , name", "DATE,Game,Player")
    .replace("Hearts , Ann", "HEARTS , ANN")
    .replace("2025-03-14", "14 maart 2025")
    .replace("-40", "−40")
    + "Total,,,5513\n",
    "merged cells": CLEAN.replace("2025-03-14,Hearts,Ann", ",,Ann").replace("2025-04-01,Canasta,Z", ",Canasta,Z"),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_sheet_as_people_save_it_is_the_same_sheet(host, data):
    host.takes(data)
    assert host.outcomes() == OUTCOMES
    assert [game["date"][:10] for game in host.games()] == ["2025-03-14", "2025-03-14", "2025-04-01"]
    assert host.has_it_all(CLEAN)


def test_a_game_is_known_by_the_title_that_a_dutch_or_german_screen_gives_it(host):
    titles = {"hartenjagen": "hearts", "Take 5": "6-nimmt", "Rommé 500": "rummy-500"}
    host.takes("date,game,name,total\n" + "".join(f"2025-03-14,{it},Ann,9\n,,Bob,70\n" for it in titles))
    assert [game["game"] for game in host.games()] == list(titles.values())
    assert [game["players"][0]["place"] for game in host.games()] == [1, 1, 2]
    for title, name in titles.items():
        assert {row["game"] for row in json.loads(host.run("standings", "--json", "--game", title))} == {name}
    host.takes("date,game,name,total\n2025-03-15,Hearts,Ann,9\n,,Bob,70\n", "--wins", "Hartenjagen=highest")
    assert host.outcomes()[-1] == [("Ann", 9, 2), ("Bob", 70, 1)]


def test_a_game_with_only_a_day_is_shown_without_a_time_and_exported_with_one(host):
    host.takes(CLEAN.replace("2025-04-01", "2025-04-01 20:00"))
    first = host.games()[0]["id"]
    assert host.run("history", "--date", first, "2025-03-13") == f"Dated {first} 2025-03-13\n"
    assert [line[10:34] for line in host.run("history").splitlines()] == [
        "2025-03-13        Hearts",
        "2025-03-14        Hearts",
        "2025-04-01 20:00  Canast",
    ]
    assert "2 games, from 2025-03-13 to 2025-03-14." in host.run("standings", "--format", "html")
    assert host.games()[1]["date"] == "2025-03-14 00:00"
    assert ",2025-03-14 00:00," in host.run("export", "--format", "csv")


def test_it_says_what_it_adds_and_a_dry_run_only_says_so(host):
    before = host.path.read_bytes()
    assert host.takes(CLEAN + "2025-05-01,Uno,Cy,3\n", "--dry-run").splitlines() == [
        "Would add 3 games from 2025-03-14 to 2025-04-01: Hearts (2), Canasta",
        "New people, not in the roster until `tableside names --add`: Zoë, Ann, 't Hart",
        "Would skip 1, a game needs 2 to 10 players: line 9",
        "Nothing was changed",
    ]
    assert host.path.read_bytes() == before


def test_two_games_alike_both_count_and_a_sheet_that_has_grown_adds_only_the_new(host):
    header, game = "date,game,name,place\n", "2025-03-14,Chess,Ann,1st\n2025-03-14,Chess,Bob,2nd\n"
    host.takes(header + game * 2)
    assert host.takes(header + game.replace("14", "13") + game * 3).startswith("Added 2 games")
    assert host.outcomes() == [[("Ann", None, 1), ("Bob", None, 2)]] * 4


def test_a_game_that_was_corrected_removed_or_renamed_here_does_not_come_again(host):
    host.takes(CLEAN)
    first, second, _ = (game["id"] for game in host.games())
    host.run("history", "--score", first, "Ann", "1", "200", "--remove", second)
    host.run("names", "--add", "Anna", "--rename", "Zoë", "Zoe B")
    host.run("names", "--merge", "Ann", "Anna")
    assert host.has_it_all(CLEAN)
    assert f"Skipped 1, removed here; `tableside history --restore` puts one back: line 5 ({second})" in host.takes(
        CLEAN
    )
    host.takes("date,game,name,place\n2025-05-01,Uno,ann,1\n2025-05-01,Uno,Guest,\n")
    assert host.outcomes()[::2] == [
        [("Zoe B", 104, 2), ("Anna", 200, 3), ("'t Hart", 31, 1)],
        [("Anna", None, 1), ("P2", None, 2)],
    ]


def test_matches_may_be_in_any_order_and_rounds_add_up(host):
    host.takes(
        "Match,Date,Name,R1,R2\n1,2025-01-02,Ann,1,2\n2,2025-01-02,Ann,9,\n1,2025-01-02,Bob,0,0\n2,2025-01-02,Cy,5,5\n1,2025-01-01,Di,1,1\n1,2025-01-01,Ed,2,2",
        "--game",
        "number chain",
    )
    assert host.outcomes() == [
        [("Di", 2, 1), ("Ed", 4, 2)],
        [("Ann", 3, 2), ("Bob", 0, 1)],
        [("Ann", 9, 1), ("Cy", 10, 2)],
    ]
    assert [player["rounds"] for player in host.games()[2]["players"]] == [[9, None], [5, 5]]


TWO_TABLES = [[("A", 0, 1), ("B", 1, 2), ("C", 2, 3)], [("D", 3, 1), ("E", 4, 2), ("F", 5, 3)]]


def test_two_tables_on_one_evening_are_two_games_or_else_it_says_that_they_may_be(host):
    rows = "".join(f"2025-03-14,Hearts,{name},{at},{1 + at // 3}\n" for at, name in enumerate("ABCDEF"))
    assert "it needs a `table` column: line 2" in host.takes("date,game,name,total,x\n" + rows, "--dry-run")
    assert "`table`" not in host.takes("date,game,name,total,Tafel\n" + rows)
    assert host.outcomes() == TWO_TABLES


def test_a_match_is_not_carried_down_into_another_day(host):
    host.takes("match,date,game,name,total\n1,2025-03-14,Hearts,A,0\n,,,B,1\n" + ",2025-03-15,,A,2\n,,,B,3\n" * 2)
    assert host.outcomes() == [[("A", 0, 1), ("B", 1, 2)]] + [[("A", 2, 1), ("B", 3, 2)]] * 2


def test_a_row_of_totals_wins_no_game_and_a_family_is_not_one_person(host):
    said = host.takes("Datum;Spiel;Vorname;Name;Punkte\n14.03.25;Canasta;Al;Kay;10\n;;Bo;Kay;30\n;;;Summe:;40\n")
    assert "Skipped 1, rows that add up others: line 4" in said
    assert host.outcomes() == [[("Al Kay", 10, 2), ("Bo Kay", 30, 1)]]


def test_a_curled_apostrophe_makes_no_second_person(host):
    host.run("names", "--add", "O’Neil")
    host.takes("date,game,name,place\n2025-03-14,Uno,O'Neil,1\n2025-03-14,Uno,Bo,2\n")
    assert host.outcomes() == [[("O’Neil", None, 1), ("Bo", None, 2)]]


def test_it_asks_which_way_a_game_is_won_only_until_it_knows(host):
    sheet = CLEAN.replace("Canasta", "Whist")
    assert "--wins" in host.refusal(sheet)
    assert "no game called Wist" in host.refusal(sheet, "--wins", "Wist=lowest")
    host.takes(sheet, "--wins", "highest")
    host.takes("date,game,name,total\n2025-05-01,WHIST,Ann,1\n2025-05-01,whist,Cy,2\n")
    assert host.outcomes() == [*OUTCOMES, [("Ann", 1, 2), ("Cy", 2, 1)]]
    assert {(game["game"], game["title"]) for game in host.games()[2:]} == {("own-whist", "Whist")}


def test_totals_without_rounds_are_scores_in_the_standings(host):
    host.takes(CLEAN.replace("total", "total,place") + "2025-05-01,Hearts,Ann,,1\n2025-05-01,Hearts,Cy,,2\n")
    assert '"best": 31,\n  "average": 65.5' in host.run("standings", "--json", "--game", "hearts")


def test_another_code_page_can_be_named(host):
    host.takes(CLEAN.replace("Ann", "Łucja").encode("cp1250"), "--encoding", "windows-1250")
    assert host.outcomes()[2][0] == ("Łucja", 5275, 1)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("104", "10.5", "line 2: '10.5' is not a whole number"),
        ("104", "1.045E+02", "line 2: '1.045E+02' is not a whole number"),
        ("5275", "5.28E+03", "line 7: '5.28E+03' has lost its last digits"),
        ("104", "=1+1", "line 2: '=1+1' is not a whole number"),
        ("5275", "5,275", "line 7 has more cells"),
        ("5275", "10000000", "line 7: 10000000 is beyond"),
        ("Ann,31", "Ann,", "line 3 has neither a total nor a place"),
        ("Ann,31", ",31", "line 3 has a score but no name"),
        ("Ann,31", '"Ann,31', "line 3 opens a quotation mark"),
        ("2025-04-01", "1 April", "line 7: '1 April' is not a date"),
        ("2025-04-01", "01/04/2025", "'01/04/2025' in line 7; add --day-first or --month-first"),
        ("date,", "when,", "no date column"),
        ("name,", "who,", "no header"),
        (CLEAN, "\0\1\2", "not plain text"),
        (CLEAN, '{"history": [', "not whole JSON"),
    ],
)
def test_a_file_that_cannot_be_read_says_why_and_changes_nothing(host, old, new, cause):
    assert cause in host.refusal(CLEAN.replace(old, new))


@pytest.mark.parametrize(
    ("text", "day_first"),
    [
        *(
            (it, None)
            for it in ("2026/3/1", "20260301", "1 Mar 26", "Sunday, March 1, 2026", "1. März 2026", "1-mrt-26")
        ),
        *(("46082", None), ("01/03/2026", True), ("1.3.26", True), ("zo 1-3-2026", True), ("3/1/26", False)),
        ("2026-03-01", True),
    ],
)
def test_the_spellings_of_a_date(text, day_first):
    midnight = 29_538_720
    evening = text + ".8194444" if text == "46082" else text + " 7:40 PM"
    assert read_dates({text: 1, evening: 2}, day_first) == {text: midnight, evening: midnight + 19 * 60 + 40}


def test_dates_that_disagree_about_the_order_are_refused():
    with pytest.raises(ValueError, match="line 1 has the day first, and '3/14/2026' in line 2 the month"):
        read_dates({"14/3/2026": 1, "3/14/2026": 2}, None)
    with pytest.raises(ValueError, match="does not have the month first"):
        read_dates({"14/3/2026": 1}, False)


def test_the_spellings_of_a_number():
    cells = ("1234", "1,234", "1.234", "1 234", "1'234", "+1234.0", "1.234,00", "(1234)", "−1,234", "0.000", "-")
    assert [whole_number(cell) for cell in cells] == [1234] * 7 + [-1234] * 2 + [0, None]
    assert [whole_number(cell) for cell in ("1.04E+02", "-3,10e+01", "0.00E+00")] == [104, -31, 0]


@pytest.mark.parametrize(
    "data",
    [
        "Our club:\n---\nAnn Lee\nZoë de Wit",
        "Name;\nAnn Lee;\nZoë de Wit;",
        "# The club\r\n1. Ann  Lee \r\n\r\n2. Zoë de Wit\r\n3. ann lee\r\n".encode("utf-16"),
        '"Ann Lee",,\nZoë de Wit,,\n'.encode("cp1252"),
        "Members 2026\nEmail;Name\na@b.c;Ann Lee\n;\n;Zoë de Wit\n",
        "\ufeffVoornaam,Tussenvoegsel,Achternaam\nAnn,,Lee\nZoë,de,Wit\n",
    ],
)
def test_a_list_of_members(host, data):
    assert host.run("names", "--add-from", host.file(data)) == "Ann Lee\nZoë de Wit\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("Ann\nBob,Cy", "line 2 has more than a name"),
        ("Ann\n" + "x" * 41, "line 2: 'xxx"),
        ("\n".join(f"Member {number}" for number in range(120)), "line 100: 'Member 99': the roster is full"),
        ("\n", "has no names"),
    ],
    ids=["two names", "long", "too many", "empty"],
)
def test_a_list_that_cannot_be_taken_whole_adds_nobody(host, data, cause):
    host.run("names", "--add-from", host.file(data), code=2)
    assert cause in host.errors
    assert host.run("names") == ""
