"""Finding and launching a real Chromium."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
INSTALLS = (
    "Applications/Chromium.app/Contents/MacOS/Chromium",
    "Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "Program Files/Google/Chrome/Application/chrome.exe",
    "Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)
# Chromium forgets to close a page that is swapping one document's frame for the next (crbug.com/536385539),
# so pages keep their frame. This switch replaces Playwright's own, whose two features come first.
FEATURES = "CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies,RenderDocument:level/subframe"
SWITCHES = ("--disable-gpu", "--disable-quic", f"--enable-features={FEATURES}")


def find_chromium():
    """The one that MENEUR_CHROMIUM names, or the system's, or Playwright's own. None if there is none."""
    if chosen := os.environ.get("MENEUR_CHROMIUM"):
        return shutil.which(chosen)
    places = [*COMMANDS, *(str(Path(Path.home().anchor, path)) for path in INSTALLS)]
    return next(filter(None, map(shutil.which, places)), None) or _downloaded()


def _downloaded():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return shutil.which(playwright.chromium.executable_path)


@contextmanager
def running_chromium():
    """A headless browser, closed afterwards; or a skip. It is the body of a fixture."""
    from playwright.sync_api import sync_playwright

    path = find_chromium()
    if path is None:
        pytest.skip("No Chromium was found: install it or Chrome, or give its path in MENEUR_CHROMIUM")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=SWITCHES)
        try:
            yield browser
        finally:
            browser.close()
