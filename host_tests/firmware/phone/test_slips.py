"""A hurried table's slips, on one page in Chromium whose clock stands still. Other phones are plain requests."""

import re

import pytest

from host_tests.driving import WHOLE_GAME
from host_tests.phone_pages import phone_table
from tableside.bench import scenes

PEOPLE = ["Ann", "Bob", "Cy"]
OVERTAKEN = "The game has just changed, so nothing was done. Look again."


@pytest.fixture(scope="module")
def shared(chromium):
    with phone_table(chromium, scenes.after(f"tap D D\n{WHOLE_GAME}")) as table:  # That game has no date.
        table.ann = table.hurried_phone()
        yield table


@pytest.fixture
def table(shared):
    yield shared
    shared.ann.page.evaluate("canned = {}")
    assert shared.errors == []


def start(table, game, *steps, **options):
    """Ann's phone, at a new game after these steps, with nothing open. Each step is a route, or one with its body."""
    reply = table.post("new", **{"game": game, "seats": 3, "people": PEOPLE} | options)
    for step in steps:
        route, body = (step, {}) if isinstance(step, str) else step
        reply = table.post(route, revision=reply["revision"], **body)
    table.ann.page.evaluate("me = {name: 'Ann'}; watched = {cells: {}, steps: []}; refresh()")
    tidy(table.ann)
    return table.ann


def tidy(phone):
    phone.page.evaluate(
        """async () => {
          await idle(); ask(null); closeForm(); showTold([]); put("said", "");
          $("clock").replaceChildren();
          if (showsRemoved) $("removed").onclick();
          [isByScore, takesMore, period] = [false, false, "tonight"];
          for (const panel of document.querySelectorAll("details")) panel.open = false;
          beMe(0); show(state); await idle();
        }"""
    )


def score(seat, points, round=1, **more):
    return "score", {"round": round, "seat": seat, "points": points} | more


def enter(table, *arguments, **more):
    table.post("score", **score(*arguments, **more)[1])


def test_undo_asks_about_one_step_and_never_takes_another(table):
    ann = start(table, "golf", score(1, 4))
    ann.tap("Undo: " + table.get("state")["undo"])
    enter(table, 2, 5)
    ann.button("Undo it").evaluate("button => button.onclick()")  # Before the phone has heard.
    ann.look()
    assert (ann.text("#said"), table.column("rounds")) == (OVERTAKEN, [[None], [4], [5]])


def test_only_a_phones_own_step_is_undone_without_asking(table):
    ann = start(table, "golf", score(1, 4))
    ann.type(Points=3)
    ann.tap("Enter")
    ann.tap("Undo: " + table.get("state")["undo"])
    assert (ann.is_asked(), ann.text("#told"), table.column("rounds")) == (False, "", [[None], [4], [None]])
    ann.open("Names")
    ann.tap("Rename")
    ann.page.get_by_label("Whose name").select_option(label="Cy")
    ann.type(**{"It should be": "CY"})
    ann.tap("Rename")
    ann.tap("Undo: " + table.get("state")["undo"])
    assert ann.is_asked()
    table.post("rename", was="CY", name="Cy")


def test_a_phone_is_told_what_became_of_what_it_entered_while_it_was_away(table):
    ann = start(table, "golf")
    for name in ("Bob", "Cy"):
        ann.tap("Enter for " + name)
        ann.type(Points=33)
        ann.tap("Enter")
    ann.open("At the table")
    ann.tap("Who starts", "Cy")
    ann.page.goto("about:blank")
    table.post("undo")
    table.post("undo")
    enter(table, 1, 3)
    ann.page.goto(table.address)
    ann.look()
    assert ann.text("#told") == (
        "“Cy starts”, which this phone entered, was undone. Bob’s round 1 score of 33 was changed to 3. "
        "Cy’s round 1 score of 33 was taken back. OK"
    )
    ann.fits("away")


