"""Handling saved updates, each exactly once and in its sender's order."""

import asyncio
import json
import logging

from telegram import Bot, Update
from telegram.error import TelegramError

from bot.chat.persistence import persistently, until_set
from bot.chat.request import House
from bot.chat.routing import route
from bot.screens.screen import Toast
from bot.storage import inbox, players
from bot.storage.database import Database, StorageUnavailableError
from bot.storage.inbox import State, Waiting
from bot.tables.notices import Line, post

log = logging.getLogger(__name__)


class Dispatcher:
    """No handler waits for the network, so one loop serves everybody."""

    def __init__(self, bot: Bot, database: Database, house: House) -> None:
        self.arrived = asyncio.Event()
        self._bot = bot
        self._database = database
        self._house = house
        self._answers = asyncio.TaskGroup()

    async def run(self) -> None:
        async with self._answers:
            while True:
                if not await persistently("handle updates", self._handle_round):
                    await until_set(self.arrived)

    async def _handle_round(self) -> bool:
        async with self._database.reading() as tx:
            waiting = await inbox.next_for_each_sender(tx)
        for update in waiting:
            try:
                await self._handle(update)
            except StorageUnavailableError:
                raise
            except Exception:
                log.exception("Update %d is set aside.", update.update_id)
                await self._set_aside(update)
        return bool(waiting)

    async def _handle(self, waiting: Waiting) -> None:
        update = Update.de_json(json.loads(waiting.body))
        async with self._database.writing() as tx:
            if not await inbox.close(tx, waiting, State.DONE):
                return
            toast = await route(self._house, tx, update, waiting.received_at)
        if toast is not None and update.callback_query:
            self._answers.create_task(self._answer(update.callback_query.id, toast))

    async def _set_aside(self, waiting: Waiting) -> None:
        async with self._database.writing() as tx:
            ours = await inbox.close(tx, waiting, State.SET_ASIDE)
            if ours and waiting.sender_id and await players.find(tx, waiting.sender_id):
                await post(tx, waiting.sender_id, Line("apology"))

    async def _answer(self, query_id: str, toast: Toast) -> None:
        try:
            await self._bot.answer_callback_query(query_id, toast.text or None, toast.popup or None)
        except TelegramError as error:
            # The move stands, and the table will show it.
            log.info("A tap could not be answered: %s", error)
