"""/admin, and its lists of people."""

from bot.chat.presenters.notices import Notice, Reader
from bot.chat.screens.actions import AdminPageName
from bot.chat.screens.admin import pages
from bot.chat.screens.screen import Screen
from bot.storage.admin import announcements, overview


class AdminPage(Notice, kind="AdminPage"):
    name: AdminPageName = "home"
    number: int = 0
    reports = True

    async def draw(self, reader: Reader) -> Screen | None:
        tx, words, hosting = reader.tx, reader.words, reader.hosting
        if not reader.is_admin:
            return None
        if self.name != "home":
            size = pages.PEOPLE_A_PAGE
            people = await overview.people(tx, self.name, most=size + 1, skip=self.number * size)
            return pages.people(words, self.name, people, self.number)
        going_out = [(each.id, each.sent) for each in await announcements.sending(tx)]
        figures = await overview.overview(tx, hosting.zone)
        # This page is still among the unsent.
        figures = figures._replace(unsent=max(figures.unsent - 1, 0))
        return pages.home(words, figures, hosting, going_out, tx.now)
