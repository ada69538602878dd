"""/admin: the figures, bans, and letting people into a private bot."""

import logging

import pytest

from bot.chat.screens import actions, callback_data
from bot.playground import Fault
from tests.support import tables


@pytest.fixture
async def host(club):
    host = club.person("Ospite")
    await club.restart(pinnacolo_admins=[host.phone.id])
    await host.say("/start")
    return host


async def ban(host, person):
    await host.tap("Yes, ban", await host.say(f"/admin ban {person.phone.id}"))


async def test_the_page_counts_today_and_this_month_by_the_hosts_zone(club, host, anna, bruno):
    await club.restart(tz="Pacific/Auckland")
    await club.skip(4_102_444_800 + 10 * 3600 - club.clock())  # 1 January 2100, 23:00 there.
    await club.begin(anna, bruno)
    await anna.resign()
    await club.skip(2 * 3600)
    await bruno.tap("Beginner", await bruno.say("/computer"))
    text = (await host.say("/ADMIN")).text
    assert "Today\nPeople: 2\nMatches: 1 begun, 0 ended" in text
    assert "This month\nPeople: 3\nMatches: 2 begun, 1 ended" in text
    assert all(words in text for words in ("Open matches: 1", " 0 waiting", "Errors: 0 today"))


async def test_the_page_shows_how_long_messages_have_waited(club, host, bruno):
    club.telegram.fault = lambda _, params: (
        Fault.flood(500) if str(params.get("chat_id")) == str(bruno.phone.id) else None
    )
    await bruno.say("/start")
    await host.tap("Host’s page")
    await club.skip(300)
    await host.tap("Refresh")
    assert "Delivery lag: 3" in host.last.text
    assert "1 waiting" in host.last.text


async def test_anybody_else_gets_only_their_own_id(club, host, bruno, carla):
    await carla.say("/start")
    await host.say("/admin announce Hello")
    [(draft,)] = club.sql("SELECT id FROM announcements")
    for argument in ("", "announce Hi", f"ban {carla.phone.id}"):
        reply = await bruno.say(f"/admin {argument}")
        assert (str(bruno.phone.id) in reply.text, reply.buttons) == (True, [])
    forged = [
        actions.OpenAdmin("people"),
        actions.Announce(),
        *(kind(carla.phone.id) for kind in actions.PersonAction.__args__),
        *(kind(draft) for kind in actions.AnnouncementAction.__args__),
    ]
    for action in forged:
        assert "whoever hosts" in await bruno.press(callback_data.encode(action), reply)
    assert bruno.last is reply
    assert (club.count("bans"), club.sql("SELECT state FROM announcements")) == (0, [("draft",)])


async def test_a_person_is_told_once_of_a_ban_and_of_its_end(club, host, bruno):
    await bruno.say("/start")
    for _ in range(2):
        await host.press(f"ban:{bruno.phone.id}", await host.say(f"/admin {bruno.phone.id}"))
    assert "/privacy and /forget still work" in bruno.last.text
    await host.say(f"/admin unban {bruno.phone.id}")
    assert ("lifted your ban" in bruno.last.text, len(bruno.received)) == (True, 3)


async def test_a_ban_asks_first_then_ends_their_matches_and_shuts_them_out(
    club, host, bruno, carla
):
    await club.begin(bruno, carla)
    await club.play(bruno, carla, taps=3)
    code, menu = await bruno.challenge(), await bruno.say("/computer")
    await host.say("/admin")
    await host.tap("People")
    await host.tap("Bruno")
    await host.tap("Ban…")
    assert "open match is called off" in host.last.text
    await host.tap("No, leave it")
    assert carla.table
    await host.tap("Ban…")
    await host.tap("Yes, ban")

    assert "Banned" in host.last.text
    assert "called off" in carla.last.text
    assert bruno.tables == carla.tables == []
    assert "no longer be challenged" in await carla.tap("Rematch")
    assert "withdrawn" in (await carla.say(f"/start {code}")).text
    assert "shut you out" in await bruno.tap("Beginner", menu)
    assert "shut you out" in (await bruno.say(f"/start {await carla.challenge()}")).text
    assert (await bruno.phone.ask_inline()).results == []
    group, last = club.group(bruno, carla), bruno.last
    assert not (await bruno.say_in(group, "/challenge@pinnacolo_bot")).from_bot
    assert (await carla.say_in(group, "/help@pinnacolo_bot")).from_bot
    carla.phone.share_contact(bruno.phone)
    await club.settle()
    assert bruno.last is last

    await host.say("/admin")
    await host.tap("Banned (1)")
    await host.tap("Bruno")
    await host.tap("Lift the ban")
    await bruno.tap("Accept")
    assert bruno.table


async def test_the_banned_may_be_erased_and_stay_banned(club, host, ugo):
    await host.tap("Yes, ban", await host.say("/admin ban @UGO_neri"))
    assert "any ban" in (await ugo.say("/privacy")).text
    await ugo.forget()
    assert not club.sql("SELECT 1 FROM players WHERE name = 'Ugo'")
    assert not any("👤 Ugo" in message.text for message in host.phone.messages)
    assert "shut you out" in (await ugo.say("/start")).text
    assert "May play" in (await host.say(f"/admin unban {ugo.phone.id}")).text
    assert "Hello" in (await ugo.say("/start")).text


