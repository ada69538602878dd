"""A person's phone in the playground, where Telegram's part is played too."""

from tests.browser.app import App
from tests.playground.official import launched


class Phone:
    def __init__(self, page, person):
        self.page, self.person = page, person
        self.screen = page.locator(f'.phone[data-name="{person.phone.name}"]')

    async def type(self, text):
        await self.screen.locator(".composer").fill(text)
        await self.page.keyboard.press("Enter")

    def button(self, label):
        """The newest under a message."""
        return self.screen.locator(".keyboard").get_by_text(label).last

    def app_button(self, text=""):
        """On the newest message that has this text."""
        return self.screen.locator(".message", has_text=text).locator(".web-app").last

    async def open_app(self, button=None):
        return App(await launched(button or self.app_button()), self.person)

    async def press(self, control):
        """One of the client's own, such as `system-back` or `app-close`."""
        await self.screen.locator(f".{control}:visible").first.click()
