import asyncio
import sys
from itertools import pairwise
from types import SimpleNamespace

import pytest
from sqlalchemy import select, text

from bot.model.built_in import ERASED, TUTOR
from bot.storage import matches, seats
from bot.storage.chat import chats, inbox
from bot.storage.chat.inbox import Arrival, State
from bot.storage.core import errors
from bot.storage.core.database import Database
from bot.storage.core.errors import StorageUnavailableError, UnusableDatabaseError
from bot.storage.core.postgres import connecting
from bot.storage.core.schema import chats as chat_rows
from bot.storage.core.schema import players
from bot.usecases.matches.player_match import match_of
from tests.support.positions import playout


async def add_chat(database, chat_id, then=None):
    async with database.writing() as tx:
        await chats.add(tx, chat_id)
        if then:
            await then(tx)


async def chat_ids(database):
    async with database.reading() as tx:
        return set((await tx.execute(select(chat_rows.c.id))).scalars())


async def test_a_writer_that_fails_takes_nothing_of_the_others_with_it(database):
    async def fail(_):
        raise ZeroDivisionError

    writes = add_chat(database, 1), add_chat(database, 2, fail), add_chat(database, 3)
    first, second, third = await asyncio.gather(*writes, return_exceptions=True)
    assert (first, type(second), third) == (None, ZeroDivisionError, None)
    assert await chat_ids(database) == {1, 3}


async def test_a_writer_returns_only_once_others_can_read_its_work(database):
    async def write_and_look(chat_id):
        await add_chat(database, chat_id)
        return chat_id in await chat_ids(database)

    assert all(await asyncio.gather(*map(write_and_look, range(20))))


@pytest.mark.sqlite
async def test_a_writer_is_refused_only_once_what_it_read_is_saved(database):
    async def refuse(tx):
        assert 1 in (await tx.execute(select(chat_rows.c.id))).scalars().all()
        raise ZeroDivisionError

    async def be_refused_and_look():
        with pytest.raises(ZeroDivisionError):
            await add_chat(database, 2, refuse)
        return await chat_ids(database)

    # So that both connections are open, and the look waits for neither.
    await add_chat(database, 0)
    await chat_ids(database)
    _, seen = await asyncio.gather(add_chat(database, 1), be_refused_and_look())
    assert seen == {0, 1}


async def test_a_cancelled_writer_leaves_nothing_and_holds_up_nobody(database):
    inside = asyncio.Event()

    async def hang(_):
        inside.set()
        await asyncio.Event().wait()

    stuck = asyncio.create_task(add_chat(database, 1, hang))
    await inside.wait()
    stuck.cancel()
    await add_chat(database, 2)
    assert await chat_ids(database) == {2}


@pytest.mark.sqlite
async def test_when_sqlite_rolls_a_shared_transaction_back_nobody_in_it_is_told_it_stands(database):
    async def lose_everything(tx):
        await tx.execute(text("ROLLBACK"))
        raise StorageUnavailableError

    await add_chat(database, 0)
    writes = add_chat(database, 1), add_chat(database, 2, lose_everything), add_chat(database, 3)
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [isinstance(o, StorageUnavailableError) for o in outcomes] == [True, True, False]
    assert await chat_ids(database) == {0, 3}


async def test_of_many_who_take_an_update_one_gets_it_and_the_senders_next_then_shows(database):
    async def firsts():
        async with database.reading() as tx:
            return await inbox.next_for_each_sender(tx)

    async def take(update):
        async with database.writing() as tx:
            return await inbox.close(tx, update, State.DONE)

    async with database.writing() as tx:
        await inbox.add(tx, [Arrival(5, 1, "a"), Arrival(6, 1, "b"), Arrival(5, 1, "again")])
    [first] = await firsts()
    assert sorted(await asyncio.gather(*(take(first) for _ in range(4)))) == [0, 0, 0, 1]
    assert [update.body for update in (first, *await firsts())] == ["a", "b"]


async def test_a_worker_catches_up_with_moves_deals_and_endings_that_another_saved(database):
    rival = Database(database.url.render_as_string(hide_password=False), database.clock)
    states = list(playout(0, target=500))[:100:9]
    states.append(states[-1].resign(0))
    assert len(states[-1].deals) == 2
    async with database.writing() as tx:
        await seats.add(
            tx, match_id := await matches.add(tx, states[0], matches.Setup()), (TUTOR, ERASED)
        )
    try:
        for before, after in pairwise(states):
            async with database.writing() as tx:
                await matches.advance(tx, match_id, before, after)
            async with rival.reading() as tx:
                assert (await match_of(tx, TUTOR, match_id)).match == after
    finally:
        await rival.close()


def test_a_missing_driver_is_named_with_the_way_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(UnusableDatabaseError, match="`postgres` extra"):
        Database("postgresql://127.0.0.1:9/x")


def test_postgresql_on_windows_is_refused_with_what_to_do(monkeypatch):
    monkeypatch.setattr(connecting, "sys", SimpleNamespace(platform="win32"))
    with pytest.raises(UnusableDatabaseError, match=r"Windows.*SQLite.*WSL"):
        Database("postgresql:///games")


async def test_a_transaction_that_cannot_get_its_turn_is_an_outage(database, monkeypatch):
    async with database.writing() as holder:
        await holder.lock(players.c.id, 0)
        monkeypatch.setattr(errors, "TRANSACTION_SECONDS", 1)

        async def wait_behind():
            async with database.writing() as tx:
                await tx.lock(players.c.id, 0)

        waiting = asyncio.create_task(wait_behind())
        await asyncio.sleep(0)
        asyncio.get_running_loop().jump(1)
        with pytest.raises(StorageUnavailableError, match="no answer"):
            await waiting
    monkeypatch.undo()
    await wait_behind()
