"""One of these stops the server, so they must not run beside other tests."""

import asyncio

import pytest

from bot.playground import Fault
from engine.record import read_record
from tests.support import tables
from tests.support.loop import until
from tests.support.storage.postgres import control_server

pytestmark = [pytest.mark.postgres, pytest.mark.process]


def press_a_move(club, *people):
    mover = next(person for person in people if person.to_move)
    return mover.phone.press(mover.table, tables.choose(mover.table, club.whim).data)


async def check_ends_whole(club, anna, bruno, taps):
    """Play on to the end. Every tap must have made exactly one move."""
    taps += await club.play(anna, bruno)
    assert tables.is_result(anna.last)
    assert tables.is_result(bruno.last)
    match = read_record((await anna.say("/export")).document.content).match
    assert match.over
    assert sum(str(move) != "draw" for move in match.deals[0].moves) == taps


async def test_a_match_goes_on_when_a_worker_is_killed_while_it_delivers(
    club, workers, anna, bruno
):
    await club.begin(anna, bruno)
    taps = await club.play(anna, bruno, taps=6)
    club.telegram.fault = lambda method, _: Fault.hang(9) if method == "editMessageText" else None
    seen = len(club.telegram.calls)
    press_a_move(club, anna, bruno)
    await until(lambda: len(club.calls("editMessageText", since=seen)) == 2)
    club.telegram.fault = None
    [(holder,), _] = club.sql("SELECT worker FROM leases WHERE subject LIKE 'chat %'")
    next(worker for worker in workers if holder.startswith(f"{worker.pid}-")).kill()
    # This move's tables must wait for the dead worker's lease to run out.
    press_a_move(club, anna, bruno)
    await club.settle()
    await check_ends_whole(club, anna, bruno, taps + 2)


async def test_a_match_goes_on_when_the_database_restarts(club, workers, anna, bruno):
    await club.begin(anna, bruno)
    taps = await club.play(anna, bruno, taps=6)
    await control_server("stop", "--mode", "immediate")
    try:
        press_a_move(club, anna, bruno)
        await until(lambda: club.telegram.webhook.last_error)
        assert club.telegram.pending
    finally:
        await control_server("start")
    await club.settle()
    await check_ends_whole(club, anna, bruno, taps + 1)
    assert [worker.returncode for worker in workers] == [None, None]


async def test_races_between_workers_have_one_winner(club, workers, anna):
    guests = [club.person(f"Guest {number}") for number in range(6)]
    code = await anna.challenge()
    cards = [await guest.say(f"/start {code}") for guest in guests]
    await asyncio.gather(*(g.tap(c.buttons[0], c) for g, c in zip(guests, cards, strict=True)))
    [guest] = [guest for guest in guests if guest.tables]
    questions = [await person.say("/resign") for person in (anna, guest)]
    await asyncio.gather(
        *(p.tap(q.buttons[0], q) for p, q in zip((anna, guest), questions, strict=True))
    )
    await asyncio.gather(anna.tap("Rivincita"), guest.tap("Rematch"))
    assert club.sql("SELECT count(*), count(finished_at) FROM matches") == [(2, 1)]
    assert club.sql("SELECT * FROM updates WHERE state = 'set_aside'") == []


async def test_the_computer_plays_whichever_worker_gets_the_tap(club, workers, bruno):
    await bruno.tap("Club", await bruno.say("/computer"))
    await club.play(bruno)
    assert tables.is_result(bruno.last)