def test_it_is_told_even_if_another_game_has_begun_since(table):
    ann = start(table, "golf", score(1, 4), score(2, 5), limit=1)
    ann.type(Points=3)
    ann.tap("Enter")
    enter(table, 0, 9)
    table.post("rematch")
    ann.look()
    assert ann.text("#told") == "In the last game of Golf: Your round 1 score of 3 was changed to 9. OK"


@pytest.mark.parametrize(("answer", "rounds"), [("Replace it", [7]), ("Enter mine for round 2", [6, 7])])
def test_a_score_being_typed_stays_with_its_round(table, answer, rounds):
    ann = start(table, "golf", score(1, 4), score(2, 5))
    ann.type(Points=7)
    enter(table, 0, 6)
    ann.look()
    assert (ann.text("#whose"), ann.value("Points")) == ("Your round 1 score is 6", "7")
    ann.fits("overtaken")
    ann.tap("Enter", answer)
    assert table.column("rounds")[0] == rounds


def test_a_form_for_someone_else_says_so(table):
    ann = start(table, "golf")
    ann.tap("Enter for Bob")
    assert ann.text(".theirs h2") == "Bob’s round 1 score"
    ann.fits("theirs")


def test_a_correction_opens_on_what_was_entered(table):
    ann = start(table, "number-chain", "next", "next", ("penalty", {"round": 1, "seat": 1, "cards": 4, "wilds": 0}))
    ann.tap("Bob’s round 1 score: 4. Change it", "Wilds left: one more", "Enter", "Replace it")
    assert table.column("total") == [0, 7, 0]


def test_an_out_can_be_tapped_and_points_take_its_place(table):
    ann = start(table, "golf", score(1, None, sat_out=True))
    ann.tap("Bob’s round 1 score: out. Change it")
    assert ann.page.get_by_label("Sits this round out").is_checked()
    ann.type(Points=60)
    ann.tap("Enter", "Replace it")
    assert table.column("rounds")[1] == [60]


def test_the_last_player_is_offered_company_and_a_leaver_comes_back(table):
    ann = start(table, "number-chain", ("leave", {"seat": 1}), ("leave", {"seat": 2}))
    assert ann.text("#stage").startswith("Only Ann is left")
    ann.open("At the table")
    ann.tap("Someone comes back", "Cy")
    assert [player.get("left") for player in table.post("join", name="bob")["players"]] == [None] * 3


def test_ending_the_game_says_when_part_of_a_round_is_dropped(table):
    ann = start(table, "golf", score(1, 4))
    ann.open("At the table")
    ann.tap("End the game", "End the game")
    assert ann.text("#told").startswith("Round 1 was not complete")


def test_a_doubling_is_not_announced_as_a_change(table):
    ann = start(table, "skyjo", score(1, 2))
    ann.type(Points=8)
    ann.tick("Ended the round")
    ann.tap("Enter")
    enter(table, 2, 30)
    ann.look()
    assert (ann.text("#told"), ann.text("#said")) == ("", "Your round 1 score of 8 counts as 16, by the rules")


def test_a_second_ender_is_confirmed_and_the_sheet_marks_ender_doubling_and_latecomer(table):
    ann = start(table, "skyjo", score(1, 8, ended=True), score(2, 2))
    ann.type(Points=9)
    ann.tick("Ended the round")
    ann.tap("Enter")
    assert (ann.text("#asked"), table.column("rounds")[0]) == ("Bob is down as ending round 1. Make it Ann?", [None])
    ann.tap("Yes")
    table.post("join", name="Devi")
    ann.look()
    assert re.search("Ann 3rd 18 ended ×2 .* Devi joined in R2 on 18", ann.text("#sheet"))
    ann.fits("marks")
    ann.tap("Ann’s round 1 score: 18. Change it")
    assert (ann.value("Points"), ann.page.get_by_label("Ended the round").is_checked()) == ("9", True)


