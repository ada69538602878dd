"""Two webhook workers on one PostgreSQL database keep to Telegram's limits between them."""

import itertools
from contextlib import asynccontextmanager

import pytest

from bot.storage.core.postgres.leases import RENEW_EVERY_SECONDS
from tests.support.ports import free_port
from tests.support.web.balancer import balancer

pytestmark = pytest.mark.postgres


@asynccontextmanager
async def two_workers(club, **settings):
    """Yields the time of each message that they send."""
    other = club.second_process()
    ports, sent_at = (free_port(), free_port()), []
    club.telegram.fault = lambda m, _: sent_at.append(club.clock()) if m == "sendMessage" else None
    await club.stop()
    await club.write("DELETE FROM leases")
    async with balancer(ports) as webhook:
        settings |= {name.lower(): value for name, value in webhook.items()}
        try:
            for worker, port in zip((club, other), ports, strict=True):
                await worker.start(port=port, **settings)
            # Each counts the other when it next renews its claims.
            await club.wait(RENEW_EVERY_SECONDS)
            yield sent_at
        finally:
            await other.stop()


async def test_they_share_the_overall_rate(club):
    async with two_workers(club, pinnacolo_global_rate=10) as sent_at:
        for number in range(36):
            club.person(f"Guest {number}").phone.send("/help")
        await club.delivered()
    assert len(sent_at) == 36
    # Each has a burst of three.
    assert sent_at[-1] - sent_at[0] >= (36 - 6) / 10 - 0.01


async def test_a_chats_order_and_pace_hold_across_them(club, bruno):
    async with two_workers(club, pinnacolo_chat_rate=5) as sent_at:
        for command in ("/help", "/privacy", "/games") * 5:
            bruno.phone.send(command)
        await club.delivered()
    texts = [message.text for message in bruno.phone.messages if message.from_bot]
    assert len(set(texts)) == 3
    assert texts == texts[:3] * 5
    # After a burst of three, five a second.
    for first, last in itertools.combinations(range(15), 2):
        assert sent_at[last] - sent_at[first] >= (last - first - 2) / 5 - 0.01
