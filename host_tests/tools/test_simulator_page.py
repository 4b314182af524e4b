"""The simulator's page in headless Chromium."""

import asyncio
import base64
import io
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import aiohttp
import pytest
from PIL import Image

from host_tests.browsing import browser, simulator
from tableside import boards
from tableside.cli import main
from tableside.replay.reader import shows
from tableside.saves import saved_state
from tableside.simulator.flash import Flash

UNHURRIED_MS = 400  # A press any sooner could be taken for a double click.


def on_canvas(page):
    png = page.evaluate("document.getElementById('screen').toDataURL()").partition(",")[2]
    alpha = Image.open(io.BytesIO(base64.b64decode(png))).getchannel("A")
    return alpha.resize((128, 64), Image.Resampling.NEAREST).point(lambda level: 255 * (level > 0), "1")


def wait_for(page, condition):
    for _ in range(400):
        if condition(on_canvas(page)):
            return
        page.wait_for_timeout(25)
    pytest.fail("the page never showed it")


def glimpse(page, text):
    wait_for(page, lambda picture: shows(picture, text))


def see(page, text):
    """And pause before the next press."""
    glimpse(page, text)
    page.wait_for_timeout(UNHURRIED_MS)


def press(page, keys):
    for key in keys:
        page.wait_for_timeout(UNHURRIED_MS)
        page.keyboard.press(key)


def test_a_round_by_mouse_touch_and_keyboard(chromium, tmp_path):
    with simulator("--flash", tmp_path / "flash") as address, browser(chromium) as opened:
        page = opened.new_page(has_touch=True)
        page.goto(address)
        see(page, "Number Chain")
        page.click("[data-name=d]")
        see(page, "2 players")
        page.tap("[data-name=d]")
        see(page, "PIVOT")
        page.keyboard.press("c")
        see(page, "RELAY")
        page.keyboard.down("c")
        see(page, "Flip to Relay")
        page.keyboard.up("c")
        page.hover("[data-name=d]")
        page.mouse.down()
        see(page, "Score sheet")
        page.mouse.up()
        page.keyboard.press("d")
        see(page, "lowest wins")
        page.keyboard.down("3")
        see(page, "Correct a score")
        page.keyboard.up("3")
        page.keyboard.down("3")
        glimpse(page, "PIVOT")
        page.keyboard.up("3")
        press(page, "dddbbc")
        glimpse(page, "1 wild")
        page.wait_for_timeout(900)  # A half-typed entry is saved at a pause.
        page.click("#power")
        wait_for(page, lambda picture: not picture.getbbox())
        page.click("#power")
        glimpse(page, "2 cards")
        press(page, "dd")
        glimpse(page, "Round 2/3")
    players = saved_state(Flash.load(tmp_path / "flash"))["players"]
    assert [player["rounds"] for player in players] == [[0, None, None], [5, None, None]]


@pytest.mark.parametrize(
    ("board", "keys"),
    [("keypad", ["d", "3"]), ("encoder", ["ArrowDown", "ArrowRight"]), ("waveshare-oled-1.3", ["1", "1"])],
)
def test_other_boards_take_their_own_controls(chromium, board, keys):
    with simulator("--board", board) as address, browser(chromium) as opened:
        page = opened.new_page(viewport={"width": 320, "height": 640})
        page.goto(address)
        for key, text in zip(keys, ("Pick a game", "2 players"), strict=True):
            see(page, text)
            page.keyboard.press(key)
        glimpse(page, "3 players")
        assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_wheel_turns_by_distance_and_only_the_left_button_presses(chromium):
    with simulator("--board", "encoder") as address, browser(chromium) as opened:
        page, sent = opened.new_page(), []
        page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
        page.goto(address)
        glimpse(page, "Pick a game")
        page.click("[data-name=con]", button="right")
        page.click("[data-name=con]", button="middle")
        page.evaluate("""for (const deltaY of [...Array(30).fill(4), -120, -120])
            document.getElementById("device").dispatchEvent(new WheelEvent("wheel", { deltaY }))""")
        page.click("[data-name=bak]")
        wait_for(page, lambda _: "up bak" in sent)
        assert sent == ["turn 1", "turn 1", "turn -1", "turn -1", "down bak", "up bak"]


def test_a_stopped_simulator_looks_it_and_the_page_finds_the_next(chromium):
    with browser(chromium) as opened:
        page = opened.new_page()
        with simulator() as address:
            page.goto(address)
            glimpse(page, "Pick a game")
        page.get_by_text("The simulator has stopped").wait_for()
        assert not on_canvas(page).getbbox()
        assert not page.is_checked("#power")
        with simulator("--port", urlsplit(address).port, "--board", "keypad"):
            see(page, "Pick a game")
            assert page.locator("#controls button").count() == 16
            page.click("[data-name=d]")
            glimpse(page, "2 players")


@pytest.mark.parametrize("board", boards.names())
def test_a_phone_on_its_side_shows_the_screen_and_every_button(chromium, board):
    with simulator("--board", board) as address, browser(chromium) as opened:
        page = opened.new_page(viewport={"width": 844, "height": 390})
        page.goto(address)
        glimpse(page, "Pick a game")
        for part in page.locator("canvas, button").all():
            box = part.bounding_box()
            assert 0 <= box["y"] <= 390 - box["height"]
            assert 0 <= box["x"] <= 844 - box["width"]


def test_another_sites_page_cannot_press_the_buttons():
    async def connect(address):
        async with aiohttp.ClientSession() as session:
            await session.ws_connect(address + "socket", origin="http://example.invalid")

    refused = pytest.raises(aiohttp.WSServerHandshakeError, match="403")
    with simulator() as address, refused, ThreadPoolExecutor() as elsewhere:  # Playwright's event loop may be here.
        elsewhere.submit(asyncio.run, connect(address)).result()


def test_a_file_that_is_not_a_flash_is_left_alone(tmp_path, capsys):
    (tmp_path / "notes").write_text("precious")
    assert main(["run", "--no-browser", "--flash", str(tmp_path / "notes")]) == 2
    assert "not a simulator's flash file" in capsys.readouterr().err
    assert (tmp_path / "notes").read_text() == "precious"


def test_a_flash_file_in_use_is_read_but_not_written(tmp_path, capsys):
    flash, script = str(tmp_path / "flash"), tmp_path / "script.txt"
    script.write_text("tap D D\n")
    assert main(["replay", str(script), "--flash", flash]) == 0
    with simulator("--flash", flash):
        for command in (["run", "--no-browser"], ["replay", str(script)], ["names", "--add", "Ada"]):
            assert main([*command, "--flash", flash]) == 1
            assert f"a simulator is using {flash}; stop it" in capsys.readouterr().err
        assert main(["export", "--format", "json", "--flash", flash]) == 0
    assert main(["replay", str(script), "--flash", flash]) == 0
