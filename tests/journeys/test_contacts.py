"""Every way to challenge one particular person."""

import pytest

from bot.playground import Fault
from bot.usecases import limits
from tests.support import tables


@pytest.fixture
async def ugo(club):
    ugo = club.person("Ugo", username="Ugo_Neri")
    await ugo.say("/start")
    return ugo


async def by_picker(host, guest):
    await host.tap("Dai contatti", await host.say("/sfida"))
    host.phone.pick_user(guest.phone)


async def by_card(host, guest):
    host.phone.share_contact(guest.phone)


async def by_username(host, guest):
    host.phone.send(f"/sfida @{guest.phone.username.upper()}")


WAYS = pytest.mark.parametrize("way", [by_picker, by_card, by_username])


def code_in(message):
    return tables.LINK.search(message.text + str(message.buttons))[1]


@WAYS
async def test_someone_the_bot_knows_gets_the_challenge(club, anna, ugo, way):
    await way(anna, ugo)
    await club.settle()
    assert "Sfida inviata" in anna.last.text
    assert ugo.last.alerted
    await ugo.tap("Accept")
    assert "Ugo" in anna.table.text


@WAYS
async def test_for_anyone_else_the_host_gets_a_link_that_works_only_for_them(
    club, anna, carla, way
):
    stranger = club.person("Nuovo", username="nuovo_qui")
    await way(anna, stranger)
    await club.settle()
    assert "Non posso scrivere" in anna.last.text
    code = code_in(anna.last)
    assert "someone else" in (await carla.say(f"/start {code}")).text
    await stranger.say(f"/start {code}")
    await stranger.tap("Accept")
    assert anna.tables


async def test_a_chat_found_closed_only_on_sending_is_reported_too(club, anna, ugo):
    gone = Fault.refuse(403, "Forbidden: user is deactivated")
    club.telegram.fault = lambda _, p: gone if str(p.get("chat_id")) == str(ugo.phone.id) else None
    await anna.say("/sfida @ugo_neri")
    assert "Non posso scrivere" in anna.last.text
    assert code_in(anna.last)


async def test_a_contact_who_is_not_on_telegram_gets_a_plain_link(club, anna, carla):
    anna.phone.share_contact(carla.phone, with_id=False)
    await club.settle()
    assert "Non riesco a trovare" in anna.phone.messages[-2].text
    assert code_in(anna.last)


async def test_a_username_gives_away_no_name_and_rings_once(club, anna):
    secret = club.person("Segreta", username="qualcuno")
    await secret.say("/start")
    for _ in range(2):
        await anna.say("/sfida @qualcuno")
    await secret.tap("Decline")
    assert len(secret.alerts) == 1
    assert "@qualcuno ha rifiutato" in anna.last.text
    assert "Segreta" not in str([call.params for call in club.calls(to=anna)])


async def test_nobody_challenges_themselves(ugo):
    assert "another person" in (await ugo.say("/challenge @ugo_neri")).text


async def test_each_past_opponent_has_a_button_and_nobody_else(club, anna, ugo):
    rivals = [club.person(f"Rivale{number}") for number in range(5)]
    for rival in rivals:
        await club.begin(anna, rival)
    card = await anna.say("/sfida")
    forged = f"to:{code_in(card)}:{ugo.phone.id}"
    assert "Non si può" in await anna.press(forged, card)
    await anna.tap("Altri avversari", card)
    await anna.tap("Sfida Rivale0", card)
    assert "Anna challenges you" in rivals[0].last.text
    assert not ugo.alerts


async def test_an_invitation_can_be_found_again_and_withdrawn(anna, ugo):
    await anna.say("/sfida @ugo_neri")
    listing = await anna.say("/partite")
    for label in ("Inviti aperti (1)", "@ugo_neri", "Ritira"):
        await anna.tap(label, listing)
    assert "ritirato" in listing.text
    assert "withdrawn" in await ugo.tap("Accept")
    assert not ugo.tables


async def test_an_invitation_lasts_thirty_days(club, anna, bruno):
    code = await anna.challenge()
    await club.skip(29.9 * 86400)
    await bruno.say(f"/start {code}")
    await club.skip(0.2 * 86400)
    assert "expired" in await bruno.tap("Accept")


async def test_a_blocked_challenger_is_not_heard_until_unblocked(anna, ugo):
    await anna.say("/sfida @ugo_neri")
    await ugo.tap("Block")
    code = code_in(await anna.say("/sfida @ugo_neri"))
    assert len(ugo.alerts) == 1
    assert "You have blocked" in (await ugo.say(f"/start {code}")).text
    await ugo.switch("Blocked people")
    await ugo.tap("Unblock Anna")
    assert (await ugo.say(f"/start {code}")).buttons[0].text == "Accept"


