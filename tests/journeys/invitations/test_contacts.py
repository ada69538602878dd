"""Every way to challenge one particular person."""

import pytest

from bot.playground import Fault
from tests.support import tables
from tests.support.tables import code_in


async def by_picker(host, guest):
    await host.choose_option("Dalla rubrica", await host.say("/sfida"))
    host.phone.pick_user(guest.phone)


async def by_card(host, guest):
    host.phone.share_contact(guest.phone)


async def by_username(host, guest):
    host.phone.send(f"/sfida @{guest.phone.username.upper()}")


WAYS = pytest.mark.parametrize("way", [by_picker, by_card, by_username])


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
    await anna.choose_option("Sfida Rivale0", card)
    assert "Anna challenges you" in rivals[0].last.text
    assert not ugo.alerts


async def test_an_invitation_can_be_found_again_and_withdrawn(anna, ugo):
    await anna.say("/sfida @ugo_neri")
    listing = await anna.say("/partite")
    for label in ("Inviti aperti (1)", "@ugo_neri", "Ritira"):
        await anna.tap(label, anna.last)
    assert anna.last.text == "Hai ritirato la sfida."
    assert tables.labels(listing) == ["Sfida qualcuno"]


async def test_a_blocked_challenger_is_not_heard_until_unblocked(anna, ugo):
    await anna.say("/sfida @ugo_neri")
    await ugo.tap("Block")
    code = code_in(await anna.say("/sfida @ugo_neri"))
    assert len(ugo.alerts) == 1
    assert "You have blocked" in (await ugo.say(f"/start {code}")).text
    await ugo.switch("Blocked people")
    await ugo.tap("Unblock Anna")
    assert ugo.last.buttons[0].text == "Accept"
    assert "Sfida inviata" in anna.last.text


async def test_a_challenger_who_withdraws_in_time_can_still_be_blocked(anna, ugo):
    await anna.tap("Ritira", await anna.say("/sfida @ugo_neri"))
    await ugo.tap("Block")
    await anna.say("/sfida @ugo_neri")
    assert len(ugo.alerts) == 1


@pytest.mark.parametrize(
    ("way", "arrival"),
    [(by_picker, "start"), (by_card, "unblock"), (by_username, "start"), (by_username, "link")],
)
async def test_a_waiting_challenge_arrives_once_when_it_can(club, anna, way, arrival):
    guest = club.person("Nuovo", username="nuovo_qui")
    if arrival == "unblock":
        await guest.say("/start")
        guest.phone.block()
    await way(anna, guest)
    await club.settle()
    card = anna.last
    assert "inviata" not in card.text
    await (guest.open(card) if arrival == "link" else guest.say("/start"))
    await guest.say("/help")
    assert sum("Anna challenges you" in call.params["text"] for call in guest.received) == 1
    assert "Sfida inviata" in card.text
    await anna.say("/sfida @nuovo_qui")
    assert club.count("invitations") == 1
    await guest.tap("Accept")
    assert anna.tables


async def test_a_challenge_is_not_called_sent_until_telegram_has_taken_it(club, anna, ugo):
    club.telegram.fault = lambda _, p: Fault.flood(60) if p.get("chat_id") == ugo.phone.id else None
    card = await anna.say("/sfida @ugo_neri")
    assert "Sto inviando" in card.text
    club.telegram.fault = None
    await club.restart()
    await club.skip(60)
    assert "Sfida inviata" in card.text
    assert ugo.last.alerted


async def test_a_challenge_withdrawn_before_it_could_arrive_never_does(club, anna, ugo):
    club.telegram.fault = lambda _, p: Fault.flood(60) if p.get("chat_id") == ugo.phone.id else None
    await anna.tap("Ritira", await anna.say("/sfida @ugo_neri"))
    club.telegram.fault = None
    await club.skip(60)
    assert len(ugo.received) == 1


async def test_a_deleted_card_is_sent_again_within_a_limit_and_stays_in_games(club, anna, ugo):
    async def delete_and_repeat():
        ugo.phone.delete(ugo.last)
        await anna.say("/sfida @ugo_neri")
        return "Accept" in tables.labels(ugo.last)

    await anna.say("/sfida @ugo_neri")
    assert await delete_and_repeat()
    assert not await delete_and_repeat()
    assert "Non l’ho inviata di nuovo" in anna.phone.messages[-2].text
    assert "One challenge is waiting" in (await ugo.say("/games")).text
    await ugo.tap("📨 Anna")
    await club.skip(3601)
    assert await delete_and_repeat()
    assert (len(ugo.alerts), club.count("invitations")) == (1, 1)


@pytest.mark.parametrize("how", ["picker", "card", "username", "command"])
async def test_from_contacts_addresses_that_cards_invitation(club, anna, ugo, carla, how):
    card = await anna.say("/sfida")
    code = code_in(card)
    await anna.choose_length("500", card)
    await anna.challenge("1500")
    await anna.choose_option("Dalla rubrica", card)
    {
        "picker": lambda: anna.phone.pick_user(ugo.phone),
        "card": lambda: anna.phone.share_contact(ugo.phone),
        "username": lambda: anna.phone.send("@ugo_neri"),
        "command": lambda: anna.phone.send("/sfida @ugo_neri"),
    }[how]()
    await club.settle()
    assert "to 500 points" in ugo.last.text
    assert "Sfida inviata" in anna.last.text
    assert (club.count("invitations"), anna.phone.keyboard) == (2, None)
    assert "someone else" in (await carla.say(f"/start {code}")).text


