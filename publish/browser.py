"""The machine's own Chromium or Chrome, driven by Playwright."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

USUAL_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def chromium_path() -> str:
    """The program named by the CHROMIUM setting, or else the first usual one on PATH."""
    setting = os.environ.get("CHROMIUM")
    for name in [setting] if setting else USUAL_NAMES:
        if path := shutil.which(name):
            return path
    if setting:
        raise SystemExit(f"CHROMIUM is set to {setting}, which is not a program.")
    raise SystemExit("Install Chromium or Chrome, or set CHROMIUM to the path of its program.")


@contextmanager
def chromium() -> Iterator[Browser]:
    """A headless browser."""
    path = chromium_path()
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path) as browser,
    ):
        yield browser