async def test_inline_mode_posts_an_invitation_in_the_pairs_own_chat(anna, bruno):
    assert (await anna.phone.ask_inline()).button.text == "Prima apri il bot"
    await anna.say("/sfida")
    assert anna.find("In una chat")[1].inline_query == ""
    answer, again = await anna.phone.ask_inline(), await anna.phone.ask_inline("ci")
    assert (answer.is_personal, answer.cache_time) == (True, 0)
    posted = anna.phone.send_inline(answer.results[0], to=bruno.phone)
    assert code_in(posted) == code_in(anna.phone.send_inline(again.results[0], to=bruno.phone))
    await bruno.say(f"/start {code_in(posted)}")
    await bruno.tap("Accept")
    assert anna.tables


async def in_group(club, person, group, text, **options):
    person.phone.send(text, to=group, **options)
    await club.settle()
    return group.messages[-1]


@pytest.mark.parametrize("upgraded", [False, True])
async def test_a_group_sees_the_challenge_and_the_result_but_no_card(
    club, anna, bruno, carla, upgraded
):
    group = club.telegram.add_group(
        "Famiglia", [p.phone for p in (anna, bruno, carla)], basic=upgraded
    )
    assert "premi Avvia" in (await in_group(club, anna, group, "/sfida")).text
    await anna.say("/start")
    card = await in_group(club, anna, group, "/sfida@pinnacolo_bot")
    code = code_in(card)
    await carla.say(f"/start {code}")
    await carla.tap("Decline")
    await bruno.say(f"/start {code}")
    await bruno.tap("Accept")
    assert "Anna e Bruno giocano" in card.text
    if upgraded:
        group.upgrade()
    await club.play(anna, bruno, taps=4)
    await bruno.say("/resign")
    await bruno.tap("Yes, resign")
    assert group.messages[-1].text == "🏆 Anna batte Bruno a Pinnacolo per abbandono!"
    assert not any(tables.CARD.search(message.text) for message in group.messages)


async def test_a_reply_in_a_group_challenges_that_person_alone(club, anna, bruno, carla):
    group = club.telegram.add_group("Famiglia", [p.phone for p in (anna, bruno, carla)])
    await anna.say("/start")
    chatter = await in_group(club, bruno, group, "Chi gioca?")
    assert not (await in_group(club, anna, group, "/sfida@another_bot")).from_bot
    card = await in_group(club, anna, group, "/sfida", reply_to=chatter)
    assert "Anna sfida Bruno" in card.text
    assert "someone else" in (await carla.say(f"/start {code_in(card)}")).text
    assert (await bruno.say(f"/start {code_in(card)}")).buttons[0].text == "Accept"


async def test_a_challenger_who_withdraws_in_time_can_still_be_blocked(anna, ugo):
    await anna.tap("Ritira", await anna.say("/sfida @ugo_neri"))
    await ugo.tap("Block")
    await anna.say("/sfida @ugo_neri")
    assert len(ugo.alerts) == 1


async def test_challenging_again_reaches_someone_who_has_since_started_the_bot(club, anna, bruno):
    await by_card(anna, bruno)
    await club.settle()
    await bruno.say("/start")
    await by_card(anna, bruno)
    await club.settle()
    assert "Sfida inviata" in anna.last.text
    assert "Anna challenges you" in bruno.last.text


async def test_inline_queries_give_fresh_links_and_use_up_no_challenges(club, anna, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_INVITATIONS", 2)
    await anna.say("/start")
    seen = len(club.telegram.calls)
    for _ in range(4):
        await anna.phone.ask_inline()
    answers = club.calls("answerInlineQuery", since=seen)
    assert len({call.params["results"][0]["id"] for call in answers}) == 4
    assert club.sql("SELECT count(*) FROM invitations") == [(2,)]
    assert await anna.challenge()


async def test_a_groups_challenge_cannot_be_passed_to_someone_outside(club, anna, bruno):
    await club.begin(anna, bruno)
    card = await in_group(club, anna, club.telegram.add_group("Amici", [anna.phone]), "/sfida")
    alerts = len(bruno.alerts)
    assert await anna.press(f"to:{code_in(card)}:{bruno.phone.id}", anna.last)
    assert len(bruno.alerts) == alerts
