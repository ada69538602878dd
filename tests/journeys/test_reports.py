"""A long report holds up nobody else."""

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
    bruno.phone.send("/games")
    await club.until(lambda: "one open match" in bruno.last.text)
    assert not carla.received
    go.set()
    await club.until(lambda: carla.received)


async def test_a_report_refuses_to_run_where_it_would_stop_the_loop(database):
    async with database.reading() as tx:
        with pytest.raises(AssertionError, match="event loop"):
            await reports.tallies(tx, 1)
