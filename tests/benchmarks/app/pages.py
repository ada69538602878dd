"""Two people in the app, who make one move at a time and wait until both have seen it."""

import asyncio
from http import HTTPStatus
from random import Random

from bot.playground.changes import Changes
from tests.support.web.app_client import AppClient, init_data

_PATIENCE_SECONDS = 120
# The window that browsers offer for compressing a WebSocket.
_DEFLATE_BITS = 15


class Page:
    """One person's open app. `view` is the newest that an answer or the channel has brought."""

    def __init__(self, app, phone):
        self._app = app
        self._signed = init_data(app.rig.telegram.token, phone.id, phone.name, phone.language)
        self._client = AppClient(app.session, app.url, self._signed)
        self._changes = Changes()
        self._channel = self._reading = self.view = None

    async def open(self, match_id):
        self.view = None
        url = f"{self._app.url}api/live"
        self._channel = await self._app.session.ws_connect(url, compress=_DEFLATE_BITS)
        await self._channel.send_json({"auth": f"tma {self._signed}", "match": match_id})
        self._reading = asyncio.create_task(self._read())
        await self.sees_beyond(-1)

    async def close(self):
        await self._channel.close()
        await self._reading

    async def post(self, route, **body):
        """As the page does, it repeats a request that finds the database unavailable."""
        path = f"api/matches/{self.view['id']}/{route}"
        while (reply := await self._client.post(path, **body)).status != HTTPStatus.OK:
            assert reply.status == HTTPStatus.SERVICE_UNAVAILABLE, reply
            self._app.repeats += 1
        self._show(reply.body)

    async def sees_beyond(self, version):
        def seen():
            return self.view and self.view["version"] > version

        async with asyncio.timeout(_PATIENCE_SECONDS):
            await self._changes.until(lambda: seen() or self._channel.closed)
        assert seen(), f"a live channel closed with {self._channel.close_code}"

    async def _read(self):
        async for message in self._channel:
            if "version" in (view := message.json()):
                self._show(view)
        self._changes.notify()

    def _show(self, view):
        if self.view is None or view["version"] >= self.view["version"]:
            self.view = view
            self._changes.notify()


class AppPair:
    """They make the best declaration on offer, and otherwise play at random."""

    def __init__(self, app, phones):
        self.answered = {}
        """The moves that were answered with 200, by match."""
        self._pages = [Page(app, phone) for phone in phones]
        self._whim = Random(phones[0].id)

    @property
    def over(self):
        return self._pages[0].view["over"]

    async def open(self, match_id):
        self.answered[match_id] = []
        for page in self._pages:
            await page.open(match_id)

    async def close(self):
        for page in self._pages:
            await page.close()

    async def move(self):
        """Returns once the mover has the answer, and the opponent the pushed view."""
        mover, opponent = self._pages if self._pages[0].view["my_turn"] else self._pages[::-1]
        view, before = mover.view, opponent.view["version"]
        move = view["offers"][0]["move"] if view["offers"] else self._whim.choice(view["legal"])
        await mover.post("moves", version=view["version"], move=move)
        self.answered[view["id"]].append(move)
        await opponent.sees_beyond(before)

    async def rematch(self):
        for page in self._pages:
            await page.post("rematch")
        match_id = self._pages[-1].view["result"]["next"]
        await self.close()
        await self.open(match_id)
