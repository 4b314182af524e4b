"""Phones in headless Chromium, on the page of a simulated device that keeps the wall clock's time."""

import contextlib
import json
import urllib.request

import pytest
from playwright.sync_api import expect

from host_tests.browsing import browser
from host_tests.phoning import reachable
from tableside import SOURCES
from tableside.simulator.live import LiveDevice

PICTURES = SOURCES / "build/phone"


class Phone:
    """A browser context, so that each has its own local storage."""

    def __init__(self, opened, address, errors, width=320, height=640):
        self.page = page = opened.new_context(viewport={"width": width, "height": height}).new_page()
        page.set_default_timeout(8000)
        page.on("pageerror", errors.append)
        for _ in range(50):  # The device opens its port just after its first picture.
            with contextlib.suppress(Exception):
                page.goto(address)
                return
            page.wait_for_timeout(100)
        pytest.fail("the page never loaded")

    def button(self, name):
        scope = self.page.locator("dialog[open]") if self.page.locator("dialog[open]").count() else self.page
        return scope.get_by_role("button", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            self.button(name).click()

    def double_tap(self, name):
        """The second tap comes after the reply to the first, on whatever is there by then."""
        self.button(name).click(trial=True)
        box = self.button(name).bounding_box()
        for _ in range(2):
            self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.page.wait_for_timeout(150)

    def type(self, **values):
        for label, value in values.items():
            self.page.get_by_label(label).and_(self.page.locator("input")).fill(str(value))

    def open(self, panel):
        self.page.locator("summary", has_text=panel).click()

    def sees(self, text, where="#stage"):
        expect(self.page.locator(where)).to_contain_text(text, timeout=8000)

    def fits(self, picture):
        self.page.screenshot(path=PICTURES / f"{picture}.png", full_page=True)
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def lose_next_reply(self, route):
        self.page.route(f"**/api/{route}", lambda call: (call.fetch(), call.abort()), times=1)


class PhoneTable:
    """A device, and the phones round it."""

    def __init__(self, opened, device, live):
        self._opened, self.live, self.errors = opened, live, []
        self.address = f"http://127.0.0.1:{device.board['phone_port']}/"

    def phone(self, *size):
        return Phone(self._opened, self.address, self.errors, *size)

    def seated(self, names):
        phones = [self.phone() for _ in names]
        for phone in phones:
            phone.tap("Who are you?")
        for phone, name in zip(phones, names, strict=True):
            phone.tap(name)
        return phones

    def column(self, key):
        with urllib.request.urlopen(self.address + "api/state") as reply:
            return [player[key] for player in json.load(reply)["players"]]

    def cut_the_power(self, watching):
        self.live.switch(False)
        expect(watching.page.get_by_role("alert")).to_contain_text("Lost contact", timeout=8000)
        self.live.switch(True)
        expect(watching.page.get_by_role("alert")).to_be_hidden(timeout=8000)


@contextlib.contextmanager
def phone_table(chromium, flash=None):
    device = reachable(flash=flash)
    live = LiveDevice(device, None)
    live.start()
    try:
        with browser(chromium) as opened:
            table = PhoneTable(opened, device, live)
            yield table
            assert table.errors == []
    finally:
        live.stop()
    assert not device.console()
    assert "data/crash.log" not in device.flash.files("data/")


def set_up(table, game, names):
    host = table.phone()
    host.page.get_by_label("Game").first.select_option(label=game)
    host.type(Players=len(names))
    return host


def name_everyone(host, names):
    host.open("Names")
    for seat, name in enumerate(names, 1):
        host.page.get_by_label(f"Seat {seat}").fill(name)
        host.page.locator("#seats button").nth(seat - 1).click()
        host.sees(name, "#sheet")
