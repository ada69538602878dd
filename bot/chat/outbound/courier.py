"""Delivering what the outbox holds: in order for each chat, and all chats side by side."""

import asyncio
import logging
from dataclasses import replace
from datetime import tzinfo

from telegram.error import TelegramError

from bot.chat.api.errors import TokenRejectedError
from bot.chat.api.pace import OverallPace, Pace
from bot.chat.api.profile import set_chat_menu
from bot.chat.api.transport import Client
from bot.chat.outbound import sending
from bot.chat.outbound.outcomes import Attempt, record_outcome
from bot.chat.outbound.planning import Plan, Remove, Show, next_batch, notice_of, plan
from bot.chat.presenters.command_menu import CommandMenu
from bot.chat.presenters.contacts import UsernameCheck
from bot.chat.presenters.notices import Reader
from bot.storage import outbox
from bot.storage.chats import Chat
from bot.storage.database import Database
from bot.storage.outbox import Delivery
from bot.workers.heartbeat import Heartbeat
from bot.workers.retrying import TICK_SECONDS, retrying, transact, until_set

_GRACE_SECONDS = 2
_REST_SECONDS = 30
_TRIES_WITH_PICTURE = 3

log = logging.getLogger(__name__)


class Courier:
    """A delivery leaves the outbox only after Telegram has taken it."""

    def __init__(
        self,
        bot: Client,
        database: Database,
        chat_pace: Pace,
        overall_rate: float,
        zone: tzinfo | None,
    ) -> None:
        self.heartbeat = Heartbeat(database.clock)
        self._bot = bot
        self._database = database
        self._chat_pace = chat_pace
        self._zone = zone
        self._overall_pace = OverallPace(overall_rate, lambda: database.claims.workers)
        self._busy: dict[int, asyncio.Task[None]] = {}

    async def run(self) -> None:
        async with asyncio.TaskGroup() as rounds:
            try:
                while True:
                    await until_set(self._database.posted, await self._start_rounds(rounds))
            except asyncio.CancelledError:
                # A send cut off now would be repeated after the restart.
                if self._busy:
                    await asyncio.wait(self._busy.values(), timeout=_GRACE_SECONDS)
                raise

    async def _start_rounds(self, rounds: asyncio.TaskGroup) -> float:
        """Serve every chat that is ready, and return the seconds until the next one is."""
        waiting = await transact("read the outbox", self._database.reading, outbox.waiting_chats)
        now, wait = self._database.clock(), TICK_SECONDS
        for chat in waiting:
            if chat.ready_at > now:
                wait = min(wait, chat.ready_at - now)
            elif chat.id not in self._busy:
                self._busy[chat.id] = rounds.create_task(self._serve(chat))
        # A wait for the pace, or one that Telegram asked for, is no stall.
        if all(chat.ready_at > now and not chat.failures for chat in waiting):
            self.heartbeat.beat()
        return wait

    async def _serve(self, chat: Chat) -> None:
        await self._overall_pace.take()
        # Two workers on one chat could send an older table last.
        async with self._database.claims.take(f"chat {chat.id}") as ours:
            if not (ours and await self._deliver_next(chat)):
                self._overall_pace.give_back()
        del self._busy[chat.id]
        if ours:
            self._database.posted.set()

    async def _deliver_next(self, chat: Chat) -> bool:
        """False if nothing was sent. A fault in a delivery costs that one, and no more."""
        batch: list[Delivery] = []

        async def prepare() -> Plan | None:
            nonlocal chat, batch
            async with self._database.reading() as tx:
                # Read again, as the chat may have been served since it was found waiting.
                if (queue := await outbox.ready_for(tx, chat.id)) is None:
                    return None
                chat, batch = queue.chat, next_batch(queue.deliveries)
                reader = Reader(tx, chat, queue.reader, self._bot.bot, self._zone)
                if not notice_of(batch).reports:
                    return await plan(reader, batch)
            async with self._database.reading(for_reports=True) as tx:
                return await plan(replace(reader, tx=tx), batch)

        try:
            if planned := await retrying("read the outbox", prepare):
                await self._deliver(chat, planned)
            return planned is not None and planned.step is not None
        except TokenRejectedError:
            raise
        except Exception:
            log.exception("Chat %d: a delivery is dropped.", chat.id)
            await self._record(Attempt(chat, Plan(batch), self._database.clock(), None, None))
            if not batch:  # Its queue cannot even be read, so the fault will repeat.
                await asyncio.sleep(_REST_SECONDS)
            return True

    async def _deliver(self, chat: Chat, planned: Plan) -> None:
        shown, failure, names, began = None, None, None, self._database.clock()
        try:
            match planned.step:
                case Show() as step:
                    hopeful = chat.failures < _TRIES_WITH_PICTURE
                    shown = await sending.show(self._bot, chat, step, try_picture=hopeful)
                case Remove() as step:
                    await sending.remove(self._bot, chat.id, step)
                case UsernameCheck():
                    names = await sending.look_up(self._bot, chat.id)
                case CommandMenu(language):
                    await set_chat_menu(self._bot, chat.id, language)
        except TelegramError as error:
            failure = error
        await self._record(Attempt(chat, planned, began, shown, failure, names))
        if failure is None:
            self.heartbeat.beat()

    async def _record(self, attempt: Attempt) -> None:
        writing = self._database.writing
        await transact("record a delivery", writing, record_outcome, attempt, self._chat_pace)
