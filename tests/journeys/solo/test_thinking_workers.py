"""The computer's real worker processes, killed and stopped."""

import asyncio
import os
import signal
from contextlib import suppress

import psutil
import pytest
from anyio import to_process

from bot.workers.processes import PATIENCE_SECONDS, PING_SECONDS, Processes
from tests.support.loop import until
from tests.support.positions import stacked_deck

pytestmark = pytest.mark.process


@pytest.fixture(autouse=True)
async def playing(club, bruno, carla):
    await carla.say("/start")
    club.processes = Processes
    await club.restart(pinnacolo_admins=[carla.phone.id])
    club.chance.decks.append(stacked_deck("9C1 9C2", "AC1 AC2"))
    await bruno.tap("Beginner", await bruno.say("/computer"))


def workers():
    """This process's own."""
    found = set()
    for child in psutil.Process().children():
        with suppress(psutil.NoSuchProcess):
            if "to_process" in str(child.cmdline()):
                found.add(child.pid)
    return found


async def test_a_worker_that_dies_in_mid_thought_is_replaced(club, bruno, caplog):
    worker = await to_process.run_sync(os.getpid)
    os.kill(worker, signal.SIGSTOP)
    await bruno.tap("9♣")
    assert not bruno.to_move
    os.kill(worker, signal.SIGKILL)
    await club.until(lambda: bruno.to_move)
    assert "A thinking worker died" in caplog.text
    assert len(workers() - {worker}) == 1


@pytest.mark.troubled
async def test_workers_that_are_stopped_are_replaced_and_admins_told(club, bruno, carla, caplog):
    stopped = set(await asyncio.gather(*(to_process.run_sync(os.getpid) for _ in range(2))))
    assert len(stopped) == 2
    for worker in stopped:
        os.kill(worker, signal.SIGSTOP)
    await bruno.tap("9♣")
    for seconds, left in (PATIENCE_SECONDS[0], 1), (PING_SECONDS, 0):
        await club.settle()
        asyncio.get_running_loop().jump(seconds)
        await until(lambda left=left: len(stopped & workers()) <= left)
    await club.until(lambda: bruno.to_move)
    assert "gave no answer" in caplog.text
    assert "first legal move" not in caplog.text
    assert "stalled: thinking" in carla.last.text
    assert len(carla.alerts) == 1
