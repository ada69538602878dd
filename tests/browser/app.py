"""The app on one person's phone, launched as a native Telegram client launches it."""

import json
from urllib.parse import quote, urlencode

from playwright.async_api import expect

SMALL_PHONE = {"width": 320, "height": 568}
LARGE_PHONE = {"width": 390, "height": 844}
THEMES = {
    "light": {"bg_color": "#ffffff", "secondary_bg_color": "#f0f0f0", "text_color": "#222222"},
    "dark": {"bg_color": "#212d3b", "secondary_bg_color": "#151e27", "text_color": "#ffffff"},
}
PLAYABLE = '#hand button[data-card]:not([aria-disabled="true"])'
OFFERS = "#offers button[data-move]"
READY_OFFERS = "#table.declaring:not(.arriving)"

_LOADED = "body[data-screen]:not(:has(#screen:not([hidden]) .spinner))"
_CLIENT = """
    window.posted = [];
    window.TelegramWebviewProxy = {postEvent: (name, text) => posted.push([name, text])};
    addEventListener("securitypolicyviolation", ({violatedDirective, blockedURI}) =>
        reportError(new Error(`${violatedDirective} forbade ${blockedURI}`)));
"""
# The page measures itself in one frame, and fits its text in the next.
_FRAMES = "async () => { for (const _ of [1, 2, 3, 4]) await new Promise(requestAnimationFrame) }"
_IN_VIEW = """all => all.every(each => {
    const {left, top, right, bottom} = each.getBoundingClientRect();
    const shows = y => each.contains(document.elementsFromPoint((left + right) / 2, y)
        .find(hit => hit.id !== "tap-cover"));
    return left >= 0 && right <= innerWidth && shows(top + 2) && shows(bottom - 2);
})"""


class App:
    """It waits only on what the page shows: `wait_for_function` needs the eval that it forbids."""

    def __init__(self, page, person):
        self.page = page
        self.person = person
        self.table = page.locator("#table")
        self.faults = []
        page.on("pageerror", lambda error: self.faults.append(error))

    async def open(self, url, until=_LOADED, **client):
        await self.page.add_init_script(_CLIENT)
        await self.page.goto(url + self.fragment(**client))
        await self.shows(until)

    def fragment(self, platform="android", version="8.0", start_param=None):
        parameters = {
            "tgWebAppData": self.person.phone.init_data(start_param),
            "tgWebAppVersion": version,
            "tgWebAppPlatform": platform,
            "tgWebAppThemeParams": json.dumps(THEMES["light"]),
        }
        return f"#{urlencode(parameters, quote_via=quote)}"

    async def posted(self, name):
        """What the page has sent to Telegram under that name."""
        events = await self.page.evaluate("posted")
        return [json.loads(text) for event, text in events if event == name]

    async def scale_text(self, percent):
        """As Android does, which takes a page opened with `is_mobile`."""
        await self.page.evaluate(
            "size => document.documentElement.style.setProperty('-webkit-text-size-adjust', size)",
            f"{percent}%",
        )
        await self.page.evaluate(_FRAMES)

    async def go_full_screen(self):
        """With the system's bars and Telegram's controls over the page."""
        top, bottom = (47, 34) if self.page.viewport_size["height"] >= 800 else (24, 16)
        await self.hear("safe_area_changed", {"top": top, "bottom": bottom})
        await self.hear("content_safe_area_changed", {"top": 46})
        await self.page.evaluate(_FRAMES)

    async def back(self):
        await self.hear("back_button_pressed")

    async def screen(self, name):
        """That screen, once it has loaded."""
        await self.shows(f'body[data-screen="{name}"] #screen h1')
        return self.page.locator("#screen")

    async def hear(self, event, data=None):
        """An event from Telegram."""
        await self.page.evaluate("sent => Telegram.WebView.receiveEvent(...sent)", [event, data])

    async def shows(self, selector):
        await self.page.locator(selector).first.wait_for()

    async def connection(self, state):
        await self.shows(f'body[data-connection="{state}"]')

    async def turn(self, whose):
        await self.shows(f'#table[data-turn="{whose}"]')

    async def panel(self, name):
        """That panel, once it is open and has loaded."""
        panel = self.page.locator(f'dialog[data-panel="{name}"]')
        await panel.wait_for()
        await expect(panel.locator(".spinner")).to_have_count(0)
        return panel

    async def tap(self, selector):
        """Playwright waits while the guard against double taps covers the spot."""
        within = "dialog[open] " if await self.page.locator("dialog[open]").count() else ""
        await self.page.locator(within + selector).first.tap()

    async def do(self, *actions):
        for action in actions:
            await self.tap(f'[data-action="{action}"]')

    async def hand(self):
        return await self._values("#hand button[data-card]", "card")

    async def totals(self):
        sides = (self.page.locator(f'[data-total="{side}"]') for side in ("mine", "theirs"))
        return tuple([int(await side.text_content()) for side in sides])

    async def version(self):
        return await self.table.get_attribute("data-version")

    async def moved_on(self, version):
        await expect(self.table).not_to_have_attribute("data-version", version)

    async def choose(self, whim, key=None):
        """On the player's turn, a selector for the best declaration, or else any legal card.

        First a tap on the felt, or that key, skips to the present.
        """
        await self.turn("mine")
        felt = self.page.locator("#felt")
        await (self.page.keyboard.press(key) if key else felt.dispatch_event("click"))
        if offers := await self._values(OFFERS, "move"):
            await self.shows(READY_OFFERS)
            return f'[data-move="{offers[0]}"]'
        return f'[data-card="{whim.choice(await self._values(PLAYABLE, "card"))}"]'

    async def move(self, whim):
        choice, version = await self.choose(whim), await self.version()
        await self.tap(choice)
        await self.moved_on(version)

    async def offers_arrived(self):
        await self.page.locator("#table:not(.arriving)").wait_for(state="attached")

    async def in_view(self, selector):
        """Whether all of each can be seen, with no scrolling and under nothing."""
        await self.shows(selector)
        await self.offers_arrived()
        return await self.page.locator(selector).evaluate_all(_IN_VIEW)

    async def _values(self, selector, name):
        found = self.page.locator(selector)
        return await found.evaluate_all("(all, name) => all.map(e => e.dataset[name])", name)
