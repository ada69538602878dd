"""A long report holds up nobody else."""

import asyncio
import sqlite3
from contextlib import contextmanager

import pytest
from sqlalchemy import Engine, event

from bot.storage import history
from tests.support.positions import stacked_deck


@contextmanager
def reports_held_up():
    """On connections made within, a statement that reads a history waits, in whichever thread."""

    def wait_if_report(statement):
        if "ended_at DESC" in statement:
            wait()

    def trace(connection, _):
        if isinstance(connection, sqlite3.Connection):
            connection.set_trace_callback(wait_if_report)
        else:
            connection.run_async(lambda driver: driver.set_trace_callback(wait_if_report))

    with asyncio.get_running_loop().holding_a_thread() as wait:
        event.listen(Engine, "connect", trace)
        try:
            yield
        finally:
            event.remove(Engine, "connect", trace)


@pytest.mark.sqlite
@pytest.mark.parametrize("command", ["/stats", "/history", "/export"])
async def test_others_play_on_during_a_report(club, anna, bruno, carla, command):
    await club.begin(anna, bruno, deck=stacked_deck("9C1", "AC1"))
    with reports_held_up():
        await club.restart()
        await carla.say(command)
        await anna.tap("9♣")
        assert bruno.to_move
        assert "your match with Anna" in (await bruno.say("/rules")).text
        assert not carla.received
    await club.settle()
    assert carla.received


@pytest.fixture
def open_stats(monkeypatch):
    """Keeps the snapshot of a /stats open, after its first query, until `go` is set."""
    begun, go, real = asyncio.Event(), asyncio.Event(), history.best_deal_and_melds

    async def waiting(*arguments):
        begun.set()
        await go.wait()
        return await real(*arguments)

    monkeypatch.setattr(history, "best_deal_and_melds", waiting)
    return begun, go


async def test_a_match_starts_during_someone_elses_report(club, anna, bruno, carla, open_stats):
    begun, go = open_stats
    card = await bruno.say(f"/start {await anna.challenge()}")
    await carla.say("/stats")
    assert begun.is_set()
    await bruno.tap("Accept", card)
    assert anna.tables
    assert bruno.tables
    assert not carla.received
    go.set()


@pytest.mark.sqlite
async def test_an_erasure_during_a_report_leaves_the_disk_when_that_ends(club, carla, open_stats):
    def on_disk():
        return any(b"Zitarosa" in file.read_bytes() for file in club.path.parent.glob("*.db*"))

    begun, go = open_stats
    zita = club.person("Zitarosa")
    question = await zita.say("/forget")
    yes = question.buttons[0].data
    await carla.say("/stats")
    assert begun.is_set()
    await zita.press(yes, question)
    assert not club.sql("SELECT * FROM chats WHERE id = :id", id=zita.phone.id)
    assert on_disk()
    go.set()
    await club.wait(1)
    assert not on_disk()


async def test_a_report_refuses_to_run_where_it_would_stop_the_loop(database):
    async with database.reading() as tx:
        with pytest.raises(AssertionError, match="long_query"):
            await history.called_off(tx, 1)
