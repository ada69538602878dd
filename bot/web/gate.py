"""Who may use the app, and how fast. Every route and every live channel passes here."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from aiohttp import hdrs, web

from bot.clock import steady
from bot.screens.app.text import Json
from bot.screens.words import LANGUAGES, Words, words_for
from bot.storage import players
from bot.storage.database import Database, Transaction
from bot.usecases.guard import Context
from bot.usecases.refusals import Refusal, refuse_if
from bot.web.channels import Channels
from bot.web.errors import RequestError, explained
from bot.web.init_data import Visitor, visitor_of
from bot.workers.containing import past_damage
from bot.workers.flood import FloodGate

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Call:
    """What every handler is given. `player_id` may be of someone who never wrote to the bot."""

    tx: Transaction
    context: Context
    player_id: int
    words: Words


class Caller:
    """One request or live channel, from before its sender is known."""

    def __init__(self, gate: "Gate", request: web.Request) -> None:
        self.gate = gate
        self._visitor: Visitor | None = None
        self._language: str | None = request.headers.get(hdrs.ACCEPT_LANGUAGE, "")[:2]

    def identify(self, authorization: str) -> int:
        """Returns their id. Raises RequestError."""
        self._visitor = self.gate.admit(authorization)
        self._language = self._visitor.language_code
        return self._visitor.id

    @property
    def words(self) -> Words:
        """In their language, as of their last transaction."""
        return self.gate.words_for(self._language)

    def signed_in(self, now: float) -> Visitor:
        """Raises RequestError."""
        if self._visitor is None or now > self._visitor.expires_at:
            raise RequestError("unauthorised")
        return self._visitor

    async def reading(self, work: Callable[[Call], Awaitable[_T]]) -> _T:
        return await self._transact(self.gate.database.reading, work)

    async def reporting(self, work: Callable[[Call], Awaitable[_T]]) -> _T:
        return await self._transact(partial(self.gate.database.reading, for_reports=True), work)

    async def writing(self, work: Callable[[Call], Awaitable[_T]]) -> _T:
        """Returns once it is on disk. If `work` raises, nothing has changed."""
        return await self._transact(self.gate.database.writing, work)

    def explain(self, error: Exception) -> tuple[int, Json]:
        return explained(error, self.words, self.gate.database.incidents)

    async def _transact(
        self,
        begin: Callable[[], AbstractAsyncContextManager[Transaction]],
        work: Callable[[Call], Awaitable[_T]],
    ) -> _T:
        async def attempt() -> _T:
            async with begin() as tx:
                return await work(await self._call(tx))

        return await past_damage(self.gate.database, attempt)

    async def _call(self, tx: Transaction) -> Call:
        visitor, context = self.signed_in(tx.now), self.gate.context
        chosen, last_seen, banned = await players.essentials(tx, visitor.id)
        self._language = chosen or visitor.language_code or last_seen
        refuse_if(banned and visitor.id not in context.admins, Refusal.BANNED)
        return Call(tx, context, visitor.id, self.words)


class Gate:
    def __init__(self, token: str, database: Database, context: Context) -> None:
        self.database = database
        self.context = context
        self._words = {each: words_for(each).in_zone(context.zone) for each in LANGUAGES}
        self.channels = Channels()
        self._token = token
        self._flood = FloodGate()

    def words_for(self, language_code: str | None) -> Words:
        return self._words[words_for(language_code).language]

    def admit(self, authorization: str) -> Visitor:
        """Raises RequestError."""
        visitor = visitor_of(self._token, authorization, self.database.clock())
        if visitor is None:
            raise RequestError("unauthorised")
        if not self._flood.admits(visitor.id, now := steady()):
            raise RequestError("too_fast")
        self._flood.count(visitor.id, now)
        return visitor
