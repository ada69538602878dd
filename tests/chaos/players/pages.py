"""How a person plays in the app, over a poor connection, and the record of what they got."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus

import aiohttp

from tests.chaos.players.channel import Channel
from tests.chaos.players.waiting import StuckError
from tests.support.web.app_client import AppClient, init_data

APP_ANSWER = "an answer in the app"
_TRY_AGAIN = (None, HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)
_RETRY_SECONDS = 0.1


@dataclass
class Request:
    """A move that was sent. `number` orders it among the acts. No `status` is no answer."""

    number: int
    sender: int
    match_id: str
    version: int
    move: str
    status: int | None = None


class Page:
    """Each request and each connection goes to any of the workers."""

    def __init__(self, phone, telegram, hosting, plan):
        self.phone = phone
        self.match_id = self.view = self.channel = None
        self.was_opened = False
        self.requests, self.views = [], []
        self.steps_back = 0
        """How often a channel sent an older view after a newer one."""
        self.deals_opened = []
        """Each is a match, a deal counted from 0, and how many acts had then been made."""
        self._telegram, self._hosting, self._plan = telegram, hosting, plan
        self._chance = plan.chance(f"page {phone.name}")
        self._signed = init_data(telegram.token, phone.id, phone.name, phone.language)
        self._answered = set()
        self._previous = None

    @property
    def is_connecting(self):
        return self.channel is not None and self.channel.view is None

    @property
    def turn(self):
        """The match and version at which it shows the player's turn, or None."""
        view = self.view
        return (view["id"], view["version"]) if view and view["my_turn"] else None

    def open(self, match_id):
        def connect():
            return self._hosting.session.ws_connect(f"{self._hosting.any_app_url()}api/live")

        self.match_id, self.was_opened = match_id, True
        hello = {"auth": f"tma {self._signed}", "match": match_id}
        self.channel = Channel(connect, hello, self._show)

    async def close(self):
        if channel := self.channel:
            self.match_id = self.view = self.channel = None
            if self._slips("app left without a word", 0.3):
                channel.drop()
            await channel.close()

    def has_answered(self, position):
        return position in self._answered

    async def play(self):
        view, old = self.view, self._previous
        self._previous = view
        self._answered.add(self.turn)
        await asyncio.sleep(self._plan.tap_guard * self._chance.uniform(1, 1.5))
        if self._slips("look at the deal in play", 0.05):
            await self._open_deal(view)
        if old and self._slips("request from an old view", 0.1):
            await self._send(old, self._chance.choice(old["legal"]))
        move = self._choose(view)
        sending = [self._insist(lambda: self._send(view, move, self._patience()))]
        if self._slips("repeated request", 0.15):
            sending.append(self._send(view, self._chance.choice((move, self._choose(view)))))
        if self._slips("dropped channel", 0.1):
            self.channel.drop()
        await asyncio.gather(*sending)

    async def ask_for_a_rematch(self):
        path = f"api/matches/{self.match_id}/rematch"
        for _ in range(1 + self._slips("repeated request", 0.5)):
            await self._insist(lambda: self._post(path))

    async def _insist(self, send):
        """Repeat a request until it gets an answer that is final. Raises StuckError."""
        deadline = time.monotonic() + self._plan.patience
        while await send() in _TRY_AGAIN:
            if time.monotonic() > deadline:
                raise StuckError(f"waited {self._plan.patience} s for an answer in the app")
            await asyncio.sleep(_RETRY_SECONDS)

    def _choose(self, view):
        """Mostly the best declaration. Otherwise anything legal, which may be to pass one over."""
        best = view["offers"] and self._chance.random() < 0.8
        return view["offers"][0]["move"] if best else self._chance.choice(view["legal"])

    def _patience(self):
        return self._chance.uniform(0, 0.02) if self._slips("request cut off", 0.08) else None

    async def _send(self, view, move, seconds=None):
        number = self._telegram.updates.take_number()
        request = Request(number, self.phone.id, view["id"], view["version"], move)
        self.requests.append(request)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds or self._plan.patience):
                path = f"api/matches/{view['id']}/moves"
                request.status = await self._post(path, version=view["version"], move=move)
        return request.status

    async def _post(self, path, **body):
        """Returns the status, or None."""
        try:
            reply = await self._client().post(path, **body)
        except aiohttp.ClientError:
            return None
        if reply.status == HTTPStatus.OK:
            self._show(reply.body, pushed=False)
            self._telegram.note_moment(APP_ANSWER)
        return reply.status

    async def _open_deal(self, view):
        with suppress(aiohttp.ClientError):
            reply = await self._client().get(f"api/matches/{view['id']}/deals/{view['deal']}")
            if reply.status == HTTPStatus.OK:
                acts = self._telegram.updates.numbered
                self.deals_opened.append((view["id"], view["deal"] - 1, acts))

    def _show(self, view, pushed_before=None, pushed=True):
        self.views.append(view)
        self.steps_back += bool(pushed_before) and view["version"] < pushed_before["version"]
        # Of two views of one version, the channel's may be the newer.
        ahead = view["version"] - self.view["version"] if self.view else 1
        if view["id"] == self.match_id and (ahead > 0 or (ahead == 0 and pushed)):
            self.view = view
        self._telegram.bells[self.phone.id].set()

    def _slips(self, kind, share):
        happens = self._chance.random() < share
        self._telegram.faults[kind] += happens
        return happens

    def _client(self):
        return AppClient(self._hosting.session, self._hosting.any_app_url(), self._signed)
