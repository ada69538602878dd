"""/admin, and its lists of people."""

from bot.chat.presenters.notices import Notice, Reader
from bot.chat.screens.actions import AdminPageName
from bot.chat.screens.admin import pages
from bot.chat.screens.screen import Screen
from bot.usecases.admin import queries


class AdminPage(Notice, kind="AdminPage"):
    name: AdminPageName = "home"
    number: int = 0

    async def draw(self, reader: Reader) -> Screen:
        words, asking = reader.words, (reader.tx, reader.hosting, reader.player)
        if self.name != "home":
            size = pages.PEOPLE_A_PAGE
            people = await queries.people(*asking, self.name, size + 1, self.number * size)
            return pages.people(words, self.name, people, self.number)
        figures, going_out = await queries.figures(*asking)
        # This page is still among the unsent.
        figures = figures._replace(unsent=max(figures.unsent - 1, 0))
        return pages.home(words, figures, reader.hosting, going_out, reader.tx.now)
