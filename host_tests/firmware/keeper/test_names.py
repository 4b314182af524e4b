import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_tests.driving import Driven
from tableside.saves import open_firmware, open_keeper
from tableside.simulator.flash import Flash

FIRMWARE = open_firmware(Flash())
TAGS = FIRMWARE.load("firmware.ui.tags")
nearest = FIRMWARE.load("firmware.keeper.spelling").nearest
SMALL = FIRMWARE.load("firmware.ui.fonts").SMALL


def open_roster(flash):
    firmware = open_firmware(flash)
    keeper = open_keeper(firmware)
    return keeper, firmware.load("firmware.keeper.roster").Roster(keeper)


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
        ("李伟", "?"),
    ],
)
def test_the_screen_shows_the_nearest_that_it_can(name, shown):
    assert nearest(name) == shown


@pytest.mark.parametrize(
    ("names", "tags"),
    [
        (["Christine Adams", "Christine Brown", "Bo"], ["Chri A", "Chri B", "Bo"]),
        (["Alexander", "Alexandra"], ["Ale.er", "Ale.ra"]),
        (["李伟", "王芳"], ["?.1", "?.2"]),
    ],
)
def test_alike_names_are_told_apart(names, tags):
    assert TAGS.shorten(list(map(nearest, names)), 26) == tags


@given(st.lists(st.text("Wié李 .12", min_size=1).filter(str.strip), min_size=2, max_size=4), st.integers(15, 100))
def test_any_names_fit_and_stay_distinct(names, width):
    tags = TAGS.shorten(list(map(nearest, names)), width)
    assert len({tag.lower() for tag in tags}) == len(names)
    assert all(0 < SMALL.width(tag) <= width for tag in tags)


@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "bell\a", "\ud83d", 7])
def test_what_is_no_name_is_refused(name):
    keeper, roster = open_roster(Flash())
    with pytest.raises(ValueError, match="a name"):
        roster.seat(0, name)
    assert (roster.names, keeper.names[0]) == ([], "P1")


def test_the_roster_holds_24_and_a_name_once():
    flash = Flash()
    keeper, roster = open_roster(flash)
    names = [roster.add(f"  名前\t{number:02} ") for number in range(23)] + [roster.add("Ada \ud83c\udfb2")]
    assert roster.add("ADA 🎲") == "Ada 🎲"
    with pytest.raises(ValueError, match="full at 24"):
        roster.add("One more")
    keeper.save()
    assert open_roster(flash)[1].names == sorted(names)
    assert names[0] == "名前 00"


def test_seating_swaps_and_is_undone_and_redone_after_a_power_cut():
    flash = Flash()
    keeper, roster = open_roster(flash)
    for seat, name in ((0, "Ada"), (1, "Bo"), (0, "bo")):
        roster.seat(seat, name)
    keeper.save()
    keeper, roster = open_roster(flash)
    assert keeper.names[:4] == ["Bo", "Ada", "P3", "P4"]
    assert keeper.undo()
    assert keeper.names[:4] == ["Ada", "Bo", "P3", "P4"]
    keeper.redo()
    roster.remove("Ada")
    assert keeper.names[:4] == ["Bo", "P2", "P3", "P4"]


def test_names_last_through_new_games_which_take_no_more_presses():
    flash = Flash()
    keeper, roster = open_roster(flash)
    roster.seat(0, "Zoë")
    keeper.save()
    with Driven(flash=flash) as device:
        device.do("tap D D", "expect Zoe starts", "hold D", "choose New game", "choose NUCARD", "tap D D")
        assert device.saved()["players"][0]["name"] == "Zoë"