@pytest.mark.parametrize(
    ("argument", "said"),
    [("@nobody", "don’t know"), ("0", "don’t know"), ("9" * 30, "You can write"), ("ban", "write")],
)
async def test_what_names_nobody_is_explained(host, argument, said):
    assert said in (await host.say(f"/admin {argument}")).text


async def test_an_admin_cannot_be_banned(host):
    card = await host.say(f"/admin ban {host.phone.id}")
    assert card.buttons == []
    assert "can’t be banned" in await host.press(f"ban:{host.phone.id}", card)


async def test_the_list_of_people_has_pages_and_keeps_names_as_text(club, host):
    for number in range(9):
        await club.person(f"<b>Zio {number}").say("/start")
    await host.say("/admin")
    await host.tap("People")
    await host.tap("Next")
    assert tables.labels(host.last) == ["<b>Zio 1", "<b>Zio 0", "‹ Previous", "‹ Back"]
    await host.tap("Zio 0")
    assert "<b>Zio 0" in host.last.text


async def test_a_father_with_no_username_is_let_in_with_one_tap(club, host, carla):
    father = club.person("Papà", "it")
    await carla.say("/start")
    await club.restart(
        pinnacolo_allowed_users="1", pinnacolo_admins=[host.phone.id, carla.phone.id]
    )
    for command in ("/start", "/sfida", "/computer"):
        assert str(father.phone.id) in (await father.say(command)).text
    assert len(host.alerts) == len(carla.alerts) == 1
    assert str(father.phone.id) in host.last.text

    await club.restart()
    admit = host.last.buttons[0]
    for _ in range(2):
        await host.tap(admit, host.last)
    assert "Let in: may" in carla.last.text
    assert len(father.alerts) == 1
    await father.tap("Sfida qualcuno")
    assert tables.code_in(father.last)

    await carla.tap("Take access away")
    assert "comunicalo a chi ospita" in (await father.say("/sfida")).text
    assert len(host.alerts) == 1


async def test_with_no_admin_the_refused_see_their_id_and_no_promise(club, bruno):
    menu = await bruno.say("/computer")
    await club.restart(pinnacolo_allowed_users="1")
    assert "private" in await bruno.tap("Beginner", menu)
    assert f"{bruno.phone.id}. To be let in, give it to" in bruno.last.text


async def test_a_crowd_of_strangers_does_not_flood_the_admins(club, host):
    await club.restart(pinnacolo_allowed_users="1")
    pest = club.person("Pest")
    for _ in range(3):
        await pest.say("/start")
        await pest.forget()
    for number in range(9):
        await club.person(f"Stranger {number}").say("/challenge 500")
    assert len(host.alerts) == 10
    await host.tap("Don’t let in")
    assert "Errors: 0" in (await host.say("/admin")).text
    await host.tap("Asking to join (8)")
    assert "Stranger 8" in tables.labels(host.last)


async def test_taking_access_away_closes_every_way_to_a_new_match(club, host, bruno, carla):
    await club.restart(pinnacolo_allowed_users="1")
    await bruno.say("/start")
    await host.tap("Let in")
    await bruno.tap("Beginner", await bruno.say("/computer"))
    await bruno.resign()
    links = await bruno.challenge(), (await bruno.phone.ask_inline()).results[0].id
    await host.tap("Take access away")
    assert "private" in await bruno.tap("Rematch")
    for link in links:
        assert not (await carla.say(f"/start {link}")).buttons


async def test_in_a_group_the_refused_are_told_how_to_ask(club, host, bruno):
    await club.restart(pinnacolo_allowed_users="1")
    reply = await bruno.say_in(club.group(bruno), "/challenge@pinnacolo_bot")
    assert "To ask to join, open @pinnacolo_bot" in reply.text


async def test_a_request_that_no_admin_has_seen_goes_with_its_erased_sender(club, host, bruno):
    await club.restart(pinnacolo_allowed_users="1")
    host.phone.block()
    await bruno.say("/start")
    assert club.count("deliveries")
    await bruno.forget()
    assert club.count("deliveries") == club.count("live_messages") == 0


async def test_the_log_has_a_line_for_each_match_begun_or_ended(club, anna, bruno, caplog):
    caplog.set_level(logging.INFO, "bot")
    await club.begin(anna, bruno)
    await club.fast_forward(anna)
    await bruno.tap("Club", await bruno.say("/computer"))
    await bruno.resign()
    first, second = (id_ for (id_,) in club.sql("SELECT id FROM matches ORDER BY started_at"))
    assert [line for line in caplog.messages if line.startswith("Match")] == [
        f"Match {first} begun: between two people.",
        f"Match {first} ended: played out.",
        f"Match {second} begun: against the computer (club).",
        f"Match {second} ended: resigned.",
    ]


async def test_the_figures_count_any_command_and_do_not_fall_with_an_erasure(club, host):
    people = [club.person(name) for name in ("Ivo", "Lia", "Mara")]
    for person in people:
        await person.say("/start")
    await club.skip(86400)
    for person in people:
        await person.say("/challenge 500")
    await person.tap("Beginner", await person.say("/computer"))
    await person.resign()
    before = (await host.say("/admin")).text
    assert "People: 4" in before
    await person.forget()
    assert (await host.say("/admin")).text == before
