"""The app's routes and live channel, used as its page uses them."""

import json
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from aiohttp import WSMsgType

from bot.clock import SYSTEM_CLOCK
from bot.web.init_data import sign
from bot.web.live import QUIET_SECONDS
from tests.support.loop import patience


def init_data(token, user_id, name="Anna", language="en", auth_date=None):
    user = json.dumps({"id": user_id, "first_name": name, "language_code": language})
    date = int(SYSTEM_CLOCK() if auth_date is None else auth_date)
    return sign(token, {"auth_date": str(date), "signature": "c2ln", "user": user})


class Reply(NamedTuple):
    status: int
    body: Any


class AppClient:
    def __init__(self, session, base_url, init_data):
        self.session = session
        self.base_url = base_url
        self.authorization = f"tma {init_data}"

    async def get(self, path):
        """`path` is as in "api/matches"."""
        return await self.request("GET", path)

    async def post(self, path, **body):
        return await self.request("POST", path, json=body)

    async def patch(self, path, **body):
        return await self.request("PATCH", path, json=body)

    async def request(self, method, path, headers=None, **options):
        headers = {"Authorization": self.authorization, **(headers or {})}
        url = self.base_url + path
        async with self.session.request(method, url, headers=headers, **options) as response:
            read = response.json if response.content_type == "application/json" else response.read
            return Reply(response.status, await read())

    @asynccontextmanager
    async def live(self, match_id="", **more):
        async with self.session.ws_connect(f"{self.base_url}api/live") as socket:
            await socket.send_json({"auth": self.authorization, "match": match_id, **more})
            yield Channel(socket)


class Channel:
    def __init__(self, socket):
        self.socket = socket
        self.received = []

    async def next(self):
        """The next view or refusal, or None once the channel has closed."""
        # Too short for a quiet channel to read again, so whatever arrives was signalled.
        async with patience(QUIET_SECONDS / 2):
            while (message := await self.socket.receive()).type is WSMsgType.TEXT:
                if body := message.json():
                    self.received.append(body)
                    return body
        return None

    async def until(self, condition):
        """The newest view that meets it, waiting for one if need be."""
        while not (self.received and condition(self.received[-1])):
            assert await self.next(), f"closed with {self.socket.close_code}"
        return self.received[-1]
