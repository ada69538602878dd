"""A page in the system's Chromium."""

import os
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


def find_chromium():
    """Return Chromium's path. Without one, skip the test, or fail it if a browser is required."""
    if path := next(filter(None, map(shutil.which, _PROGRAMS)), None):
        return path
    reason = f"no Chromium on PATH (looked for {', '.join(_PROGRAMS)})"
    if os.environ.get("PINNACOLO_REQUIRE_BROWSER") == "1":
        pytest.fail(reason)
    pytest.skip(reason)


@asynccontextmanager
async def open_browser():
    path = find_chromium()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=_OFFLINE)
        try:
            yield browser
        finally:
            await browser.close()


@asynccontextmanager
async def open_page(url, width=1100, height=850, **context_options):
    """Yield a Playwright page at `url`. An uncaught error in its scripts fails the test."""
    errors = []
    async with open_browser() as browser:
        page = await browser.new_page(
            viewport={"width": width, "height": height}, **context_options
        )
        page.set_default_timeout(10_000)
        page.on("pageerror", lambda error: errors.append(error))
        await page.goto(url)
        yield page
    assert not errors, f"the page's scripts failed: {errors}"
