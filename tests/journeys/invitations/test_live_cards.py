"""Every card of an invitation follows it, through restarts and failed sends."""

from itertools import cycle

import pytest

from bot.playground import Fault
from bot.storage import players
from bot.storage.core.database import Database
from bot.usecases.people import leaving
from tests.support import tables

DAY = 86400


def cards(person):
    return [m for m in person.phone.messages if {"Accept", "Regole…"} & set(tables.labels(m))]


async def test_the_guests_card_follows_the_terms_without_ringing(anna, ugo):
    await anna.say("/sfida @ugo_neri")
    for label in ("Durata", "1000", "Regole…", "Classiche"):
        await anna.tap(label)
    assert "to 1,000 points, classic rules" in ugo.last.text
    assert len(ugo.alerts) == 1


@pytest.mark.parametrize("troubled", [False, True])
@pytest.mark.parametrize(
    ("end", "hers", "his"),
    [
        ("withdraw", "Hai ritirato", "Anna was withdrawn"),
        ("expire", "è scaduta", "Anna has expired"),
        ("accept", "Carla ha accettato", "Anna has already been accepted"),
        ("erase", "cancellat", "its sender has left"),
    ],
)
async def test_every_card_closes_and_says_why(club, anna, bruno, carla, end, hers, his, troubled):
    link = await anna.say("/sfida")
    card = await bruno.open(link)
    await carla.open(link)
    if troubled:
        faults = cycle([Fault.drop_before(), Fault.drop_after(), Fault.flood(60), None])
        club.telegram.fault = lambda m, p: next(faults) if p.get("message_id") == card.id else None
    match end:
        case "withdraw":
            await anna.choose_option("Ritira")
        case "expire":
            await club.skip(31 * DAY)
        case "accept":
            await carla.tap("Accept")
        case "erase":
            await anna.forget()
    await club.wait(1)
    await club.restart()
    await club.skip(60)
    assert (his in card.text, card.buttons) == (True, [])
    assert any(hers in message.text for message in anna.phone.messages)
    assert cards(anna) == cards(carla) == []


async def test_the_host_hears_that_the_guest_has_erased_themselves(anna, ugo):
    card = await anna.say("/sfida @ugo_neri")
    await ugo.forget()
    assert "la persona sfidata ha lasciato" in card.text
    assert cards(anna) == cards(ugo) == []


async def test_a_rematch_started_from_the_other_button_closes_the_offer(club, anna, bruno):
    await club.begin(anna, bruno)
    await bruno.resign()
    await anna.tap("Rivincita")
    hers, his = anna.last, bruno.last
    await bruno.tap("Rematch")
    assert ("Bruno ha accettato" in hers.text, "You accepted" in his.text) == (True, True)
    assert hers.buttons == his.buttons == []


@pytest.mark.parametrize("days", [0, 3])
async def test_a_second_copy_takes_the_place_of_the_first(club, anna, days):
    older = await anna.say("/sfida")
    code, rules = tables.code_in(older), anna.find("Regole…")[1]
    _, length = anna.find("500", await anna.unfold("lengths"))
    await club.skip(days * DAY)
    await anna.say("/partite")
    for label in ("Inviti aperti", "Col link", "Regole…", "Classiche", "Fatto"):
        await anna.tap(label, anna.last)
    assert cards(anna) == [anna.last] != [older]

    await anna.tap(rules, older)
    assert "è cambiata" in await anna.press(f"edit:{code}:000000-0", older)
    await anna.tap(length, older)
    assert "a 500 punti, regole classiche" in cards(anna)[0].text


async def test_a_change_made_while_a_card_is_on_its_way_is_not_missed(club, anna, ugo):
    slow = [Fault.hang(1)]
    club.telegram.fault = lambda method, p: (
        slow.pop() if slow and (method, p.get("chat_id")) == ("sendMessage", ugo.phone.id) else None
    )
    await anna.say("/sfida @ugo_neri")
    await anna.choose_length("500")
    assert "One deal" in ugo.last.text
    await club.wait(1)
    assert "to 500 points" in ugo.last.text


