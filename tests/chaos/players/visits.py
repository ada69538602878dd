"""When the people of a party open the app, and when they leave it."""

from collections import defaultdict

from tests.chaos.checks.app import stale_channel


class Visits:
    """`pages` are by role."""

    def __init__(self, script, pages, watch, database, plan):
        self.pages = list(pages.values())
        self.switches = self.endings = 0
        self.stale_channels = []
        self._from_the_start = [pages[role] for role in script.in_app]
        self._switching = [pages[role] for role in script.switching]
        self._watch, self._database, self._plan = watch, database, plan
        self._turns = defaultdict(set)

    def page_of(self, phone):
        return next(page for page in self.pages if page.phone is phone)

    def next_matches(self):
        """The ids of the rematches that an open app shows."""
        results = (page.view["result"] for page in self.pages if page.view)
        return [result["next"] for result in results if result and result["next"]]

    async def begin(self, match_id):
        await self.close()
        for page in self._from_the_start:
            page.open(match_id)

    async def switch_if_due(self, page, position):
        """Called at each of a player's turns. True if they have gone into the app or out of it."""
        seen = self._turns[page]
        if page not in self._switching or position in seen:
            return False
        seen.add(position)
        if len(seen) % self._plan.turns_between_switches:
            return False
        if page.channel:
            await page.close()
        else:
            page.open(position[0])
        self.switches += 1
        return True

    async def end(self, *pages):
        """They leave, once the bot is done and their channels show the match as it stands."""
        if pages := [page for page in pages if page.channel]:
            await self._watch.wait("the bot to finish", self._watch.is_served)
            await self._watch.wait("the last view", lambda: not any(map(self._stale, pages)))
            self.endings += len(pages)
            for page in pages:
                await page.close()

    def note_stale_channels(self):
        connected = (page for page in self.pages if page.channel and not page.is_connecting)
        self.stale_channels = list(filter(None, map(self._stale, connected)))

    async def close(self):
        for page in self.pages:
            await page.close()

    def _stale(self, page):
        return stale_channel(page, self._database)
