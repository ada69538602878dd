"""A page in the system's WebKitGTK, which shares its engine with an iPhone."""

import asyncio
import os
import signal
import subprocess
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from urllib.parse import urljoin

from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.ports import free_port
from tests.support.web.browser import find_program

_PATIENCE_SECONDS = 30
_POLL_SECONDS = 0.02
# This driver can neither read the console nor run a script before the page's own. But a new window
# keeps what its opener gave it through its first load, if that is of the same origin.
_OPEN = """
    const page = open(arguments[0]), faults = page.faults = [];
    page.TelegramWebviewProxy = {postEvent() {}};
    page.addEventListener("error", ({message, target}) =>
        faults.push(message ?? `cannot load ${target.src ?? target.href}`), true);
    page.addEventListener("unhandledrejection", ({reason}) => faults.push(String(reason)));
    page.addEventListener("securitypolicyviolation", ({violatedDirective, blockedURI}) =>
        faults.push(`${violatedDirective} forbade ${blockedURI}`));
"""
# Whether a click in its middle would reach it, and nothing beside it is still moving. WebKit
# counts a slide as over before the frame that shows its end, so their places are watched as well.
_IS_READY = """
    const element = document.querySelector(arguments[0]), parent = element?.parentElement;
    const frame = () => new Promise(requestAnimationFrame);
    const places = () => JSON.stringify([...parent.children].map(e => e.getBoundingClientRect()));
    if (!element) return null;
    const before = places();
    return frame().then(frame).then(() => {
        const moving = parent.getAnimations({subtree: true}).some(a => a.playState === "running");
        if (moving || places() !== before) return null;
        const {x, y, width, height} = element.getBoundingClientRect();
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        return element.contains(hit) && element;
    });
"""


class Page:
    """Selenium blocks, so each call is made in a thread while the bot keeps the loop."""

    def __init__(self, driver):
        self._driver = driver

    async def evaluate(self, script, *arguments):
        return await asyncio.to_thread(self._driver.execute_script, script, *arguments)

    async def each(self, selector, attribute=None):
        """That attribute of all that match now, or else their text."""
        script = """
            const [selector, name] = arguments;
            return Array.from(document.querySelectorAll(selector),
                element => name ? element.getAttribute(name) : element.textContent);
        """
        return await self.evaluate(script, selector, attribute)

    async def shows(self, selector):
        def shown(driver):
            return driver.execute_script(
                "return document.querySelector(arguments[0])?.getClientRects().length", selector
            )

        await self._until(shown, f"{selector} does not show")

    async def click(self, selector):
        """With the pointer, once nothing covers the spot."""
        element = await self._until(
            lambda driver: driver.execute_script(_IS_READY, selector), f"cannot click {selector}"
        )
        await asyncio.to_thread(element.click)

    async def screenshot(self, path):
        """A PNG."""
        path.write_bytes(await asyncio.to_thread(self._driver.get_screenshot_as_png))

    async def _until(self, condition, failure):
        wait = WebDriverWait(self._driver, _PATIENCE_SECONDS, _POLL_SECONDS)
        return await asyncio.to_thread(wait.until, condition, failure)


@asynccontextmanager
async def open_webkit(url, width, height):
    """Yield a Page at `url`. A script's error or a breach of its policy fails the test."""
    path = find_program("WebKit", ["WebKitWebDriver"])
    with (
        TemporaryDirectory() as home,
        _display() as display,
        _driver(path, display, Path(home)) as driver,
    ):
        await asyncio.to_thread(_open, driver, url, width, height)
        try:
            yield (page := Page(driver))
        finally:  # Also after a wait that failed, which a fault would explain.
            faults = await page.evaluate("return window.faults")
            assert faults is not None, "the page has been replaced, and was no longer watched"
            assert not faults, f"the page's scripts failed: {faults}"


def _open(driver, url, width, height):
    driver.get(urljoin(url, "/blank"))  # Any page of that origin will do, even a refusal.
    opener = driver.current_window_handle
    driver.execute_script(_OPEN, url)
    [window] = set(driver.window_handles) - {opener}
    driver.switch_to.window(window)
    driver.set_window_size(width, height)
    # Again, with room for the toolbar.
    driver.set_window_size(width, 2 * height - driver.execute_script("return innerHeight"))


@contextmanager
def _display():
    """Xvfb chooses a free number, and writes it once it is ready."""
    command = find_program("X server", ["Xvfb"]), "-displayfd", "1", "-nolisten", "tcp"
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def _driver(path, display, home):
    # Nothing of the desktop's: no proxy, no profile, and no bus that would start its own services.
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "DISPLAY": display,
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "NO_AT_BRIDGE": "1",
    }
    if os.geteuid() == 0:  # The sandbox cannot start as root.
        environment["WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS"] = "1"
    # Or the browser's toolbar would keep the window wider than a phone.
    (theme := home / ".config/gtk-3.0").mkdir(parents=True)
    (theme / "gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0 }")
    options = WebKitGTKOptions()
    options.add_argument("--automation")
    options.add_argument("--javascript-can-open-windows-automatically=true")
    # Given a path, Selenium never runs its manager, which downloads drivers and sends statistics.
    service = WebKitGTKService(
        path, free_port(), env=environment, popen_kw={"start_new_session": True}
    )
    with patch.dict(os.environ, no_proxy="localhost"):
        driver = WebKitGTK(options, service)
    try:
        yield driver
    finally:
        # The whole group, since the browser's own processes outlive a polite `quit`.
        os.killpg(service.process.pid, signal.SIGKILL)
        service.process.wait()
        driver.command_executor.close()
