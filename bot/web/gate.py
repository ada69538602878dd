"""Who may use the app, and how fast. Every route and every live channel passes here."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol, TypeVar
from zoneinfo import ZoneInfo, available_timezones

from aiohttp import hdrs, web

from bot.clock import steady
from bot.model.people import Player
from bot.model.terms import Terms
from bot.storage.core.database import Database, Transaction
from bot.usecases.people import accounts, queries
from bot.usecases.refusals import Refusal, refuse_if
from bot.web import door
from bot.web.answers.screens import Failure
from bot.web.answers.table import Portrait
from bot.web.channels import Channels
from bot.web.errors import RequestError, explained
from bot.web.init_data import Visitor, longer_token, visitor_of
from bot.web.photo_lane import PhotoLane
from bot.web.slow_lane import SlowLane
from bot.web.views.portraits import portrait
from bot.wording.words import Wording, wording_for
from bot.workers.containing import skipping_damaged
from bot.workers.flood import FloodGate
from bot.workers.memberships import Memberships
from bot.workers.photos import Photos

_ZONES = available_timezones()
_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Call:
    """What every handler is given. `player_id` may be of someone who never wrote to the bot."""

    tx: Transaction
    player_id: int
    words: Wording
    zone: ZoneInfo | None = None
    """The browser's, if it gave one."""
    followed: set[int] = field(default_factory=set)
    """Groups and other people whose news would change the answer, for a live channel."""

    def portrait(self, player_id: int | None) -> Portrait:
        return portrait(self.tx.hosting.secret, player_id)

    async def player(self) -> Player:
        """A bot cannot write first, so nobody plays until they have started it."""
        if (player := await queries.started(self.tx, self.player_id)) is None:
            raise RequestError("not_started")
        return player

    async def reachable_player(self) -> Player:
        """For what is answered in their chat, which they may have blocked."""
        if not await queries.is_reachable(self.tx, player := await self.player()):
            raise RequestError("not_started")
        return player


class Caller:
    """One request or live channel, from before its sender is known."""

    def __init__(self, gate: "Gate", request: web.Request) -> None:
        self.gate = gate
        self.request = request
        self._visitor: Visitor | None = None
        self._busy = False
        self._language: str | None = request.headers.get(hdrs.ACCEPT_LANGUAGE, "")[:2]
        self._zone: ZoneInfo | None = None
        self.read_dates_in(request.headers.get("Time-Zone", ""))

    def read_dates_in(self, zone: str) -> None:
        """The browser's own, by its name. An unknown one leaves the host's."""
        if zone in _ZONES:
            self._zone = ZoneInfo(zone)

    def identify(self, authorization: str, *, for_photo: bool = False) -> int:
        """Returns their id. Photos have an allowance of their own. Raises RequestError."""
        self._visitor = self.gate.admit(authorization, for_photo=for_photo)
        door.sign_in(self.request)
        self._busy = not for_photo and self.gate.slow_lane.count(self._visitor.id)
        self._language = self._visitor.language_code
        return self._visitor.id

    @property
    def is_known(self) -> bool:
        return self._visitor is not None

    @property
    def words(self) -> Wording:
        """In their language, as of their last transaction."""
        return wording_for(self._language).in_zone(self._zone or self.gate.database.hosting.zone)

    def signed_in(self, now: float) -> Visitor:
        """Raises RequestError."""
        if self._visitor is None or now > self._visitor.expires_at:
            raise RequestError("unauthorised")
        return self._visitor

    async def reading(self, work: Callable[[Call], Awaitable[_T]]) -> _T:
        return await self._transact(self.gate.database.reading, work)

    async def writing(self, work: Callable[[Call], Awaitable[_T]]) -> _T:
        """Returns once it is on disk. If `work` raises, nothing has changed."""
        return await self._transact(self.gate.database.writing, work)

    def explain(self, error: Exception) -> tuple[int, Failure]:
        return explained(error, self.words, self.gate.database.incidents)

    async def _transact(
        self,
        begin: Callable[[], AbstractAsyncContextManager[Transaction]],
        work: Callable[[Call], Awaitable[_T]],
    ) -> _T:
        async def attempt() -> _T:
            # Only its first, since a live channel goes on for as long as the match.
            busy, self._busy = self._busy and self._visitor, False
            async with self.gate.slow_lane.turn(busy.id) if busy else nullcontext(), begin() as tx:
                return await work(await self._call(tx))

        return await self.gate.memberships.asking(
            partial(skipping_damaged, self.gate.database, attempt)
        )

    async def _call(self, tx: Transaction) -> Call:
        visitor = self.signed_in(tx.now)
        chosen, last_seen, banned, active_at = await queries.essentials(tx, visitor.id)
        self._language = chosen or visitor.language_code or last_seen
        refuse_if(banned, Refusal.BANNED)
        if tx.is_writer:
            await accounts.note_active(tx, visitor.id, active_at)
        return Call(tx, visitor.id, self.words, self._zone)


class Sharing(Protocol):
    """Telegram's own ways to send an invitation. Each gives an id, or None if it cannot be had."""

    async def message(self, host: Player, code: str, terms: Terms) -> str | None: ...

    async def picker(self, host: Player, code: str) -> str | None: ...


class Gate:
    """`release` names the page that this process serves."""

    def __init__(
        self,
        token: str,
        database: Database,
        memberships: Memberships,
        sharing: Sharing,
        photos: Photos,
        release: str,
    ) -> None:
        self.sharing = sharing
        self.photos = photos
        self.release = release
        self.database = database
        self.memberships = memberships
        self.channels = Channels()
        self.slow_lane = SlowLane()
        self.photo_lane = PhotoLane()
        self._token = token
        self._flood, self._photo_flood = FloodGate(), FloodGate()

    def longer_token(self, visitor: Visitor) -> str:
        return longer_token(self._token, visitor)

    def admit(self, authorization: str, *, for_photo: bool) -> Visitor:
        """Raises RequestError."""
        visitor = visitor_of(self._token, authorization, self.database.clock())
        if visitor is None:
            raise RequestError("unauthorised")
        flood = self._photo_flood if for_photo else self._flood
        if not flood.admits(visitor.id, now := steady()):
            raise RequestError("too_fast")
        flood.count(visitor.id, now)
        return visitor
