"""The league against a model of docs/league.md, which reads only the JSON export."""

import json
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import permutations

import pytest

from host_tests.club import NAMES, season
from host_tests.driving import Driven, do, history_of
from host_tests.phoning import post, request, with_phones
from host_tests.playing import NOON, event, pad, table_of
from tableside.cli import main
from tableside.saves import Saves, open_table
from tableside.simulator.flash import Flash


def counted(flash, since="", games=()):
    return [
        game
        for game in history_of(flash).games()
        if not game.get("ignored") and (game["date"] or "") >= since and (not games or game["game"] in games)
    ]


def meetings(game):
    """Each ordered pair of players with places, and how it went for the first. A name's second seat is a guest's."""
    players = sorted((it for it in game["players"] if it["place"]), key=lambda it: it["place"])
    names = [it["name"] for it in players]
    players = [it | {"name": "guest"} if it["name"] in names[:at] else it for at, it in enumerate(players)]
    for one, other in permutations(players, 2):
        if "team" in one and one["team"] == other["team"]:
            yield one, other, "as_partners"
        else:
            lead = other["place"] - one["place"]
            yield one, other, "ahead" if lead > 0 else "behind" if lead < 0 else "tied"


def league_of(games, least=1):
    counts, places = defaultdict(Counter), defaultdict(dict)
    for game in games:
        for one, _, outcome in meetings(game):
            if outcome != "as_partners" and one["name"] in NAMES:
                counts[one["name"]][outcome] += 1
                places[one["name"]][game["id"]] = one["place"]
    shares = {
        name: (it["ahead"] + Fraction(it["tied"], 2)) / it.total()
        for name, it in counts.items()
        if len(places[name]) >= least
    }
    return [
        {
            "rank": 1 + sum(other > shares[name] for other in shares.values()),
            "name": name,
            "played": len(places[name]),
            "won": list(places[name].values()).count(1),
            "opponents": counts[name].total(),
            "ahead": counts[name]["ahead"],
            "tied": counts[name]["tied"],
            "percent_ahead": (1000 * shares[name] + Fraction(1, 2)) // 1 / 10,
        }
        for name in sorted(shares, key=lambda name: (-shares[name], NAMES.index(name)))
    ]


@pytest.fixture
def club():
    """With two who have met merged, and one who has left the roster."""
    table = open_table(flash := season())
    table.roster.merge(table.roster.get("Jo"), table.roster.get("Ann"), False)
    table.roster.remove(table.roster.get("Ivy"), False)
    table.save()
    return flash


@pytest.fixture
def standings(tmp_path, capfd):
    def run(flash, *words):
        flash.store(tmp_path / "flash")
        assert main(["standings", "--json", *words, "--flash", str(tmp_path / "flash")]) == 0
        return json.loads(capfd.readouterr().out)

    return run


def test_the_command_agrees_with_the_model(club, standings):
    assert standings(club, "--league") == league_of(counted(club))
    some = counted(club, "2026-02-01", ("golf", "own-whist"))
    found = standings(club, "--league", "--since", "2026-02-01", "--game", "GOLF", "--game", "whist", "--least", "14")
    assert found == league_of(some, 14)
    assert 1 < len(found) < len(league_of(some))


def test_two_peoples_record_agrees_with_the_model(club, standings):
    rows = standings(club, "--versus", "ann", "Ivy")
    assert [row["title"] for row in rows][0] == "All games"
    assert all(rows[0][key] for key in ("ahead", "behind", "tied", "as_partners"))
    for row in rows:
        met = [it for game in counted(club, games=row["game"] and [row["game"]]) for it in meetings(game)]
        due = Counter(outcome for one, other, outcome in met if (one["name"], other["name"]) == ("Ann", "Ivy"))
        assert Counter({key: row[key] for key in ("ahead", "behind", "tied", "as_partners")}) == due
        assert row["played"] == due.total() - due["as_partners"]


def test_phones_and_the_screen_agree_with_the_model_and_the_command(club, runtime, standings):
    due, rows = league_of(counted(club)), standings(club)
    month = league_of([it for it in counted(club, "2026-02-01") if it["date"] < "2026-03"])
    with with_phones(runtime, club) as device:
        post(device, "time", seconds=NOON)
        for _ in ("adding them up", "from the sums on flash"):
            reply = request(device, "/api/standings").json
            assert reply["league"] == due
            sent = {(game["game"], row["name"]): row for game in reply["games"] for row in game["rows"]}
            assert [sent.pop((row["game"], row["name"])) | row for row in rows] == rows
            assert not sent
        post(device, "time", seconds=NOON - 86_400, sure=True)
        assert request(device, "/api/standings?period=month").json["league"] == month
        do(device, "hold D", "choose History", "choose League", "wait 500", "expect Ahead of")
        for page in range(3):
            shown = due[4 * page :][:4]
            do(device, *(f"expect {it}" for row in shown for it in (row["name"], f"{row['percent_ahead']}%")), "tap B")
    assert len(device.flash.files("sums/")) == 4


def test_ranks_are_shared_only_by_shares_that_are_exactly_equal():
    saves = Saves(Flash())
    league = saves.module("history.standings").League(saves.table.keeper, [])
    league.make_room(5)
    # The last two shares are the same 32-bit float.
    for person, own in enumerate([(3, 1, 0), (9, 2, 2), (6, 0, 4), (50_001, 25_001, 0), (49_999, 25_000, 0)], 1):
        for column, value in zip(league.columns, (1, 0, *own), strict=True):
            column[person] = value
    assert [(it, league.row(it, "")["rank"]) for it in league.ranking()] == [(5, 1), (4, 2), (1, 3), (2, 3), (3, 3)]


def test_partners_are_not_opponents_and_a_game_without_one_is_not_counted(standings):
    table = table_of("Ann", "Bob", "Cy", "Di", flash=(flash := Flash()))
    for _ in range(2):
        pad(table, "golf", seats=4, teams=2, limit=1)
        for seat in (0, 1):
            event(table, "score", round=1, seat=seat, points=seat, ended=0)
    record = table.past().at_age(0)
    record.players = (1, 1, 0, 2, 0, 0, 3, 1, 0, 4, 0, 0)  # One side has no place.
    table.keeper.history.replace(record)
    found = [(it["name"], it["played"], it["opponents"], it["percent_ahead"]) for it in standings(flash, "--league")]
    assert found == [("Ann", 1, 2, 100), ("Cy", 1, 2, 100), ("Bob", 1, 2, 0), ("Di", 1, 2, 0)]


@pytest.mark.parametrize("age", [0, 1])
def test_a_game_with_only_places_is_no_part_of_an_average_of_scores(standings, age):
    table = table_of("Ann", "Bob", flash=(flash := Flash()))
    for _ in range(2):
        pad(table, "golf", (30, 40), limit=1)
    record = table.past().at_age(age)
    record.flags |= 8
    table.keeper.history.replace(record)
    assert [(it["played"], it["best"], it["average"]) for it in standings(flash)] == [(2, 30, 30), (2, 40, 40)]


def test_a_game_from_elsewhere_does_not_cut_tonight_short():
    table = table_of("Ann", "Bob", flash=(flash := Flash()))
    for _ in range(3):
        pad(table, "golf", (1, 2), limit=1)
    history = table.keeper.history
    records = list(history.page(0))
    records[1].evening = 0
    history.write(0, records[:1])
    history.write(1, records[1:])
    with with_phones(Driven, flash) as device:
        assert request(device, "/api/standings?period=tonight").json["league"][0]["played"] == 2
