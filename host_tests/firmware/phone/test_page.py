"""The phones' page in headless Chromium, against `tableside run`."""

import csv

import pytest
from playwright.sync_api import expect

from host_tests.browsing import browser, simulator
from host_tests.driving import WHOLE_GAME
from tableside import SOURCES
from tableside.bench import scenes

NAME = "<img src=x onerror=alert(1)>&WWWWWWWWWW"
PICTURES = SOURCES / "build/phone"


def flash_file(folder, script):
    scenes.after(script).store(folder / "flash")
    return folder / "flash"


def phone(opened, address, width=320, height=640):
    page = opened.new_page(viewport={"width": width, "height": height})
    page.on("pageerror", lambda error: pytest.fail(str(error)))
    for _ in range(50):  # The device opens its port just after its first picture.
        try:
            page.goto(address)
            return page
        except Exception:
            page.wait_for_timeout(100)
    pytest.fail("the page never loaded")


def fits(page, picture):
    page.screenshot(path=PICTURES / f"{picture}.png", full_page=True)
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_two_phones_share_a_game_and_notice_losing_contact(chromium, tmp_path):
    with browser(chromium) as opened:
        with simulator("--phone-port", 0, "--flash", flash_file(tmp_path, "tap D D")) as address:
            small, tablet = phone(opened, address), phone(opened, address, 1024, 768)
            small.get_by_role("button", name="7").click()
            expect(tablet.get_by_role("status").filter(has_text="Tile on pivot, pivot 7")).to_have_count(1)
            assert fits(small, "pivot")
            tablet.get_by_role("button", name="Flip to Relay").click()
            expect(small.locator("#tile")).to_have_text("relay")

            small.get_by_text("Names").click()
            small.get_by_label("Seat 2").fill(NAME)
            small.get_by_label("Seat 2").press("Enter")
            expect(tablet.get_by_role("rowheader", name=NAME)).to_be_visible()
            assert tablet.locator("img").count() == 0
            assert fits(small, "names")
            assert fits(tablet, "tablet")
            tablet.get_by_role("button", name="Undo").click()
            expect(small.get_by_role("rowheader", name="P2")).to_be_visible()
            expect(small.get_by_role("alert")).to_be_hidden()
        expect(small.get_by_role("alert")).to_contain_text("Lost contact")


def test_penalties_from_both_end_a_game_which_is_then_in_the_history(chromium, tmp_path):
    last_penalties = "tap D D\n" + WHOLE_GAME.removesuffix(" D B D")
    with (
        browser(chromium) as opened,
        simulator("--phone-port", 0, "--flash", flash_file(tmp_path, last_penalties)) as at,
    ):
        pages = [phone(opened, at), phone(opened, at)]
        for page, name, label in zip(pages, ("P1", "P2"), ("Wilds", "Plain cards"), strict=True):
            page.get_by_label("I am").select_option(label=name)
            page.get_by_label(label).fill("2")
        assert fits(page, "penalty")
        for page in pages:
            page.get_by_role("button", name="Enter").click()
        expect(pages[0].locator("#stage")).to_have_text("Won by P2")
        page.wait_for_timeout(400)
        page.get_by_text("History").click()
        expect(page.locator("#past caption")).to_contain_text("Number Chain, 20")
        assert fits(page, "history")
        with page.expect_download() as download:
            page.get_by_role("link", name="CSV").click()
        with open(download.value.path(), encoding="utf-8-sig", newline="") as file:
            assert [row["total"] for row in csv.DictReader(file)] == ["6", "4"]


def test_nucards_number_is_large(chromium, tmp_path):
    with (
        browser(chromium) as opened,
        simulator("--phone-port", 0, "--flash", flash_file(tmp_path, scenes.NUCARD)) as at,
    ):
        page = phone(opened, at)
        expect(page.locator("#number")).to_be_visible()
        assert len(page.locator("#number").inner_text()) == 11
        assert page.locator("#number").bounding_box()["height"] > 100
        page.get_by_text("NUCARD rules").click()
        assert fits(page, "nucard")
