import contextlib
import random
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_tests.driving import WHOLE_GAME, Driven, history_of
from tableside.replay.reader import drawable
from tableside.saves import Saves, open_firmware
from tableside.simulator.flash import Flash

FIRMWARE = open_firmware(Flash())
TAGS = FIRMWARE.load("firmware.ui.fitting")
SPELLING = FIRMWARE.load("firmware.keeper.spelling")
SMALL = FIRMWARE.load("firmware.ui.fonts").SMALL
nearest = SPELLING.nearest


def open_roster(flash):
    saves = Saves(flash)
    return saves.table, saves.table.roster


def seated(*names, others=()):
    flash = Flash()
    table, roster = open_roster(flash)
    for seat, name in enumerate(names):
        table.line_up.seat(seat, roster.add(name))
    for name in others:
        roster.add(name)
    table.save()
    return flash


def scores(game):
    return {player["name"]: player["total"] for player in game["players"]}


def filed(device):
    device.saved()
    return [scores(game) for game in history_of(device.flash).games()]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoë", "Zoe"),
        ("Zoe\u0308", "Zoe"),
        ("Łukasz Żółć", "Lukasz Zolc"),
        ("Nguyễn Đức", "Nguyen Duc"),
        ("Ọláolúwa", "Olaoluwa"),
        ("Æsa Straße", "Aesa Strasse"),
        ("Женя", "Zhenya"),
        ("Σοφία", "Sofia"),
        ("O’Neil", "O'Neil"),
        ("Sam 🎲", "Sam"),
        ("李伟", ""),
    ],
)
def test_a_name_has_its_nearest_in_ascii(name, shown):
    assert nearest(name) == shown


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_the_screen_spells_what_its_fonts_have_and_the_nearest_for_the_rest(form):
    letters = "".join(sorted(filter(str.isalpha, drawable())))
    names = {letters: letters, "Nguyễn Đức": "Nguyen Đuc", "Женя O’Neil 🎲": "Zhenya O'Neil", "Ĥ 李": "H"}
    assert {name: SPELLING.spelt(unicodedata.normalize(form, name)) for name in names} == names


def test_each_letter_of_the_fonts_is_an_accented_form_of_its_plain_one():
    for letter in map(chr, range(0xC0, 0x180)):
        assert (letter in SPELLING.accented(nearest(letter)[:1])) == (letter in drawable()), letter


def test_names_are_in_order_whatever_their_accents():
    names = ["Ábel", "adam", "Emil", "E\u0301mile", "Emma", "Łucja", "Lucy", "Ștefan", "Steve", "Zoë", "Женя"]
    _, roster = open_roster(Flash())
    for name in random.Random(0).sample(names, len(names)):
        roster.add(name)
    assert [person.name for person in roster.persons(roster.listed())] == names


def test_lists_that_are_kept_in_step_are_those_that_are_read_afresh():
    chance, flash = random.Random(1), Flash()
    table, roster = open_roster(flash)
    for step in range(150):
        person = roster.add("".join(chance.choices("aÄbé", k=3)))
        other = chance.choice(list(roster))
        with contextlib.suppress(ValueError):
            if step % 5 == 0:
                roster.remove(other)
            elif step % 7 == 0:
                roster.rename(other, "".join(chance.choices("aÄbé", k=3)))
            elif step % 11 == 0:
                roster.merge(other, person)
        if step % 25 == 24:
            table.save()
            _, afresh = open_roster(Flash(flash.image()))
            assert (roster.listed(), roster.listed(True)) == (afresh.listed(), afresh.listed(True))
            assert all(roster.find(known.name.upper()).number == known.number for known in afresh)


