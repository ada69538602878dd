"""A live message that changes under a second writer is never left in its chat untracked."""

import asyncio

import pytest
from sqlalchemy import text

from bot.chat.presenters import live
from bot.chat.presenters.matches.games import Games
from bot.storage.chat import chats, live_messages, outbox
from bot.storage.chat.live_messages import Shown
from tests.support.storage.postgres import BLOCKED

pytestmark = [pytest.mark.postgres, pytest.mark.process]

CHAT, CARD = 1, Games()


async def send(tx, message_id):
    await live.note_shown(tx, CHAT, CARD, None, Shown(message_id), None)


async def tap(tx, message_id):
    await live.adopt(tx, CHAT, CARD, message_id)


async def tap_an_older_one(tx, _):
    await live.adopt_if_newer(tx, CHAT, CARD, 3)


async def withdraw(tx, _):
    await live.take_away(tx, CHAT, Games, CARD.subject)


async def is_anyone_blocked(database):
    async with database.reading() as tx:
        return (await tx.execute(text(BLOCKED))).first() is not None


@pytest.mark.parametrize(
    ("first", "second", "kept", "taken_away"),
    [
        (send, withdraw, None, [5]),
        (tap, withdraw, None, [5]),
        (withdraw, send, None, [7]),
        (send, tap, 7, [5]),
        (tap, send, 7, [5]),
        (send, tap_an_older_one, 5, [3]),
        (tap, tap_an_older_one, 5, [3]),
    ],
)
async def test_each_message_ends_live_or_taken_away(database, first, second, kept, taken_away):
    async def write(work, *arguments):
        async with database.writing() as tx:
            await work(tx, *arguments)

    await write(chats.add, CHAT)
    await write(live.register, CHAT, CARD)
    async with asyncio.TaskGroup() as group, database.writing() as tx:
        await first(tx, 5)
        group.create_task(write(second, 7))
        while not await is_anyone_blocked(database):  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    async with database.reading() as tx:
        left = await live_messages.find(tx, CHAT, CARD.subject)
        old = await outbox.of_kind(tx, CHAT, live.OldMessage.__name__)
    assert (left and left.shown.message_id) == kept
    assert [each["message_id"] for each in old.values()] == taken_away