async def test_a_card_sent_twice_comes_true_when_it_is_tapped(club, anna, bruno):
    link = await anna.say("/sfida")
    lost = [Fault.drop_after()]
    club.telegram.fault = lambda method, _: lost.pop() if lost and method == "sendMessage" else None
    await bruno.open(link)
    await club.delivered()
    await anna.choose_length("500")
    stray, _ = cards(bruno)
    assert "have changed" in await bruno.tap("Accept", stray)
    assert (cards(bruno), "to 500 points" in stray.text) == ([stray], True)


async def test_a_card_deleted_for_good_is_not_sent_again_for_a_change(club, anna, ugo):
    await anna.say("/sfida @ugo_neri")
    ugo.phone.chat.delete(ugo.last.id)
    await anna.choose_length("500")
    assert cards(ugo) == []


async def test_a_card_comes_true_when_its_reader_unblocks_the_bot(club, anna, ugo):
    await anna.say("/sfida @ugo_neri")
    ugo.phone.block()
    await club.settle()
    await anna.tap("Ritira")
    ugo.phone.unblock()
    await club.settle()
    assert "withdrawn" in ugo.last.text


async def test_games_lists_challenges_received_for_as_long_as_they_stand(anna, carla, ugo):
    await anna.say("/sfida @ugo_neri")
    await ugo.open(await carla.say("/challenge"))
    listing = await ugo.say("/games")
    assert [label.split()[1] for label in tables.labels(listing)] == ["Carla", "Anna"]
    await carla.choose_option("Withdraw")
    assert "One challenge is waiting" in listing.text
    await ugo.tap("📨 Anna", listing)
    await ugo.tap("Accept", ugo.last)
    assert "waiting for" not in listing.text


async def test_nothing_is_kept_of_a_challenge_that_closed_long_ago(club, anna, ugo):
    await anna.tap("Ritira", await anna.say("/sfida @ugo_neri"))
    await club.skip(61 * DAY)
    await club.restart()
    assert (ugo.last.text, ugo.last.buttons) == ("This challenge is no longer open.", [])
    assert club.count("invitations") == club.count("live_messages") == 0


async def test_cards_that_close_together_leave_no_rows(club, anna):
    for _ in range(3):
        await anna.challenge()
    await club.skip(31 * DAY)
    assert club.count("live_messages") == 0


async def test_an_invitation_may_expire_just_as_its_host_is_erased(club, anna, ugo):
    await anna.say("/sfida @ugo_neri")
    await club.stop()
    club.clock.skipped += 31 * DAY
    database = Database(club.database_url, club.clock)
    async with database.writing() as tx:
        await leaving.forget(tx, await players.get(tx, anna.phone.id))
    await database.close()
    await club.start()
    await club.skip(601)
    assert "has expired" in ugo.last.text


@pytest.mark.troubled
async def test_one_refused_edit_does_not_abandon_a_card(club, anna, ugo):
    await anna.say("/sfida @ugo_neri")
    refused = Fault.refuse(400, "Bad Request: something new")
    club.telegram.fault = lambda _, p: refused if p.get("chat_id") == ugo.phone.id else None
    await anna.choose_length("500")
    club.telegram.fault = None
    await anna.tap("Ritira")
    assert "withdrawn" in ugo.last.text


async def test_games_counts_a_link_that_is_opened_after_it(anna, carla, ugo):
    await anna.say("/sfida @ugo_neri")
    listing = await ugo.say("/games")
    await ugo.open(await carla.say("/challenge"))
    assert "2 challenges" in listing.text


async def test_a_tap_that_crosses_its_cards_deletion_leaves_one_card(club, anna, ugo):
    await anna.say("/sfida @ugo_neri")
    older = await anna.say("/partite")
    _, button = anna.find("Inviti aperti", older)

    def tap_as_it_goes(method, params):
        if (method, params.get("message_id")) == ("deleteMessage", older.id):
            club.telegram.fault = None
            anna.phone.press(older, button.data)

    club.telegram.fault = tap_as_it_goes
    await anna.say("/partite")
    assert older not in anna.phone.messages
    assert [m for m in anna.phone.messages if "I tuoi inviti" in m.text] == [anna.last]