def test_people_of_an_earlier_release_get_their_accents_back_once():
    stored = {"Zoe": "Zoe", "Zoë": "Zoe 2", "Jürgen": "Jurgen", "Łucja": "Lucy", "李伟": "No.5", "Женя": "Zhenya"}
    stored |= {f"Émile {letter}": f"Emile {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}
    flash = Flash()
    saves = Saves(flash)
    for number, (name, shown) in enumerate(stored.items(), 1):
        saves.table.roster.people.put(
            saves.module("storage.people").Person(number, name, shown, False, SPELLING.key_of(name))
        )
    saves.table.save()
    table, roster = open_roster(flash)
    assert [person.screen_name for person in roster] == [
        "Zoe",
        "Zoë",
        "Jürgen",
        "Lucy",
        "No.5",
        "Zhenya",
        *list(stored)[6:],
    ]
    roster.set_screen_name(roster.get("Jürgen"), "Jurgen")
    table.save()
    assert open_roster(flash)[1].get("Jürgen").screen_name == "Jurgen"


def test_a_screen_name_may_have_accents_but_no_letter_that_the_fonts_lack():
    _, roster = open_roster(Flash())
    ann, bob = roster.add("Ann"), roster.add("Bob")
    roster.set_screen_name(ann, "A\u0308nne")
    assert roster.get("Ann").screen_name == "Änne"
    for text, why in (("äNNE", "someone else shows as"), ("Боб", "takes only")):
        with pytest.raises(ValueError, match=why):
            roster.set_screen_name(bob, text)


def test_a_name_is_typed_with_accents_on_the_device():
    with Driven(flash=seated("Ann")) as device:
        device.do("hold D", "choose Names", "choose Rename or merge", "choose Ann", "choose Type with accents")
        device.do("tap D", "tap B B B B D", "tap B B B B D", "tap B B B D", "tap C")
        assert device.table.roster.names([1]) == (["Äë"], ["Äë"])


@pytest.mark.parametrize(
    ("names", "tags"),
    [
        (["Christine Adams", "Christine Brown", "Bo"], ["Chri A", "Chri B", "Bo"]),
        (["Alexander", "Alexandra"], ["Ale.er", "Ale.ra"]),
    ],
)
def test_alike_names_are_told_apart(names, tags):
    assert TAGS.shorten(names, 26) == tags


@given(st.lists(st.text("Wie .12", min_size=1).filter(str.strip), min_size=2, max_size=4), st.integers(15, 100))
def test_any_names_fit_and_stay_distinct(names, width):
    tags = TAGS.shorten(names, width)
    assert len({tag.lower() for tag in tags}) == len(names)
    assert all(0 < SMALL.width(tag) <= width for tag in tags)


@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "bell\a", "\ud83d", 7, "\u200b", "\u3164 \ufe0f", "\u0308"])
def test_what_is_no_name_is_refused(name):
    _, roster = open_roster(Flash())
    with pytest.raises(ValueError, match="a name"):
        roster.add(name)
    assert roster.listed() == []


def test_every_latin_greek_and_cyrillic_letter_is_one_in_any_case_and_composition():
    letters = [chr(code) for code in (*range(0x41, 0x250), *range(0x370, 0x530), *range(0x1E00, 0x2000))]
    for letter in filter(str.isalpha, [*letters, *"한글がパ"]):
        forms = {unicodedata.normalize(form, it) for form in ("NFC", "NFD") for it in (letter, letter.swapcase())}
        if letter not in "ı" and all(ord(part) < 0x2000 or letter in "한글がパ" for part in "".join(forms)):
            assert len({SPELLING.folded("a" + form) for form in forms}) == 1, letter
    assert len({SPELLING.folded(name) for name in ("Zoe", "Zoë", "Zoé", "Ζoe")}) == 4


def test_the_roster_holds_99_and_a_person_once():
    flash = Flash()
    table, roster = open_roster(flash)
    names = [roster.add(f"  名前\t{number:02} ").name for number in range(97)]
    assert {roster.add(name).number for name in ("Zoë", "ZOË", "Zoe\u0308", "Zo\u200bë")} == {98}
    assert roster.add("Ada \ud83c\udfb2").name == "Ada 🎲"
    with pytest.raises(ValueError, match="full at 99"):
        roster.add("One more")
    table.save()
    table, roster = open_roster(flash)
    assert [person.name for person in table.roster.persons(roster.listed())] == ["Ada 🎲", "Zoë", *names]
    assert names[0] == "名前 00"


def test_a_screen_name_never_changes_and_is_nobody_elses():
    table, roster = open_roster(Flash())
    for name in ("李伟", "محمد", "Zoe", "Zoë", "王", "Зоя", "Zoya", "ZOË 🎲"):
        roster.add(name)
    roster.remove(roster.get("李伟"))
    assert [person.screen_name for person in table.keeper.people] == [
        "No.1",
        "No.2",
        "Zoe",
        "Zoë",
        "No.5",
        "Zoya",
        "Zoya 7",
        "ZOË 8",
    ]


@pytest.mark.parametrize("lost", [["people-0"], ["people-0", "people-0-copy"]])
def test_damaged_names_cost_nobody_their_scores(lost):
    flash = seated("Ann", "Bob")
    with Driven(flash=flash) as device:
        device.do("tap D D", WHOLE_GAME, "wait 400")
    device.flash.add({f"data/settings/{name}": b"junk" for name in lost})
    with Driven(flash=device.flash) as device:
        device.do("expect Damaged save")
        assert filed(device) == [{"Ann": 0, "Bob": 3} if len(lost) == 1 else {"No.1": 0, "No.2": 3}]


def test_changing_chairs_moves_nobodys_scores_and_giving_them_does():
    with Driven(flash=seated("Ann", "Bob")) as device:
        device.do("tap D D D D D B B B B B D D", "hold D", "choose Names", "choose Seat 1", "choose Bob")
        device.do("expect No scores have moved")
        assert scores(device.saved()) == {"Ann": 0, "Bob": 5}
        device.do("choose Give scores", "choose Ann", "choose Bob")
        assert scores(device.saved()) == {"Bob": 0, "Ann": 5}
        device.do("hold C C", "power-cycle", "hold C", "expect Bob given seat 1")
        assert scores(device.saved()) == {"Ann": 0, "Bob": 5}
        device.do("hold D", "choose New game", "tap D D")
        assert list(scores(device.saved())) == ["Bob", "Ann"]


