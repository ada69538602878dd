"""Delivering what the outbox holds: in order for each chat, and all chats side by side."""

import asyncio
import logging
import time
from functools import partial

from telegram import Bot
from telegram.error import TelegramError

from bot.chat import messages
from bot.chat.errands import Errand, Remove, Show, next_batch, plan
from bot.chat.failures import Remedy, TokenRejectedError, delay_after, remedy_for
from bot.chat.pace import Pace
from bot.chat.persistence import TICK_SECONDS, persistently, until_set
from bot.storage import chats, inbox, outbox
from bot.storage.chats import Chat
from bot.storage.courier_lock import sole_courier
from bot.storage.database import Database, StorageUnavailableError
from bot.storage.outbox import Delivery

_GRACE_SECONDS = 2

log = logging.getLogger(__name__)


class Courier:
    """A delivery leaves the outbox only after Telegram has taken it."""

    def __init__(self, bot: Bot, database: Database, chat_pace: Pace, overall_pace: Pace) -> None:
        self._bot = bot
        self._database = database
        self._chat_pace = chat_pace
        self._overall_pace = overall_pace
        self._paced_until = 0.0
        self._busy: dict[int, asyncio.Task[None]] = {}

    async def run(self) -> None:
        async with sole_courier(self._database), asyncio.TaskGroup() as rounds:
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
        # A chat that is busy now may finish during the read, leaving its row out of date.
        busy = set(self._busy)
        wait = TICK_SECONDS
        for chat in await persistently("read the outbox", self._waiting_chats):
            if chat.id in busy:
                continue
            if (early := chat.ready_at - self._database.clock()) > 0:
                wait = min(wait, early)
            else:
                self._busy[chat.id] = rounds.create_task(self._serve(chat))
        return wait

    async def _waiting_chats(self) -> list[Chat]:
        async with self._database.reading() as tx:
            return await outbox.waiting_chats(tx)

    async def _serve(self, chat: Chat) -> None:
        """Make the next delivery to one chat."""
        await self._keep_overall_pace()
        batch, errand = await persistently("read the outbox", partial(self._prepare, chat))
        sent, failure, began = None, None, self._database.clock()
        try:
            sent = await self._carry_out(chat.id, errand)
        except TelegramError as error:
            failure = error
        settle = partial(self._settle, chat, batch, errand, sent, failure, began)
        await persistently("record a delivery", settle)
        del self._busy[chat.id]
        self._database.posted.set()

    async def _keep_overall_pace(self) -> None:
        now = time.monotonic()
        wait = self._overall_pace.ready_at(self._paced_until) - now
        self._paced_until = self._overall_pace.spend(self._paced_until, now)
        if wait > 0:
            await asyncio.sleep(wait)

    async def _prepare(self, chat: Chat) -> tuple[list[Delivery], Errand]:
        async with self._database.reading() as tx:
            queue = await outbox.of_chat(tx, chat.id)
            if not queue:
                return [], None
            batch = next_batch(queue)
            try:
                return batch, await plan(
                    tx, await chats.get(tx, chat.id), batch, self._bot.username
                )
            except StorageUnavailableError:
                raise
            except Exception:
                log.exception("Dropping a %s that cannot be drawn.", batch[-1].kind)
                return batch, None

    async def _carry_out(self, chat_id: int, errand: Errand) -> int | None:
        """Returns the id of the message sent, if one was."""
        match errand:
            case Remove(message_id, stub):
                try:
                    await self._bot.delete_message(chat_id, message_id)
                except TelegramError as error:
                    if remedy_for(error) is not Remedy.GIVE_UP:
                        raise
                    await messages.edit(self._bot, chat_id, message_id, stub)
            case Show(screen, message_id, alert):
                if message_id is not None:
                    try:
                        await messages.edit(self._bot, chat_id, message_id, screen)
                    except TelegramError as error:
                        if remedy_for(error) not in (Remedy.SEND_ANEW, Remedy.GIVE_UP):
                            raise
                    else:
                        return None
                return await messages.send(self._bot, chat_id, screen, alert=alert)
        return None

    async def _settle(
        self,
        chat: Chat,
        batch: list[Delivery],
        errand: Errand,
        sent: int | None,
        failure: TelegramError | None,
        began: float,
    ) -> None:
        remedy = remedy_for(failure) if failure else Remedy.NONE
        if remedy is Remedy.STOP:
            raise TokenRejectedError
        async with self._database.writing() as tx:
            if remedy is Remedy.PARK and await inbox.heard_since(tx, chat.id, began):
                remedy = Remedy.RETRY  # The player may have come back since the refusal.
            if failure and remedy in (Remedy.WAIT, Remedy.RETRY):
                delay = delay_after(failure, chat.failures)
                log.warning("Chat %d: %s. Retrying in %.3g s.", chat.id, failure, delay)
                await chats.change(tx, chat.id, ready_at=tx.now + delay, failures=chat.failures + 1)
                return
            if remedy is Remedy.PARK:
                log.info("Chat %d is parked until its player writes: %s", chat.id, failure)
                await chats.change(tx, chat.id, parked=True)
                return
            if remedy is Remedy.GIVE_UP:
                log.error("Chat %d: giving up on a %s: %s", chat.id, batch[-1].kind, failure)
            await outbox.remove(tx, [delivery.id for delivery in batch])
            if errand is not None:
                paced_until = self._chat_pace.spend(chat.paced_until, tx.now)
                ready_at = self._chat_pace.ready_at(paced_until)
                await chats.change(
                    tx, chat.id, paced_until=paced_until, ready_at=ready_at, failures=0
                )
            if sent is not None:
                await chats.note_message(tx, chat.id, sent)
                if isinstance(errand, Show) and errand.on_sent:
                    await errand.on_sent(tx, sent)
