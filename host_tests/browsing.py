"""`tableside run` as a user starts it, and a browser to open it in."""

import contextlib
import re
import subprocess
import sys

from playwright.sync_api import sync_playwright

# These halve what a new page costs. The first line is the address bar's own pages, which every window would load. The
# option replaces Playwright's, so the other two lines repeat those of its choices that keep Chromium off the network.
_UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,"
    "AimEnabled,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PreconnectToSearch,PaintHolding,SpareRendererForSitePerProcess"
)
_OPTIONS = [f"--disable-features={_UNWANTED}", "--disable-gpu", "--disable-software-rasterizer"]


@contextlib.contextmanager
def simulator(*arguments, command=(sys.executable, "-m", "tableside"), cwd=None):
    """Gives the page's address, or with --phone-port that of the phones' page."""
    which = "phones' page" if "--phone-port" in arguments else "board"
    words = [*command, "run", "--no-browser", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, cwd=cwd) as process:
        try:
            yield next(match[1] for line in process.stdout if (match := re.search(rf"{which} is at (\S+)", line)))
        finally:
            process.terminate()
    assert process.returncode == 0 or sys.platform == "win32"  # There, `terminate` gives it no say.


@contextlib.contextmanager
def launched(program):
    """While it lasts, this thread has an event loop running."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_OPTIONS)


@contextlib.contextmanager
def browser(chromium):
    """Closes whatever was opened in it."""
    try:
        yield chromium
    finally:
        for context in chromium.contexts:
            context.close()
