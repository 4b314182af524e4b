import pytest

from engine.score_pad.presets import PRESETS
from host_tests.phone_pages import phone_table
from host_tests.phoning import post, request, state, with_phones
from tableside.bench import long_game
from tableside.simulator.unix import UnixDevice


@pytest.fixture
def device():
    with with_phones() as device:
        yield device


def rounds(device):
    return [player["rounds"] for player in state(device)["players"]]


def test_every_preset_starts_by_its_name(device):
    for name, title, limit in [(kind.name, kind.title, kind.limit) for kind in PRESETS]:
        started = post(device, "new", game=name, seats=10, revision=state(device)["revision"])
        assert (started["game"], started["title"], started["limit"] or 0) == (name, title, limit)
        assert len(started["players"]) == 10


def test_a_round_closes_when_everyone_is_in_and_a_correction_applies_the_rules_again(device):
    post(device, "new", game="skyjo", seats=3, limit=16)
    for _ in range(2):
        post(device, "score", round=1, seat=0, points=8, ended=True, was=None)
    post(device, "score", round=1, seat=2, sat_out=True)
    assert rounds(device) == [[8], [None], [None]]
    assert post(device, "score", round=1, seat=1, points=5)["finished"]
    assert "is now 16" in post(device, "score", 409, round=1, seat=0, points=7, was=8)["error"]
    assert not post(device, "score", round=1, seat=0, points=7, was=16)["finished"]
    post(device, "score", round=2, seat=1, points=-2)
    assert rounds(device) == [[14, None], [5, -2], [14, None]]


@pytest.mark.parametrize(
    ("status", "wrong"),
    [(400, {"points": bad}) for bad in (100_000, -100_000, None, "5", True, 1.5)]
    + [(400, {"ended": 1}), (400, {"round": 100}), (400, {"seat": 10}), (409, {"seat": 2}), (409, {"round": 2})],
)
def test_a_wrong_score_changes_nothing(device, status, wrong):
    post(device, "new", game="golf", seats=2)
    post(device, "score", status, **{"round": 1, "seat": 0, "points": 5} | wrong)
    assert rounds(device) == [[], []]


def test_an_own_game_keeps_its_rules_in_a_rematch(device):
    post(device, "new", 400, game="own", seats=2, wins="highest")
    post(device, "new", game="own", seats=2, title="Zoë's game", wins="highest", ends="rounds", limit=1)
    post(device, "score", round=1, seat=0, points=5)
    over = post(device, "score", round=1, seat=1, points=9)
    assert [player["place"] for player in over["players"]] == [2, 1]
    again = post(device, "rematch", revision=over["revision"])
    assert [again[key] for key in ("game", "highest_wins", "to_go")] == ["own-zoë's-game", True, 1]


def test_half_points_are_refused_with_a_way_round(device):
    post(device, "new", game="golf", seats=2)
    assert "double every score" in post(device, "score", 400, round=1, seat=0, points=2.5)["error"]


def test_a_second_ender_must_be_confirmed_and_the_state_says_what_was_entered(device):
    post(device, "new", game="skyjo", seats=2)
    post(device, "score", round=1, seat=0, points=8, ended=True)
    for seen in ({}, {"was_ender": None}):
        assert "down as ending" in post(device, "score", 409, round=1, seat=1, points=9, ended=True, **seen)["error"]
    now = post(device, "score", round=1, seat=1, points=9, ended=True, was_ender=0)
    _, ender, late = post(device, "join", revision=now["revision"])["players"]
    assert (now["enders"], ender["rounds"], ender["entered"], ender["doubled"]) == ([1], [18], {"1": 9}, [1])
    assert late["start"] == 18


def test_a_score_for_a_round_that_has_closed_meanwhile_goes_nowhere(device):
    post(device, "new", game="uno", seats=3)
    post(device, "score", round=1, seat=0, points=30, was=None)
    assert "is now 0" in post(device, "score", 409, round=1, seat=1, points=12, was=None)["error"]
    assert rounds(device) == [[30], [0], [0]]


def test_titles_are_tidied(runtime):
    with with_phones(runtime) as device:
        own = {"game": "own", "seats": 2, "wins": "lowest"}
        for wrong in ("\ud83c", "\u200b", 5, "x" * 15):
            assert "title" in post(device, "new", 400, title=wrong, **own)["error"]
        for title in ("Über", "🃏  Rummy", "über"):
            started = post(device, "new", title=title, revision=state(device)["revision"], **own)
            assert started["title"] == " ".join(title.split())


