import pytest

from host_tests.driving import Driven, history_of
from host_tests.firmware.screens.score_pad.starting import start
from tableside.bench import long_game, scenes
from tableside.saves import change_settings, open_table, saved_state
from tableside.simulator.flash import Flash

GOLF = "choose Score pad\nchoose Golf\ntap D D"
OWN = "choose Score pad\nchoose Our own game"
AGAIN = "hold D\nchoose New game"


def column(device, key):
    return [player[key] for player in device.saved()["players"]]


def test_a_zero_is_one_press_and_scores_up_to_99_average_at_most_seven(device):
    def turns(digit):
        return ["B"] * digit if digit <= 5 else ["A"] * (10 - digit)

    presses = [(turns(n // 10) + ["C"] if n > 9 else []) + turns(n % 10) + ["D"] for n in range(100)]
    device.do("choose Score pad", "choose Whot", "tap D D")
    for first, second in zip(presses[::2], presses[1::2], strict=True):
        device.do("tap D " + " ".join(first + second))
    assert column(device, "rounds") == [list(range(0, 100, 2)), list(range(1, 100, 2))]
    assert len(presses[0]) == 1
    assert sum(map(len, presses)) <= 700


def test_a_knob_counts_in_ones_when_turned_slowly_and_reaches_the_limit_when_spun():
    with Driven("encoder") as device:
        device.do("choose Score pad", "choose Golf", "tap PSH PSH PSH", *["turn 1"] * 12, "tap PSH")
        device.do("turn -70", "tap PSH PSH", "turn 600", "tap PSH")
        assert column(device, "rounds") == [[12, 99_999], [-6536, None]]


def test_a_double_click_scores_nobody_unseen(device):
    device.do(GOLF, "tap D B", "press D", "wait 40", "release D", "wait 60", "press D", "wait 40", "release D")
    assert column(device, "rounds") == [[1], [None]]


def test_undo_clears_the_number_and_then_takes_back_the_last_entry(device):
    device.do(GOLF, "tap D B D B B", "hold C")
    assert column(device, "rounds") == [[1], [None]]
    device.do("hold C", "expect UNDONE", "tap B B B D D")
    assert column(device, "rounds") == [[3], [0]]


def test_a_correction_is_not_dropped_by_holding_save_too_long(device):
    device.do(GOLF, "tap D B D D A D B", "hold D", "tap D")
    assert column(device, "rounds") == [[2], [0]]


def test_skyjos_ender_can_be_corrected(device):
    device.do("choose Score pad", "choose Skyjo", "tap D D D D B D B B D")
    assert column(device, "rounds") == [[1], [2]]
    device.do("tap A", "choose Ended by", "choose P2", "tap D", "wait 3000", "expect P2 starts")
    assert column(device, "rounds") == [[1], [4]]


def test_own_games_and_changed_limits_are_remembered_and_filed_apart(device):
    device.do(OWN, "tap D C D", "choose Winner", "tap B D D", "choose Limit", "tap C B D D", "tap D B D D")
    assert column(device, "place") == [1, 2]
    device.do(AGAIN, "choose Score pad", "choose Golf", "tap D", "choose Limit", "tap C B D D", "tap D B D D")
    device.do("power-cycle", AGAIN, "choose Score pad", "choose Golf", "tap D D", "expect Round 1/1")
    device.do(AGAIN, "choose Score pad", "tap A A D D", "expect highest", "expect after rounds")
    assert [game["game"] for game in history_of(device.flash).games()] == ["own-a", "golf"]
    device.do("choose Forget this game", "wait 3000", "tap A", "expect Cribbage", "tap D D", "expect Cribbage")


def test_a_ninth_own_game_is_refused_and_the_eight_are_kept(device):
    for letter in range(8):
        device.do(OWN, "tap" + " B" * letter + " D C D D", AGAIN)
    device.do(OWN, "expect No room")
    assert len(device.table.settings.get("pad_games")) == 8


def test_a_number_that_is_too_large_enters_nothing_until_it_is_retyped():
    with Driven("keypad") as device:
        device.do(GOLF, "tap D 1 2 5 0 D 1 2 3 4 5 6 D D")
        assert column(device, "rounds") == [[1250], [None]]
        device.do("tap 7 D")
        assert column(device, "rounds") == [[1250], [7]]


def test_half_a_score_outlasts_the_timer(device):
    device.do(GOLF, "tap D B B C", "hold D", "choose Timer", "tap C B D")
    assert column(device, "rounds") == [[21], [None]]


@pytest.mark.parametrize(("was", "scores"), [(10_000, [[12], [None]]), (3, [[], []])])
def test_a_half_typed_entry_of_format_2_comes_back(device, was, scores):
    start(device, "golf", 2)
    device.do("wait 300")
    device.navigator.resume([["score_pad.totals.Totals", []], ["score_pad.entry.Entry", [1, 0, 0, was, "12"]]])
    device.do("tap D")
    assert column(device, "rounds") == scores


def test_the_games_that_format_2_remembered_are_still_offered(device):
    device.table.settings.set("pad_games", [["own-nap", "Nap", 3, 7], ["uno", "Uno", 9, 250]])
    device.do("choose Score pad", "choose Uno", "tap D D", "expect 250 to go")
    device.do(AGAIN, "choose Score pad", "choose Nap", "tap D D", "wait 3000", "expect Round 1/7")
    assert device.saved()["highest_wins"]


def test_a_title_is_shown_as_it_is_spelt(device):
    start(device, "own", 2, title="Mäxchen", wins="lowest")
    device.table.game.remember(device.table)
    device.do(AGAIN, "choose Score pad")
    assert device.screen.rows()[-2][0] == "Mäxchen"


def test_titles_that_differ_only_in_case_are_one_game_in_the_list(device):
    table = device.table
    for title in ("Über", "\ud83c\udccf Rummy", "über", "李"):
        start(device, "own", 2, title=title, wins="lowest")
        table.game.remember(table)
    assert [game["title"] for game in table.game.own_games(table)] == ["李", "über", "🃏 Rummy"]
    table.game.forget(table, "ÜBER")
    with pytest.raises(ValueError, match="no game of that name"):
        table.game.forget(table, "über")
    device.do("wait 300", "power-cycle", AGAIN, "choose Score pad")
    assert [row[0] for row in device.screen.rows()[-3:]] == ["Our game", "Rummy", "Our own game"]


def test_cards_are_added_up_and_undo_takes_back_one_at_a_time(device):
    device.do(GOLF, "hold D", "choose Add up cards", "hold C", "tap D B C D B B B D A D", "expect 10+3+9 = 22")
    device.do("hold C", "power-cycle", "expect 10+3 = 13", "tap C B", "press D", "wait 40", "release D", "wait 60")
    device.do("press D", "wait 40", "release D", "wait 300", "expect 10+3-1 = 12", "tap D D")
    assert column(device, "rounds") == [[12], [0]]


def test_two_player_hearts_asks_which_is_meant(device):
    device.do("choose Score pad", "choose Hearts", "tap D D D D B B C A A A A D", "expect Was it a moon?")
    device.do("choose No: P2 scores 26")
    assert column(device, "total") == [0, 26]
    device.do("tap A", "choose A moon", "choose Yes: P2 scores 0")
    assert column(device, "total") == [26, 0]


def test_cribbage_takes_anyones_points_and_ends_at_once(device):
    device.do("choose Score pad", "choose Cribbage", "tap D D")
    for name, presses in (("P2", "B B"), ("P1", "B"), ("P2", "B C B B C")):
        device.do("tap D", f"choose {name}", f"tap {presses} D")
    device.do("wait 3000", "expect P2 wins")
    assert column(device, "total") == [1, 122]


def test_first_past_the_post_has_no_round_to_sit_out(device):
    device.do("choose Score pad", "choose Cribbage", "tap D D D D C", "expect-no Sit out", "expect Plus", "tap C B D")
    assert column(device, "total") == [1, 0]
    with Driven("encoder") as knob:
        knob.do("choose Score pad", "choose Cribbage", "tap PSH PSH PSH PSH", "expect Points", "expect-no Sit out")


def test_the_options_are_set_on_the_device_and_remembered(device):
    device.do("choose Score pad", "choose 6 nimmt!", "tap B B D", "choose Teams", "choose Partners sit")
    device.do("choose Count down", "choose Sit out for 0", "choose Start the game", "tap D B D C C D")
    assert (column(device, "team"), column(device, "total")) == ([0, 0, 1, 1], [65, 65, 66, 66])
    device.do(AGAIN, "choose Score pad", "choose 6 nimmt!", "tap D D")
    assert column(device, "total") == [66] * 4


def test_the_totals_can_be_in_order_of_score(device):
    device.do(GOLF, "tap D B B B D B D", "wait 3000", "hold D", "choose Totals in order of", "hold C")
    assert device.screen._sides == [1, 0]


def test_when_one_of_two_leaves_another_can_take_over(device):
    device.do(GOLF, "tap D B B B D B D", "hold D", "choose Someone left", "choose P1", "wait 3000")
    device.do("choose Someone joins", "choose guest", "wait 3000", "tap D B D B B D")
    assert column(device, "total") == [3, 2, 5]


def test_a_full_pad_says_so(device):
    start(device, "whot", 2, 99, 5)
    device.do("wait 300", "expect The pad is full", "tap D", "expect 99 rounds", "tap D", "hold D")
    device.do("choose End the game")
    assert (device.saved()["finished"], column(device, "total")) == (True, [495, 495])


def test_a_pad_that_fills_under_an_open_question_takes_no_score(device):
    device.table.new_game(255, {"game": "cribbage", "seats": 2})
    device.do("wait 300", "tap D", "expect Who scores?")
    score_event = device.sandbox.load("engine.score_pad.events").score_event
    for round in range(1, 100):
        device.table.apply(score_event(round, 1, 1, 0))
    device.do("wait 300", "tap D B D", "expect The pad is full")
    assert column(device, "total") == [0, 99]


def test_games_have_their_local_names_and_are_stored_under_their_english_ones():
    flash = Flash()
    change_settings(flash, language="nl")
    with Driven(flash=flash) as device:
        device.do("choose Scoreblok", "choose Hartenjagen", "tap D", "choose Uitleg", "tap D", "expect strafpunten")
        device.do("tap D", "hold C", "choose Start het spel")
        assert (device.saved()["game"], device.saved()["title"]) == ("hearts", "Hearts")
        title_shown = device.sandbox.load("firmware.games").title_shown
        assert title_shown(device.saved()) == "Hartenjagen"

        start(device, "own", 2, title="Hearts", wins="lowest")
        device.table.game.remember(device.table)
        assert title_shown(device.table.summary()) == "Hearts"
        device.do("hold D", "choose Uitleg", "tap D", "expect Het blok", "tap D", "hold C", "choose Nieuw spel")
        device.do("choose Scoreblok", "choose Hearts", "expect-no Hartenjagen")


def test_large_print_pages_the_totals_by_four_and_then_opens_the_sheet():
    flash = Flash()
    change_settings(flash, large_print=True)
    with Driven(flash=flash) as device:
        match = start(device, "whot", 6)
        for seat in range(6):
            match.score(1, seat, 70 + seat)
        device.do("wait 300", "expect 70", "expect 73", "expect-no 74", "tap B", "expect 74", "expect 75")
        device.do("expect-no 70", "tap B", "expect Score sheet", "tap D", "expect 70", "expect P2 deals")


def test_the_largest_game_is_resumed_undone_finished_and_filed(runtime):
    with runtime(scenes.BOARD, long_game.flash()) as device:
        scenes.perform(long_game.SCRIPT, device)
        assert not device.console()
    (filed,) = history_of(device.flash).games()
    assert [player["rounds"][-1] for player in filed["players"]] == [1] * 10
    assert [player["rounds"] for player in filed["players"]] == [
        it["rounds"] for it in saved_state(device.flash)["players"]
    ]
    assert {len(player["rounds"]) for player in filed["players"]} == {99}


def test_the_largest_game_leaves_the_flash_room_and_undo_still_reaches_far_back():
    flash = long_game.flash()
    assert flash.mount().used_block_count < 30
    table = open_table(flash, lambda *notice: pytest.fail(str(notice)))
    before, undone = table.summary(), 0
    while table.undo():
        table.save()
        undone += 1
    assert undone > 250
    for _ in range(undone):
        table.redo()
        table.save()
    assert table.summary() == before


def test_canastas_buttons_say_what_they_add(device):
    device.do("choose Score pad", "choose Canasta", "tap D D D")
    for sign in ("wait 1", "tap C"):  # The second is Minus.
        device.do(sign)
        for button in (1, 0):
            before, label = device.screen.value, device.screen.labels[button]
            device.tap("ab"[button])
            assert device.screen.value == before + int(label)
