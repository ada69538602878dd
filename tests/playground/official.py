"""A Mini App that is nothing but Telegram's own script, from npm's @twa-dev/sdk."""

from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.support.web.node import node_file

_PAGE = """<!doctype html>
<script src="/telegram.js"></script>
<script>
  const app = Telegram.WebApp;
  const themeAtLaunch = { ...app.themeParams };
  const heard = [];
  for (const name of [
    "backButtonClicked", "activated", "deactivated", "fullscreenFailed",
    "shareMessageSent", "shareMessageFailed", "homeScreenAdded",
  ]) {
    app.onEvent(name, (details) => heard.push(details?.error ?? name));
  }
</script>
"""


@asynccontextmanager
async def official_app():
    """Yield the address of a page with the globals `app`, `themeAtLaunch` and `heard`."""
    script = node_file("@twa-dev/sdk/dist/telegram-web-apps.js")

    async def send_page(_):
        return web.Response(text=_PAGE, content_type="text/html")

    async def send_script(_):
        return web.FileResponse(script)

    site = web.Application()
    site.add_routes([web.get("/", send_page), web.get("/telegram.js", send_script)])
    async with TestServer(site) as server:
        yield str(server.make_url("/"))


async def launched(button):
    """Press something that loads an app, and return the loaded frame."""
    async with button.page.expect_event("framenavigated", lambda f: "tgWebApp" in f.url) as opened:
        await button.click()
    frame = await opened.value
    await frame.wait_for_load_state()
    return frame
