"""Meeting the host: who opens setup's link, and their first challenge."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from telegram import User
from telegram.error import Conflict, TelegramError

from bot.chat.api.errors import Remedy, delay_after, remedy_for
from bot.chat.handlers.request import identity_of
from bot.chat.inbound.updates import UPDATE_KINDS, arrival_of
from bot.chat.presenters import live
from bot.chat.presenters.invitations.message import InvitationMessage
from bot.chat.screens.words import words_for
from bot.chat.setup.account import calling
from bot.config import Settings
from bot.model import links
from bot.model.people import Identity
from bot.storage.chat import inbox, outbox
from bot.storage.chat.inbox import Arrival
from bot.storage.core.database import Database, Transaction
from bot.usecases.invitations import inviting
from bot.usecases.people import accounts
from bot.usecases.refusals import RefusedError
from bot.workers.retrying import retrying, transact

_FULL_BATCH = 100
_POLL_SECONDS = 25
# Asked the same again at once, Telegram gives only the first update.
_LOOK_AGAIN_SECONDS = 1
_RETRIES = 3
_DELIVERY_SECONDS = 20


class Opener(NamedTuple):
    person: Identity
    update_id: int


async def wait_for_opener(
    settings: Settings, payload: str, keep: Callable[[list[Arrival]], Awaitable[None]]
) -> Opener:
    """Updates stay with Telegram for the bot, except a full batch, which goes to `keep`."""
    async with calling(settings) as bot:
        await bot.delete_webhook()
        offset = None
        while True:
            poll = partial(bot.raw_updates, offset, _POLL_SECONDS, UPDATE_KINDS)
            updates = await retrying("fetch updates", poll, _short_outage)
            if opener := next(filter(None, (_opener(each, payload) for each in updates)), None):
                person = opener.person
                with suppress(TelegramError):
                    said = words_for(person.language_code).plain("setup-on-the-phone")
                    await bot.send_message(person.id, said)
                return opener
            if len(updates) >= _FULL_BATCH:
                await keep(arrivals := list(filter(None, map(arrival_of, updates))))
                offset = arrivals[-1].update_id + 1
            elif updates:
                await asyncio.sleep(_LOOK_AGAIN_SECONDS)


def _short_outage(error: Exception, failures: int) -> tuple[str, float]:
    if not isinstance(error, TelegramError) or isinstance(error, Conflict):
        raise error
    if failures == _RETRIES or remedy_for(error) is Remedy.STOP:
        raise error
    return error.message, delay_after(error, failures)


def _opener(update: Any, payload: str) -> Opener | None:
    match update:
        case {"message": {"text": text, "chat": {"type": "private"}, "from": sender}}:
            if text.split() == ["/start", payload]:
                return Opener(identity_of(User.de_json(sender)), update["update_id"])
    return None


async def first_challenge(database: Database, opener: Opener) -> str | None:
    """Beside the running bot, put a challenge below the host's welcome. Returns its link."""
    me = opener.person.id

    async def challenge(tx: Transaction) -> str:
        made = await inviting.challenge(tx, await accounts.meet(tx, opener.person))
        await live.show(tx, me, InvitationMessage(made.code, "open"))
        return links.start(tx.hosting.bot_username, made.code)

    async def all_sent(tx: Transaction) -> bool:
        return await outbox.count(tx, me) == 0

    await _until(database, lambda tx: inbox.is_handled(tx, opener.update_id))
    try:
        link = await transact("make a challenge", database.writing, challenge)
    except RefusedError:  # They have too many already.
        return None
    await _until(database, all_sent)
    return link


async def _until(database: Database, done: Callable[[Transaction], Awaitable[bool]]) -> None:
    """What is not done in time is done at the bot's next start."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_DELIVERY_SECONDS):
            while not await transact("read the queues", database.reading, done):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
