"""Many people who have Home open, and do nothing."""

import asyncio
import time

from bot.storage import circles
from bot.storage.chat import chats
from bot.storage.core.database import Database
from tests.benchmarks.app.hosting import hosted
from tests.benchmarks.app.seed import seed
from tests.benchmarks.speed.pairs import Pair
from tests.benchmarks.speed.rig import WatchedTelegram
from tests.support.web.app_client import init_data

_GROUP_SIZE = 10
# Far fewer than the door's limits on connections that have not signed in.
_OPENING_AT_ONCE = 20
_SETTLING_SECONDS = 10
_PATIENCE_SECONDS = 60


async def sit_idle(folder, count, seconds):
    telegram, path = WatchedTelegram(), folder / "pinnacolo.db"
    pairs = [Pair(telegram).phones for _ in range(count // 2)]
    phones = [phone for pair in pairs for phone in pair]
    await seed(path, pairs)
    await _seed_groups(path, telegram, phones[: len(phones) // 2])

    async with hosted(folder, telegram) as app:
        print(f"Nobody connected: {await _cost(app.rig, seconds)}", flush=True)
        listening = await _open_all(app, phones)
        cost = await _cost(app.rig, seconds)
        lost = sum(task.done() for task in listening)
        assert not lost, f"{lost} channels closed"
        print(f"{len(phones)} people, half of them in groups of {_GROUP_SIZE}: {cost}")


async def _seed_groups(path, telegram, phones):
    database = Database(f"sqlite:///{path}", time.time)
    try:
        async with database.writing() as tx:
            for start in range(0, len(phones), _GROUP_SIZE):
                group = telegram.add_group(f"Circolo {start}", phones[start:][:_GROUP_SIZE])
                await chats.add(tx, group.id)
                await circles.name(tx, group.id, group.title)
                for phone in group.members:
                    await circles.enrol(tx, group.id, phone.id, plays=True, acted_at=tx.now)
    finally:
        await database.close()


async def _cost(rig, seconds):
    await asyncio.sleep(_SETTLING_SECONDS)
    cpu, calls = rig.cpu, rig.telegram.calls_made.total()
    await asyncio.sleep(seconds)
    cpu, calls = rig.cpu - cpu, rig.telegram.calls_made.total() - calls
    return f"{cpu / seconds:.1%} of a core, {rig.megabytes:.0f} MB, {calls} Bot API calls"


async def _open_all(app, phones):
    """Returns a task for each channel, which ends if that closes."""
    waiting, listening = iter(phones), []

    async def one_after_another():
        for phone in waiting:
            listening.append(asyncio.create_task(_listen(await _open_home(app, phone))))

    await asyncio.gather(*(one_after_another() for _ in range(_OPENING_AT_ONCE)))
    return listening


async def _open_home(app, phone):
    signed = init_data(app.rig.telegram.token, phone.id, phone.name, phone.language)
    channel = await app.session.ws_connect(f"{app.url}api/live")
    await channel.send_json({"auth": f"tma {signed}", "follow": "home"})
    home = await channel.receive_json(timeout=_PATIENCE_SECONDS)
    assert home.get("matches"), f"Home shows no match: {home}"
    return channel


async def _listen(channel):
    """aiohttp answers pings only while it is being read."""
    async for _ in channel:
        pass