def test_teams_are_chosen_in_the_set_up_and_share_a_row(table):
    ann = start(table, "golf", "end_game", seats=4, people=[*PEOPLE, "Devi"])
    ann.open("New game")
    ann.page.get_by_label("Teams").select_option(label="2 teams")
    ann.page.get_by_label("Bob’s team").select_option(label="Team 1")
    ann.page.get_by_label("Cy’s team").select_option(label="Team 2")
    ann.fits("teams-set-up")
    ann.tap("Start", "Enter for Cy and Devi")
    ann.type(Points=5)
    ann.tap("Enter")
    assert (table.column("team"), table.column("total")) == ([0, 0, 1, 1], [0, 0, 5, 5])
    assert ann.text("#sheet") == "Team R1 Total Ann and Bob – 0 Cy and Devi 5 5"
    ann.fits("teams")


def test_an_own_game_joins_the_list_with_its_options_and_can_be_deleted(table):
    start(table, "own", title="Whist", wins="highest", limit=7)
    ann = start(table, "golf")
    ann.open("New game")
    ann.page.locator("#new select").first.select_option(label="Whist")
    assert (ann.value("Its name"), ann.value("Limit")) == ("Whist", "7")
    ann.fits("own-game")
    ann.tap("Delete this game from the list", "Delete it")
    assert (table.get("own_games"), "Whist" in ann.text("#new")) == ({"games": []}, False)


def test_the_sign_stays_in_front_and_sums_are_added(table):
    ann = start(table, "golf")
    ann.tap("Points: change the sign")
    box = ann.page.get_by_role("textbox", name="Points")
    ann.look()
    box.click(position={"x": 3, "y": 20})
    ann.page.keyboard.type("20")
    assert box.input_value() == "-20"
    ann.tap("Points: add a number")
    ann.page.keyboard.type("15+30")
    assert "Points = 25" in ann.text("#entry")
    ann.fits("sum")
    ann.tap("Enter")
    assert table.column("rounds")[0] == [25]


def test_a_refusal_is_in_the_pages_words(table):
    ann = start(table, "golf")
    for typed, words in (("1.5", "Half points cannot"), ("10+2,5", "Half points cannot"), ("20-", "“Points” must be")):
        ann.type(Points=typed)
        ann.tap("Enter")
        assert ann.text("#said").startswith(words)
    ann.open("New game")
    ann.type(Players=1)
    ann.tap("Start", "Replace it")
    assert ann.text("#said").startswith("“Players” must be")
    assert table.column("rounds") == [[], [], []]


def test_the_sheet_can_be_in_order_of_score(table):
    ann = start(table, "golf", score(0, 9), score(1, 4), score(2, 5))
    for order, names in (("score", "Bob Cy Ann"), ("seats", "Ann Bob Cy")):
        ann.tap("Show in order of " + order)
        assert " ".join(re.findall("Ann|Bob|Cy", ann.text("#sheet"))) == names


def latest(phone, name):
    phone.look()
    phone.page.locator("#past article").first.get_by_role("button", name=name).click()
    phone.look()


def test_a_past_game_is_corrected_through_its_rules_dated_left_out_removed_and_put_back(table):
    start(table, "skyjo", score(0, 10, ended=True), score(1, 11), score(2, 30), limit=30)
    ann = start(table, "golf")
    ann.open("History")
    latest(ann, "Bob’s round 1 score: 11")
    assert ann.value("Points") == "11"
    ann.type(Points=9)
    ann.fits("past-score")
    ann.tap("Correct it")
    latest(ann, "Change this game")
    ann.tap("Set its date")
    ann.page.get_by_label("When it ended").fill("2026-03-01T19:40")
    ann.tap("Set the date")
    latest(ann, "Change this game")
    ann.tap("Leave it out of the standings")
    game = table.get("history")["games"][0]
    assert [player["total"] for player in game["players"]] == [20, 9, 30]
    assert "Skyjo, Mar 1, 2026, 7:40 PM Left out of the standings." in ann.text("#past")
    ann.fits("past")
    latest(ann, "Change this game")
    ann.tap("Remove it", "Removed games")
    assert table.get("history?removed=1")["games"][0]["id"] == game["id"]
    latest(ann, "Put it back")
    assert table.get("history")["games"][0] == game