def test_a_phones_entry_for_the_seat_on_the_screen_is_shown_and_next_scores_nobody(device):
    post(device, "new", game="golf", seats=3)
    device.do("wait 300", "tap D B")
    post(device, "score", round=1, seat=0, points=7)
    device.do("wait 300", "expect now 7", "tap D", "expect 2/3")
    assert rounds(device) == [[7], [None], [None]]


@pytest.mark.usefixtures("micropython")
def test_four_phones_poll_the_largest_game_on_micropython():
    with with_phones(UnixDevice, long_game.flash()) as device:
        device.run(2500)
        for call in [request(device, "/api/state") for _ in range(4)]:
            assert [len(player["rounds"]) for player in call.json["players"]] == [99] * 10
        assert post(device, "score", round=99, seat=9, points=3)["finished"]


def test_two_phones_play_skyjo_for_three(chromium):
    with phone_table(chromium) as table:
        table.post("new", game="skyjo", seats=3, limit=20, people=["Ann", "Ben", "Cy"])
        ann, ben = table.seated(["Ann", "Ben"])
        ann.type(Points=8)
        ann.tick("Ended the round")
        ann.fits("pad-entry")
        ann.tap("Enter")
        ben.look()
        ben.type(Points=2)
        ben.tick("Ended the round")
        ben.tap("Points: change the sign", "Enter")
        assert "Ann is down as ending round 1. Make it Ben?" in ben.text("dialog[open]")
        ben.tap("Cancel")
        ben.tick("Ended the round")
        ben.tap("Enter", "Enter for Cy")
        ben.tick("Sits this round out")
        ben.tap("Enter")
        ann.look()
        ann.sees("Round 2: Ann starts")
        ann.sees("out", "#sheet")
        ann.sees("ended ×2", "#sheet")
        ann.tap("Ann’s round 1 score: 16. Change it")
        assert ann.value("Points") == "8"
        ann.type(Points=10)
        ann.tap("Enter")
        ben.look()
        ben.sees("Won by Ben")
        ben.tap("Play on")
        ann.open("At the table")
        ann.tap("Change the limit")
        ann.type(Limit=50)
        ann.tap("Change the limit")
        ben.look()
        ben.sees("30 points to go", "#now")
        ben.fits("pad-play")
        assert table.column("rounds") == [[20], [-2], [20]]


def test_two_phones_play_canasta_in_pairs(chromium):
    with phone_table(chromium) as table:
        cy = table.hurried_phone()
        cy.page.get_by_label("Game").first.select_option(label="Canasta")
        cy.type(Players=4)
        cy.type(**{f"Player {seat}": name for seat, name in enumerate(["Ann", "Ben", "Cy", "Di"], 1)})
        cy.fits("canasta-set-up")
        cy.tap("Start", "Who are you?", "Cy")
        (ben,) = table.seated(["Ben"])
        cy.look()
        cy.type(Points="1500+1250")
        cy.fits("canasta-entry")
        cy.tap("Points: 5 more", "Enter")
        ben.type(Points=-300)
        ben.tap("Enter")
        for phone, points in ((cy, 2245), (ben, 4000)):
            phone.look()
            phone.sees("2245 points to go", "#now")
            phone.type(Points=points)
            phone.tap("Enter")
        assert ben.text("#stage").endswith("Won by Ann and Cy")
        ben.fits("canasta-final")
        assert (table.column("total"), table.column("place")) == ([5000, 3700] * 2, [1, 2] * 2)


def test_a_phone_answers_for_the_moon_and_pegs_at_cribbage(chromium):
    with phone_table(chromium) as table:
        table.post("new", game="hearts", seats=2, people=["Ann", "Ben"])
        table.post("score", round=1, seat=0, points=0)
        table.post("score", round=1, seat=1, points=26)
        (ann,) = table.seated(["Ann"])
        ann.fits("pad-moon")
        ann.tap("Round 1 was no moon: Ben scores 26")
        assert table.column("total") == [0, 26]
        table.post("new", game="cribbage", seats=2)
        for points in (100, 15, 6):
            ann.look()
            ann.type(Points=points)
            ann.tap("Enter")
        ann.sees("Won by Ann")
        assert table.column("total") == [121, 0]