def test_naming_a_guest_after_the_game_says_so_and_undo_takes_it_back():
    with Driven(flash=seated(others=["Zed", "Amy"])) as device:
        device.do(
            "tap D D", WHOLE_GAME, "hold D", "choose Names", "choose Seat 1", "choose Zed", "expect P1 is now Zed"
        )
        assert filed(device) == [{"Zed": 0, "P2": 3}]
        device.do("hold C C C")
        assert filed(device) == [{"P1": 0, "P2": 3}]
        device.do("hold D", "choose Names", "choose Seat 1", "choose Amy")
        assert filed(device) == [{"Amy": 0, "P2": 3}]


def test_a_guest_in_a_seat_past_the_fourth_can_be_named():
    with Driven(flash=seated(others=["Zed"])) as device:
        device.do("choose Score pad", "choose Golf", "tap B B B B D D", "hold D", "choose Names", "choose Seat 6")
        device.do("choose Zed", "expect P6 is now Zed")
        assert list(scores(device.saved())) == ["P1", "P2", "P3", "P4", "P5", "Zed"]


def test_scores_can_be_given_to_someone_who_has_no_name_yet():
    with Driven(flash=seated("Ann", "Bob")) as device:
        device.do("tap D D", WHOLE_GAME, "hold D", "choose Names", "choose Give scores", "choose Bob")
        device.do("choose New name", "tap B B D C", "wait 2600", "tap A D")
        assert filed(device) == [{"Ann": 0, "C": 3}]


def test_a_removal_is_undone_or_brought_back_and_changes_no_game():
    with Driven(flash=seated("Ann", "Bob")) as device:
        device.do(
            "tap D D", WHOLE_GAME, "hold D", "choose Names", "choose Remove a name", "tap D", "expect Undo brings back"
        )
        assert filed(device) == [scores(device.saved())] == [{"Ann": 0, "Bob": 3}]
        device.do("hold C C", "power-cycle", "hold C", "expect Ann removed", "hold D", "choose Names", "expect 2 of 99")
        device.do("choose Remove a name", "choose Bob", "choose Bring back a name", "choose Bob", "wait 2600")
        device.do("expect 2 of 99")


def test_four_of_seven_are_seated_in_twelve_presses_and_the_finished_game_is_left_alone():
    with Driven(flash=seated("Ann", "Bob", others=["Cy", "Di", "Ed", "Flo", "Gus"])) as device:
        device.do("tap D D", WHOLE_GAME, "hold D", "choose New game", "tap D")
        device.do("tap C D B D B D B D C", "expect 4 players")
        assert scores(device.saved()) == {"Ann": 0, "Bob": 3}
        device.do("tap D")
        assert list(scores(device.saved())) == ["Bob", "Cy", "Ed", "Gus"]


def test_renaming_and_merging_on_the_device_reach_the_history():
    with Driven(flash=seated("Ann", "Bob", others=["Rob"])) as device:
        device.do("tap D D", WHOLE_GAME, "hold D", "choose Names", "choose Rename or merge", "choose Ann")
        device.do("choose Type a new name", "tap D B D C", "choose Bob", "choose Merge", "choose Rob")
        assert filed(device) == [{"Ab": 0, "Rob": 3}]
        device.do("hold C C C C", "expect Bob merged")
        assert filed(device) == [{"Ab": 0, "Bob": 3}]


def test_a_name_that_is_typed_for_a_second_seat_is_refused():
    with Driven(flash=seated("A")) as device:
        device.do("hold D", "choose Names", "choose Seat 2", "choose New name", "tap D C", "expect A is in seat 1")
        assert device.table.line_up.chairs()[:2] == [1, 0]


def test_a_rematch_has_whoever_joined_and_not_whoever_left():
    with Driven(flash=seated("Ann", "Bob", "Cy", others=["Di"])) as device:
        device.do("tap D B D")
        table, game = device.table, device.table.game
        table.line_up.join(4)
        table.apply(game.offers("leave", 1)(seat=1))
        assert list(scores(device.saved())) == ["Ann", "Bob", "Cy", "Di"]
        device.do("hold C C")
        assert list(scores(device.saved())) == ["Ann", "Bob", "Cy"]
        device.do(*["hold D", "choose Redo"] * 2, "hold D", "choose New game", "tap D", "expect 3 players", "tap D")
        assert list(scores(device.saved())) == ["Ann", "Cy", "Di"]


def test_names_last_through_new_games_which_take_no_more_presses():
    with Driven(flash=seated("Zoë")) as device:
        device.do("tap D D", "expect Zoe starts", "hold D", "choose New game", "choose NUCARD", "tap D D")
        assert device.saved()["players"][0]["name"] == "Zoë"


def test_only_a_few_widths_of_the_names_are_kept(device):
    device.do("wait 100")
    table = device.table
    first = table.tags(30)
    assert table.tags(30) is first
    for width in range(31, 40):
        table.tags(width)
    assert table.tags(30) == first
    assert table.tags(30) is not first