def test_a_past_round_that_may_be_a_moon_is_asked_about_and_the_answer_can_be_changed(table):
    start(table, "hearts", score(0, 20), score(1, 0), seats=2, people=PEOPLE[:2], limit=20)
    ann = start(table, "golf")
    ann.open("History")
    latest(ann, "Ann’s round 1 score: 20")
    ann.type(Points=26)
    ann.tap("Correct it")
    ann.sees("Was it a moon?", "dialog")
    ann.tap("Round 1 was no moon: Ann scores 26")
    assert [player["total"] for player in table.get("history")["games"][0]["players"]] == [26, 0]
    latest(ann, "Change this game")
    ann.tap("Round 1 was a moon: Ann scores 0")
    assert [player["total"] for player in table.get("history")["games"][0]["players"]] == [0, 26]


def test_a_rematch_of_too_many_goes_ahead_and_says_who_is_left_out(table):
    steps = ("leave", {"seat": 3}), ("join", {"name": "Ed"}), "end_game", ("name", {"seat": 3, "name": "Flo"})
    ann = start(table, "number-chain", *steps, seats=4, people=[*PEOPLE, "Di"])
    ann.tap("Rematch")
    assert ann.text("#told") == "This game takes 4 players, so the last seat is left out. OK"
    assert table.column("name") == [*PEOPLE, "Flo"]


def test_the_league_comes_first_and_a_game_without_scores_shows_its_places(table):
    ann = start(table, "golf")
    row = {"rank": 21, "name": "Ann", "played": 8, "won": 5, "percent_ahead": 75.0}
    players = [
        {"name": name, "rounds": [], "total": None, "place": place} for name, place in (("Ann", 2), ("Cy", None))
    ]
    game = {"game": "own-hearts", "title": "Hearts {x}", "players": players, "finished": True, "scores_only": True}
    game["date"] = "2025-03-05 00:00"
    replies = {"/api/standings": {"league": [row], "games": []}, "/api/history": {"count": 1, "games": [game]}}
    ann.page.evaluate("replies => canned = replies", replies)
    ann.open("Standings")
    assert "Player Played Won Ahead of Ann no. 21 8 5 75.0%" in ann.text("#ranks")
    ann.open("History")
    assert ann.text("#past") == "Hearts {x}, Mar 5, 2025 Player Place Ann 2nd Cy – Change this game"


def test_a_game_of_which_only_the_scores_were_kept_says_so(table):
    start(table, "golf", score(0, 1), score(1, 2), score(2, 3), limit=1)
    ann = start(table, "golf")
    history = table.get("history")
    history["games"][0]["scores_only"] = True
    ann.page.route("**/api/history?*", lambda call: call.fulfill(json=history), times=1)
    ann.open("History")
    latest(ann, "Ann’s round 1 score: 1")
    assert "only the totals are corrected" in ann.text("dialog")
    ann.type(Points=7)
    with ann.page.expect_request("**/api/past"):
        ann.tap("Correct it")
    assert [player["place"] for player in table.get("history")["games"][0]["players"]] == [3, 1, 2]


def test_the_standings_say_how_many_games_they_leave_out_and_take_them_in(table):
    start(table, "golf", score(0, 1), score(1, 2), score(2, 3), limit=1)
    ann = start(table, "golf")
    ann.open("Standings")
    assert re.search("^1 game has no sure date.* Golf Player Played Won Best Avg", ann.text("#ranks"))
    ann.fits("standings")
    with ann.page.expect_request("**/api/standings?period=tonight&more=1"):
        ann.tap("Take it in")
    assert ann.text("#ranks").startswith("Games with no sure date are included.")


