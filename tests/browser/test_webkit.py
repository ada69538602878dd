"""The app in WebKit, which is what an iPhone runs."""

import json
from urllib.parse import quote, urlencode

import pytest

from tests.app.players import app_link
from tests.browser import saved
from tests.browser.app import LARGE_PHONE, OFFERS, PLAYABLE, READY_OFFERS, THEMES
from tests.support.web.proxies import listening
from tests.support.web.webkit import open_webkit

pytestmark = [
    pytest.mark.browser,
    # Selenium warns of its own call.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),
]

RESULT = 'dialog[data-panel="result"][open]'
REPLAY = 'dialog[data-panel="replay"][open]'


def launched_on_an_iphone(person):
    url = app_link(person.table)
    parameters = {
        "tgWebAppData": person.phone.init_data(),
        "tgWebAppVersion": "8.0",
        "tgWebAppPlatform": "ios",
        "tgWebAppThemeParams": json.dumps(THEMES["light"]),
    }
    return f"{url}#{urlencode(parameters, quote_via=quote)}"


async def move(page, whim):
    """The best declaration, or else any legal card."""
    await page.shows('#table[data-turn="mine"]')
    await page.evaluate("document.querySelector('#felt').click()")  # It skips to the present.
    [version] = await page.each("#table", "data-version")
    if offers := await page.each(OFFERS, "data-move"):
        await page.shows(READY_OFFERS)
        await page.click(f'#offers [data-move="{offers[0]}"]')
    else:
        card = whim.choice(await page.each(PLAYABLE, "data-card"))
        await page.click(f'#hand [data-card="{card}"]')
    await page.shows(f'#table:not([data-version="{version}"])')


async def test_a_deal_and_its_replay(club, anna, bruno):
    await club.open_app()
    await club.begin(anna, bruno)
    async with open_webkit(launched_on_an_iphone(bruno), **LARGE_PHONE) as page:
        await page.shows("#hand button[data-card]")
        assert await page.evaluate("return {width: innerWidth, height: innerHeight}") == LARGE_PHONE

        while mover := saved.awaited(club):
            if mover == bruno.phone.id:
                await move(page, club.whim)
            else:
                await club.settle()
                assert await club.play(anna, taps=1)

        mine, theirs = saved.totals(club, bruno)
        assert min(mine, theirs) > 0
        await page.shows(f'{RESULT}[data-outcome="{"won" if mine > theirs else "lost"}"]')
        assert await page.each(f"{RESULT} .totals b") == [str(mine), str(theirs)]

        await page.click(f'{RESULT} [data-action="replay"]')
        await page.shows(f"{REPLAY} .replay-hand > *")
        assert len(await page.each(f"{REPLAY} .replay-hand > *")) == 24


async def test_faults_are_seen_from_the_first_script_on():
    """The watch rests on a quirk of new windows, and must not go blind unnoticed."""

    async def faulty(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(
            b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n"
            b"Content-Security-Policy: script-src 'nonce-a'\r\n\r\n"
            b"<script nonce=a>document.onsecuritypolicyviolation = () => document.body.id = 'done';"
            b"throw new Error('thrown')</script><body>Text<script>1</script>"
        )

    async with listening(faulty) as port:
        with pytest.raises(AssertionError, match=r"thrown.*forbade inline"):
            async with open_webkit(f"http://127.0.0.1:{port}/", **LARGE_PHONE) as page:
                await page.shows("#done")
