"""An admin's message to everybody."""

from contextlib import asynccontextmanager

import pytest

from bot.chat.outbound import announcer
from bot.playground import Fault

TEXT = "Closed <b>Monday</b> & { $name }\nSee you"


@pytest.fixture
async def host(club):
    host = club.person("Ospite")
    await club.restart(pinnacolo_admins=[host.phone.id])
    return host


async def crowd(club, size):
    people = [club.person(f"Reader {number}") for number in range(size)]
    for person in people:
        person.phone.send("/start")
    await club.settle()
    return people


def copies(person):
    return sum(
        message.text.endswith(TEXT) and message.from_bot for message in person.phone.messages
    )


@asynccontextmanager
async def under_way(club, host):
    """Held after the host's own copy, the first. Then the bot restarts, and does what is left."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(announcer, "_FASTEST", 1 / 3600)
        await club.restart()
    club.watched = [host.phone.id]
    card = await host.say(f"/admin announce {TEXT}")
    await host.tap("Yes, send")
    await club.until(lambda: copies(host))
    await club.settle()
    yield card
    club.watched = None
    await club.restart()
    await club.settle()


async def test_it_is_previewed_and_confirmed_then_reaches_each_once(club, host, anna, bruno, carla):
    await club.begin(anna, bruno)
    await carla.say("/start")
    carla.phone.block()
    await host.say("/admin")
    await host.tap("Announce…")
    question = host.last
    preview = await host.say(TEXT)
    assert question not in host.phone.messages
    assert (TEXT in preview.text, "to 3 people?" in preview.text) == (True, True)
    assert "buttons" in (await host.say("and this is chatter")).text
    assert copies(bruno) == 0

    send, rung = preview.buttons[0], len(anna.alerts)
    await host.tap(send, preview)
    assert "doesn’t count" in await host.tap(send, preview)
    assert "Sent to 3 people" in preview.text
    assert [copies(person) for person in (host, anna, bruno, carla)] == [1, 1, 1, 0]
    assert ("Da chi ospita" in anna.last.text, len(anna.alerts)) == (True, rung)
    await bruno.tap("Back to the table")
    assert bruno.last is bruno.table


async def test_a_draft_that_was_replaced_or_cancelled_cannot_be_sent(club, host):
    first = await host.say("/admin announce One")
    send = first.buttons[0]
    second = await host.say("/admin announce Two")
    assert "doesn’t count" in await host.tap(send, first)
    await host.tap("Cancel")
    assert all("Not sent" in card.text and not card.buttons for card in (first, second))


async def test_the_longest_fits_and_a_longer_one_is_refused_with_the_limit(host):
    await host.say("/admin announce")
    assert "3,500" in (await host.say("🃏" * 1751)).text
    assert "Send this" in (await host.say("&" * 3500)).text


async def test_it_survives_a_restart(club, host):
    people = await crowd(club, 12)
    async with under_way(club, host) as card:
        assert not any(map(copies, people))
    assert "Sent to 13" in card.text
    assert set(map(copies, [host, *people])) == {1}


async def test_it_waits_while_other_messages_do(club, host):
    people = await crowd(club, 6)
    card = await host.say(f"/admin announce {TEXT}")
    slow = {str(person.phone.id) for person in people[3:]}
    club.telegram.fault = lambda _, params: (
        Fault.hang(4) if str(params.get("chat_id")) in slow else None
    )
    club.watched = [host.phone.id]
    for person in people[3:]:
        await person.say("/help")
    await host.tap("Yes, send")
    await club.until(lambda: club.count("deliveries") < 3)
    assert club.sql("SELECT sent < 3 FROM announcements") == [(True,)]

    club.telegram.fault = None
    await club.until(lambda: "Sent to 7" in card.text)


async def test_it_can_be_stopped(club, host):
    people = await crowd(club, 3)
    async with under_way(club, host) as card:
        assert "going out" in (await host.say("/admin")).text
        await host.tap("Announcement")
        await host.tap("Stop sending")
    assert card not in host.phone.messages
    assert "Stopped after one person" in host.last.text
    assert not any(map(copies, people))


async def test_it_passes_over_the_banned_and_a_private_bots_strangers(
    club, host, bruno, carla, ugo
):
    await club.restart(pinnacolo_allowed_users=f"{bruno.phone.id} @ugo_neri")
    guest = club.person("Guest")
    await club.begin(bruno, guest)
    await carla.say("/start")
    await host.tap("Yes, ban", await host.say("/admin ban @ugo_neri"))
    card = await host.say(f"/admin announce {TEXT}")
    await host.tap("Yes, send")
    assert "Sent to 3" in card.text
    assert [copies(person) for person in (bruno, guest, carla, ugo)] == [1, 1, 0, 0]