def test_a_clock_that_is_far_out_is_asked_about_once(table):
    ann, now = table.ann, table.ann.page.evaluate("Math.round(Date.now() / 1000) - 60 * new Date().getTimezoneOffset()")
    for hours, answer, status in ((8, "Leave it", 409), (8, None, 409), (3, "Use this phone’s time", 200)):
        table.post("time", seconds=now + 3600 * hours, sure=True)
        ann.page.reload()
        ann.look()
        assert (bool(ann.text("#clock")), ann.is_asked()) == (bool(answer), False)
        ann.fits(f"clock-{hours}")
        ann.tap(*filter(None, [answer]))
        assert ann.page.request.post(table.address + "api/time", data={"seconds": now}).status == status


HAND = "penalty", {"round": 1, "seat": 1, "cards": 4, "wilds": 0}
SCENES = [
    ("skyjo", score(0, 9, ended=True), score(1, 4), score(2, 5), score(2, 1, round=2), "undo"),
    ("golf", score(0, 9), score(1, 4), score(2, 5), "end_game"),
    ("number-chain",),
    ("number-chain", "next"),
    ("number-chain", "next", "next", HAND),
    ("nucard",),
    ("nucard", "next", "next", ("name_digit", {"digit": "7"})),
    ("nucard", "next", "next", ("tender", {"seat": 0})),
]

# Each control that a finger can reach, by what it is and where: those that differ only in a name or a number are one.
FIND = r"""() => {
  window.reachable = () => Object.fromEntries([...(document.querySelector("dialog[open]") ?? document)
    .querySelectorAll("button, summary, [type=checkbox]")].filter(control => control.checkVisibility()).map(control => {
      const words = control.ariaLabel ?? (control.textContent || control.parentElement.textContent);
      const home = control.closest("dialog") ? $("asked").textContent : control.parentElement.closest("[id]")?.id;
      const kind = `${home}: ${words}`.replace(/“.*”|(?<=(Undo|Redo): ).*|(?<=, )(\w+ \d.*?[AP]M|no date)\W*/g, "");
      return [kind.replace(/Ann|Bob|Cy/g, "Name").replace(/\d+[A-D]?/g, "0"), control];
    }).reverse());
  window.outcome = async () => {
    await idle();
    const title = question ? !question.outlastsTheGame && question.title : opened && $("whose").innerText;
    return [taps.map(tap => tap === taps[0] && !!tap.repeats), title, Object.keys(reachable()), state.revision];
  };
  window.aim = async kind => {
    if (kind === "told: OK") tell("Something has changed.");
    if (kind.startsWith("clock")) askAboutTime(0, 1e6 * ++aim.count);
    if (kind.includes("Delete this game")) {
      await idle();
      const games = document.querySelector("#new select");
      games.selectedIndex = games.length - 1;
      games.onchange();
    }
    await skip(401);
    const control = reachable()[kind];
    if (!control) throw Error(`${kind} is not among ${Object.keys(reachable())}`);
    control.scrollIntoView({block: "center"});
    const {x, y, width, height} = control.getBoundingClientRect();
    taps.length = 0;
    return [x + width / 2, y + height / 2];
  };
  aim.count = 0;
}"""


def walk(table, visit):
    """Call `visit` with the way to each kind of control, in each scene. It taps the last, and may change the game."""
    phone, seen = table.ann, set()
    phone.page.evaluate(FIND)
    summoned = [["told: OK"], ["clock: Use this phone’s time"], ["clock: Leave it"]]
    summoned.append(["new: New game", "new-form: Delete this game from the list"])
    seen.update(way[-1] for way in summoned)
    for scene in SCENES:
        ways, revision = [*summoned, []] if scene is SCENES[0] else [[]], None
        while ways:
            way = ways.pop()
            if revision == phone.page.evaluate("state.revision"):
                tidy(phone)
            else:
                revision = start(table, *scene).page.evaluate("state.revision")
            for kind in way[:-1]:
                phone.page.mouse.click(*phone.page.evaluate("kind => aim(kind)", kind))
            found, after = visit(way) if way else phone.page.evaluate("[Object.keys(reachable()), state.revision]")
            if after == revision:
                ways += [[*way, kind] for kind in found if kind not in seen]
                seen.update(found)
    return seen


