"""Waiting for whoever opens setup's link."""

import asyncio
from functools import partial

import pytest

from bot.chat.setup.account import AccountError
from bot.chat.setup.host import wait_for_opener
from bot.cli.setup.people import keep_for_the_bot
from bot.model import links
from bot.playground import Fault
from tests.support.club import settings_for

pytestmark = pytest.mark.http


@pytest.fixture
async def opener(club):
    await club.stop()
    settings = settings_for(club.telegram.token, club.url, database_url=club.database_url)
    return lambda payload: wait_for_opener(settings, payload, partial(keep_for_the_bot, settings))


@pytest.mark.parametrize("backlog", [1, 110])
async def test_only_its_own_code_counts_and_nobodys_message_is_lost(club, opener, backlog):
    host, guesser = club.person("Anna"), club.person("Bruno")
    others = [club.person(f"Player {number}") for number in range(backlog)]
    for person in others:
        person.phone.send("/start")
    guesser.phone.send(f"/start {links.setup_payload()}")
    payload = links.setup_payload()
    guesser.phone.send(f"/start {payload}", to=club.group(guesser))
    waiting = asyncio.create_task(opener(payload))
    await club.wait(5)
    assert not waiting.done()
    host.phone.send(f"/start {payload}")
    assert (await waiting).person.id == host.phone.id

    await club.start()
    await club.until(lambda: all(person.has_read("Hello") for person in (host, guesser, *others)))


async def test_a_blip_is_waited_out_and_an_outage_is_not(club, opener):
    host, payload = club.person("Anna"), links.setup_payload()
    host.phone.send(f"/start {payload}")
    faults = [Fault.bad_gateway()] * 7
    club.telegram.fault = lambda method, _: (
        faults.pop() if faults and method == "getUpdates" else None
    )
    with pytest.raises(AccountError) as raised:
        await opener(payload)
    assert raised.value.reason == "no-answer"
    assert (await opener(payload)).person.id == host.phone.id
