"""Every other test relies on the loop's knowing when all is quiet."""

import asyncio
import threading

import pytest
from sqlalchemy import text

from tests.support.loop import until
from tests.support.web.proxies import listening

# Enough to keep a thread or a server at work for some milliseconds.
COUNT = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 50000) "
in_order = pytest.mark.skipif("config.option.interleave is not None", reason="it is shuffled")


async def test_time_jumps_from_timer_to_timer_and_only_when_the_test_waits():
    loop, fired = asyncio.get_running_loop(), []
    for seconds in (3600, 1):
        loop.call_later(seconds, lambda: fired.append(loop.time()))
    await loop.idle()
    assert (fired, loop.time()) == ([], 0)
    await asyncio.sleep(7200)
    assert fired == [1, 3600]


async def test_timers_for_the_same_moment_fire_in_the_order_in_which_they_were_set():
    loop, fired = asyncio.get_running_loop(), []
    for number in range(10):
        loop.call_later(1, fired.append, number)
    await asyncio.sleep(2)
    assert fired == list(range(10))


async def in_a_thread(_):
    await asyncio.to_thread(threading.Event().wait, 0.02)


async def in_the_database(database):
    async with database.reading() as tx:
        await tx.leave_the_loop()
        await tx.report(text(COUNT + "SELECT count(*) FROM n"))


async def over_loopback(_):
    async def echo(reader, writer):
        writer.write(await reader.readexactly(10**6))
        await writer.drain()

    async with listening(echo) as port:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(bytes(10**6))
        await reader.readexactly(10**6)
        writer.close()


@pytest.mark.parametrize("work", [in_a_thread, in_the_database, over_loopback])
async def test_work_outside_the_loop_is_waited_for_and_takes_no_time(database, work):
    loop, task = asyncio.get_running_loop(), asyncio.create_task(work(database))
    await loop.idle()
    assert (task.done(), loop.time()) == (True, 0)
    await task


@in_order
async def test_a_slow_statement_is_not_overtaken(database):
    ended = []

    async def read(name, query):
        async with database.reading() as tx:
            await tx.leave_the_loop()
            await tx.report(text(query))
            ended.append(name)

    # The first connection takes longer to set up.
    await asyncio.gather(read("-", "SELECT 1"), read("-", "SELECT 1"))
    await asyncio.gather(read("slow", COUNT + "SELECT count(*) FROM n"), read("quick", "SELECT 1"))
    assert ended[2:] == ["slow", "quick"]


@in_order
@pytest.mark.postgres
async def test_a_statement_that_waits_for_a_lock_lets_the_others_pass(database):
    ended = []

    async def write(name):
        async with database.writing() as tx:
            for statement in ("SELECT 1", "LOCK TABLE bans", "SELECT 1"):
                await tx.execute(text(statement))
                ended.append(name)

    # The first connection takes longer to set up.
    await asyncio.gather(write("-"), write("-"))
    await asyncio.gather(write("a"), write("b"))
    assert "".join(ended).strip("-") == "abaabb"


async def test_a_thread_that_the_test_holds_counts_as_idle_until_it_is_let_go():
    loop = asyncio.get_running_loop()
    with loop.holding_a_thread() as wait:
        held = asyncio.create_task(asyncio.to_thread(wait))
        await asyncio.sleep(60)
        assert not held.done()
    await loop.idle()
    assert held.done()


async def test_a_wait_in_vain_fails_at_once():
    with pytest.raises(TimeoutError):
        await until(lambda: False)