def test_every_control_takes_one_of_two_taps_and_no_form_or_question_outlives_its_game(table):
    page, withdrawn = table.ann.page, set()
    # Every way through the history and the own games must stay open, whatever the taps before it removed.
    start(table, "own", score(0, 1), score(1, 2), score(2, 3), title="Whist", wins="lowest", limit=1)
    history, own_games = table.get("history"), table.get("own_games")
    replies = {"/api/history": {"count": 11, "games": history["games"][:1]}, "/api/own_games": own_games}
    page.evaluate("replies => canned = replies", replies)

    def visit(way):
        spot = page.evaluate("kind => aim(kind)", way[-1])
        page.mouse.click(*spot)
        page.evaluate("skip(150)")  # The reply has come, and the page has changed under the finger.
        page.mouse.click(*spot)
        repeats, title, *found = page.evaluate("outcome()")
        assert repeats in ([False], [True], [True, True]), way
        if title and title not in withdrawn:
            withdrawn.add(title)
            table.post("new", game=page.evaluate("state.game"), seats=3, revision=found[1])
            table.ann.look()
            assert page.evaluate("[question, opened, $('question').open]") == [None, None, False], way
            assert "changed" in table.ann.text("#over"), way
        return found

    seen = walk(table, visit)
    assert {"past: Put it back", "Whist, Set its date", "history: Older games"} <= seen
    assert {"due: Enter for Name", "entry: Sits this round out", "entry: Cancel", "Who defends?: Name"} <= seen
    assert {"Who are you?", "Who left?", "Who joins?", "Who tenders?", "Bob’s round 2 score"} <= withdrawn


@pytest.mark.parametrize(
    ("scene", "taps", "meanwhile"),
    [
        (("golf", score(1, 4)), ["Undo: "], score(2, 5)),
        (("golf", score(1, 4), "undo"), ["Redo: "], score(2, 5)),
        (("golf", score(1, 4)), ["Bob’s round 1", "^Enter$"], score(1, 6)),
        (("golf", score(1, 4)), ["End the game"], score(2, 5)),
        (("golf",), ["Someone left"], ("leave", {"seat": 0})),
        (("golf", score(1, 4), score(2, 5)), ["Who starts"], score(0, 6)),
        (("golf",), ["Change the limit"], ("set_limit", {"limit": 4})),
        (("golf",), ["I am Ann"], ("join", {})),
        (("nucard", "next", "next"), ["Someone tenders"], ("tender", {"seat": 0})),
        (("nucard", "next", "next", ("tender", {"seat": 0})), ["Defended"], ("withdraw", {})),
    ],
)
def test_a_question_is_withdrawn_when_what_it_is_about_changes(table, scene, taps, meanwhile):
    ann = start(table, *scene)
    ann.open("At the table")
    for name in taps:
        ann.tap(re.compile(name))
    assert ann.is_asked()
    table.post(meanwhile[0], **meanwhile[1])
    ann.look()
    assert not ann.is_asked()
    assert "changed" in ann.text("#over") or "entered for you" in ann.text("#over")


def test_a_name_being_typed_for_a_newcomer_outlasts_other_peoples_scores(table):
    ann = start(table, "golf")
    ann.open("At the table")
    ann.tap("Someone joins")
    ann.page.locator("dialog").get_by_label("Name").fill("Bob")
    enter(table, 1, 4)
    ann.tap("Someone joins")
    assert "already" in ann.text("#wrong")
    ann.page.locator("dialog").get_by_label("Name").fill("Devi")
    ann.tap("Someone joins")
    assert (ann.is_asked(), table.column("name")) == (False, [*PEOPLE, "Devi"])