async def test_picking_someone_already_challenged_leaves_one_challenge_on_the_new_terms(
    club, anna, ugo
):
    await anna.say("/sfida @ugo_neri")
    await anna.challenge("500")
    await anna.choose_option("Dalla rubrica")
    anna.phone.pick_user(ugo.phone)
    await club.settle()
    [his], [hers] = ([m for m in p.phone.messages if "500" in m.text] for p in (ugo, anna))
    assert (his.buttons[0].text, hers.buttons[-1].text) == ("Accept", "Ritira")
    assert club.sql("SELECT count(*) FROM invitations WHERE state = 'open'") == [(1,)]
    assert len(ugo.alerts) == 1


@pytest.mark.parametrize("then", ["cancel", "type", "tap", "withdraw", "accepted", "forget"])
async def test_the_contact_picker_goes_away_whatever_comes_next(club, anna, bruno, then):
    menu, question = await anna.say("/start"), await anna.say("/dimenticami")
    card = await anna.say("/sfida")
    await anna.choose_option("Dalla rubrica")
    await club.restart()
    cancel = anna.phone.keyboard.buttons[-1].text
    match then:
        case "cancel":
            assert (await anna.say(cancel)).text == "Ho chiuso la rubrica."
        case "type":
            await anna.say("/regole")
        case "tap":
            await anna.tap("Statistiche", menu)
        case "withdraw":
            await anna.tap("Ritira")
        case "accepted":
            await bruno.tap("Accept", await bruno.open(card))
        case "forget":
            await anna.press("forget", question)
    assert anna.phone.keyboard is None


@pytest.mark.parametrize("typed", ["@ugo_neri", "ugo"])
async def test_a_name_typed_at_the_picker_gets_one_true_answer(club, anna, ugo, typed):
    await club.begin(anna, ugo)
    await anna.challenge()
    await anna.choose_option("Dalla rubrica")
    assert "Sfida inviata" in (await anna.say(typed)).text
    assert anna.phone.messages[-2].text == "Ho chiuso la rubrica."
    assert ugo.last.buttons[0].text == "Accept"


async def test_a_link_that_somebody_has_opened_stays_theirs_when_a_contact_is_picked(
    club, anna, bruno, ugo
):
    card = await bruno.say(f"/start {await anna.challenge('500')}")
    await anna.choose_option("Dalla rubrica")
    anna.phone.pick_user(ugo.phone)
    await club.settle()
    assert "to 500 points" in ugo.last.text
    await bruno.tap("Accept", card)
    await ugo.tap("Accept")
    assert len(anna.tables) == 2


async def test_a_username_that_changed_hands_unseen_rings_only_its_present_owner(
    club, anna, ugo, carla
):
    ugo.phone.username, carla.phone.username = None, "ugo_neri"
    card = await anna.say("/sfida @ugo_neri")
    assert ("Non posso scrivere" in card.text, len(ugo.received)) == (True, 1)
    await carla.tap("Accept", await carla.say("/start"))
    assert "Carla" in anna.table.text


@pytest.mark.parametrize(
    ("argument", "words"),
    [
        ("a 1.000 punti", "a 1.000 punti"),
        ("1,500 https://t.me/ugo_neri", "@ugo_neri accetta, do le carte.\n\nPartita a 1.500"),
        ("BRUNO 500", "Bruno accetta, do le carte.\n\nPartita a 500"),
    ],
)
async def test_what_follows_the_command_is_understood(club, anna, bruno, ugo, argument, words):
    await club.begin(anna, bruno)
    assert words in (await anna.say(f"/sfida {argument}")).text


@pytest.mark.parametrize(
    ("argument", "words"),
    [
        ("<b>x", "know who or what <b>x is"),
        ("@ugo_neri @someone_else", "know who or what @someone_else is"),
        ("@other_bot", "/computer"),
        ("700", "700 is not a length"),
    ],
)
async def test_or_else_the_reply_says_what_was_not(club, bruno, ugo, argument, words):
    assert words in (await bruno.say(f"/challenge {argument}")).text
    assert club.count("invitations") == 0


async def test_a_contact_and_a_username_that_prove_to_be_one_person_ring_once(club, anna):
    guest = club.person("Nuovo", username="nuovo_qui")
    await by_card(anna, guest)
    await club.settle()
    await anna.say("/sfida @nuovo_qui 500")
    assert "to 500 points" in (await guest.say("/start")).text
    assert len(guest.alerts) == 1


async def test_a_picker_left_open_does_not_capture_a_later_command(club, anna, ugo, carla):
    card = await carla.open(await anna.say("/sfida"))
    await anna.choose_option("Dalla rubrica")
    await club.skip(3600)
    await anna.say("/sfida @ugo_neri")
    assert "Accept" in set(tables.labels(card)) & set(tables.labels(ugo.last))


async def test_a_repeat_that_is_held_up_across_a_restart_stays_silent(club, anna, ugo):
    await anna.say("/sfida @ugo_neri")
    club.telegram.fault = lambda _, p: Fault.flood(60) if p.get("chat_id") == ugo.phone.id else None
    await anna.say("/sfida @ugo_neri")
    club.telegram.fault = None
    await club.restart()
    await club.skip(60)
    assert (len(ugo.received), len(ugo.alerts)) == (3, 1)
