"""A long report holds up nobody else."""

import asyncio
import sqlite3
import threading

import pytest
from sqlalchemy import Engine, event

from bot.storage import reports
from tests.support.positions import stacked_deck


@pytest.fixture
def held_up():
    """Stops a statement that reads a history, in whichever thread runs it, until `go` is set."""
    begun, go, timed_out = threading.Event(), threading.Event(), []

    def wait_if_report(statement):
        if "GROUP BY players.id" in statement or "finished_at DESC" in statement:
            begun.set()
            if not go.wait(10):
                timed_out.append(statement)

    def trace(connection, _):
        if isinstance(connection, sqlite3.Connection):
            connection.set_trace_callback(wait_if_report)
        else:
            connection.run_async(lambda driver: driver.set_trace_callback(wait_if_report))

    event.listen(Engine, "connect", trace)
    go.set()
    yield begun, go
    go.set()
    event.remove(Engine, "connect", trace)
    assert not timed_out


@pytest.mark.sqlite
@pytest.mark.parametrize("command", ["/stats", "/history", "/export", "/challenge"])
async def test_others_play_on_during_a_report(club, anna, bruno, carla, held_up, command):
    begun, go = held_up
    await club.restart()
    await club.begin(anna, bruno, deck=stacked_deck("9C1", "AC1"))
    begun.clear()
    go.clear()
    carla.phone.send(command)
    await club.until(begun.is_set)

    await anna.phone.tap(anna.table, anna.find("9♣")[1].data)
    await club.until(lambda: bruno.to_move)
    bruno.phone.send("/rules")
    await club.until(lambda: "your match with Anna" in bruno.last.text)
    assert not carla.received
    go.set()
    await club.until(lambda: carla.received)


@pytest.fixture
def open_stats(monkeypatch):
    """Keeps the snapshot of a /stats open, after its first query, until `go` is set."""
    begun, go, real = asyncio.Event(), asyncio.Event(), reports.best_deal_and_melds

    async def waiting(*arguments):
        begun.set()
        await go.wait()
        return await real(*arguments)

    monkeypatch.setattr(reports, "best_deal_and_melds", waiting)
    return begun, go


async def test_a_match_starts_during_someone_elses_report(club, anna, bruno, carla, open_stats):
    begun, go = open_stats
    card = await bruno.say(f"/start {await anna.challenge()}")
    carla.phone.send("/stats")
    await club.until(begun.is_set)
    await bruno.phone.tap(card, card.buttons[0].data)
    await club.until(lambda: anna.tables and bruno.tables)
    assert not carla.received
    go.set()


@pytest.mark.sqlite
async def test_an_erasure_during_a_report_leaves_the_disk_when_that_ends(club, carla, open_stats):
    def on_disk():
        return any(b"Zitarosa" in file.read_bytes() for file in club.path.parent.glob("*.db*"))

    begun, go = open_stats
    zita = club.person("Zitarosa")
    menu, question = await carla.say("/start"), await zita.say("/forget")
    carla.phone.send("/stats")
    await club.until(begun.is_set)
    await zita.phone.tap(question, question.buttons[0].data)
    await club.until(lambda: not club.sql("SELECT * FROM chats WHERE id = :id", id=zita.phone.id))
    # Its answer shows that the erasure's commits are over.
    await carla.phone.tap(menu, "unknown")
    assert on_disk()
    go.set()
    await club.until(lambda: not on_disk())


async def test_a_report_refuses_to_run_where_it_would_stop_the_loop(database):
    async with database.reading() as tx:
        with pytest.raises(AssertionError, match="event loop"):
            await reports.tallies(tx, 1)
