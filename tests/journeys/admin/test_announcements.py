"""An admin's message to everybody."""

import pytest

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


async def under_way(club, host):
    """Only the first copy, the host's own, has gone. Returns the card, and its Yes."""
    card = await host.say(f"/admin announce {TEXT}")
    yes = card.buttons[0]
    await host.tap(yes, card)
    await club.until(lambda: copies(host))
    return card, yes


@pytest.mark.parametrize("then", ["/help", "Settings"])
async def test_the_prompt_ends_when_the_admin_turns_to_something_else(club, host, then):
    await host.say("/start")
    await host.say("/admin announce")
    await (host.say(then) if then.startswith("/") else host.tap(then))
    await host.chatter("just chatter")
    assert club.sql("SELECT state FROM announcements") == [("discarded",)]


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
    assert "buttons" in (await host.chatter("and this is chatter")).text
    assert copies(bruno) == 0

    send, rung = preview.buttons[0], len(anna.alerts)
    await host.tap(send, preview)
    await club.wait(1)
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


async def test_it_survives_a_restart_between_two_copies(club, host):
    people = await crowd(club, 12)
    card, _ = await under_way(club, host)
    assert not any(map(copies, people))
    await club.restart()
    await club.wait(1)
    assert "Sent to 13" in card.text
    assert set(map(copies, [host, *people])) == {1}


@pytest.mark.parametrize(("answer_takes", "gets"), [(1, 1), (60, 2)])
async def test_a_restart_during_a_send_loses_no_copy_and_repeats_only_one_left_unanswered(
    club, host, answer_takes, gets
):
    first, *others = await crowd(club, 3)
    await club.restart(pinnacolo_global_rate=1)
    card, _ = await under_way(club, host)
    slow = [Fault.hang(answer_takes)]
    club.telegram.fault = lambda method, _: slow.pop() if slow and method == "sendMessage" else None
    await club.until(lambda: copies(first))
    assert not any(map(copies, others))
    assert club.sql("SELECT chat_id FROM deliveries") == [(first.phone.id,)]
    await club.restart(pinnacolo_global_rate=0)
    await club.wait(1)
    assert [copies(person) for person in (host, first, *others)] == [1, gets, 1, 1]
    assert "Sent to 4" in card.text


async def test_a_second_yes_during_the_send_is_refused_and_doubles_nothing(club, host):
    people = await crowd(club, 3)
    card, yes = await under_way(club, host)
    assert "doesn’t count" in await host.tap(yes, card)
    assert not any(map(copies, people))
    await club.wait(1)
    assert "Sent to 4" in card.text
    assert set(map(copies, [host, *people])) == {1}


async def test_it_waits_while_other_messages_do(club, host):
    people = await crowd(club, 6)
    card = await host.say(f"/admin announce {TEXT}")
    slow = {str(person.phone.id) for person in people[3:]}
    club.telegram.fault = lambda _, params: (
        Fault.hang(2) if str(params.get("chat_id")) in slow else None
    )
    for person in people[3:]:
        await person.say("/help")
    club.telegram.fault = None
    await host.tap("Yes, send")
    await club.wait(1.9)
    assert not any(map(copies, [host, *people]))
    await club.wait(1)
    assert "Sent to 7" in card.text


async def test_it_can_be_stopped(club, host):
    people = await crowd(club, 3)
    card, _ = await under_way(club, host)
    assert "going out" in (await host.say("/admin")).text
    await host.tap("Announcement")
    await host.tap("Stop sending")
    await club.wait(1)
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
    await club.wait(1)
    assert "Sent to 3" in card.text
    assert [copies(person) for person in (bruno, guest, carla, ugo)] == [1, 1, 0, 0]
