"""Challenges in groups, as groups really are."""

import pytest

from bot.playground import Fault
from tests.support import tables
from tests.support.tables import code_in

SFIDA = "/sfida@pinnacolo_bot"
RESULT = (
    "🏆 Anna batte Bruno a Pinnacolo per abbandono!\n"
    "Qualcuno non ha giocato nemmeno una carta, quindi in classifica conta solo per chi perde."
)


@pytest.fixture
async def group(club, anna, bruno, carla):
    await anna.say("/start")
    return club.group(anna, bruno, carla)


async def accept(person, card):
    await person.tap("Accept", await person.open(card))


async def test_a_group_sees_the_challenge_and_the_result_but_no_card(
    club, group, anna, bruno, carla
):
    card = await anna.say_in(group, f"{SFIDA} 500")
    assert "a 500 punti" in card.text
    await carla.tap("Decline", await carla.open(card))
    assert "The group will see your name" in (await bruno.open(card)).text
    await bruno.tap("Accept")
    assert "Anna e Bruno giocano" in card.text
    assert carla.last.text == "You declined the challenge."
    await club.play(anna, bruno, taps=4)
    await bruno.resign()
    assert (card.text, card.buttons) == ("🃏 La partita fra Anna e Bruno è finita.", [])
    assert group.messages[-1].text == RESULT.splitlines()[0]
    assert not any(tables.CARD.search(message.text) for message in group.messages)


async def test_the_bot_greets_a_group_once_and_has_a_menu_for_it(club, anna):
    group = club.group(anna, with_bot=False)
    group.add_bot(by=anna.phone)
    club.telegram.report_status(group.chat, anna.phone.user, "member", "member")
    await club.wait(1.5)
    [greeting] = [message.text for message in group.messages if message.from_bot]
    assert (SFIDA in greeting, "\n" in greeting) == (True, False)
    menu = club.telegram.profile.menu(group.id, "it")
    assert [entry["command"] for entry in menu] == [
        "sfida",
        "classifica",
        "torneo",
        "oggi",
        "aiuto",
    ]
    assert len(anna.phone.commands) > 2
    assert SFIDA in (await anna.say_in(group, "/aiuto@pinnacolo_bot")).text


async def test_a_reply_challenges_that_person_alone(group, anna, bruno, carla):
    chatter = await bruno.say_in(group, "Chi gioca?")
    assert not (await anna.say_in(group, "/sfida@another_bot")).from_bot
    card = await anna.say_in(group, SFIDA, reply_to=chatter)
    assert "Anna sfida Bruno" in card.text
    assert "someone else" in (await carla.open(card)).text
    await bruno.say("/games")
    await bruno.tap("📨 Anna")
    await bruno.tap("Decline")
    assert (card.text, card.buttons) == ("La sfida di Anna è stata rifiutata.", [])


async def test_what_is_not_understood_is_quoted_and_calls_nobody(club, group, anna):
    reply = await anna.say_in(group, f"{SFIDA} @one_person @another")
    assert "Non ho capito @another" in reply.text
    assert "mention" not in [entity.type for entity in reply.entities]
    assert club.count("invitations") == 0


async def test_repeating_the_command_moves_the_card_down(club, group, anna):
    first, second = await anna.say_in(group, SFIDA), await anna.say_in(group, f"{SFIDA} 500")
    assert [message for message in group.messages if message.from_bot] == [second]
    assert (code_in(second), "500" in second.text, second.alerted) == (code_in(first), True, False)


@pytest.mark.parametrize("joins_first", [False, True])
async def test_a_group_that_becomes_a_supergroup_is_not_greeted_again(club, anna, joins_first):
    group = club.group(anna, basic=True, with_bot=False)
    group.add_bot(by=anna.phone)
    await club.settle()
    group.upgrade(joins_first=joins_first)
    await club.wait(1.5)
    assert sum(message.from_bot for message in group.messages) == 1
    group.kick_bot()
    group.add_bot(by=anna.phone)
    await club.wait(1.5)
    assert sum(message.from_bot for message in group.messages) == 2


async def test_in_a_group_posts_a_challenge_on_that_cards_terms_and_follows_it(club, anna, bruno):
    group, payload = club.group(anna, bruno), await anna.challenge("1000")
    await anna.tap("Opzioni")
    assert anna.find("In un gruppo")[1].url.endswith(f"?startgroup={payload}")
    await bruno.say("/start")
    bruno.phone.start_in(group, payload)
    await club.settle()
    assert "someone else" in group.messages[-1].text
    anna.phone.start_in(group, payload)
    await club.settle()
    card = group.messages[-1]
    assert ("a 1.000 punti" in card.text, "nel gruppo" in anna.last.text) == (True, True)
    await anna.choose_length("500")
    assert "a 500 punti" in card.text
    await anna.tap("Ritira")
    assert card.text == "Anna ha ritirato la sfida."


async def test_a_link_that_is_then_posted_in_a_group_keeps_its_meaning(club, anna, bruno, carla):
    code = await anna.challenge()
    card = await bruno.say(f"/start {code}")
    anna.phone.start_in(club.group(anna, carla), code)
    await club.skip(7 * 3600)
    await bruno.tap("Decline", card)
    assert ("ha rifiutato" in anna.last.text, anna.last.alerted) == (True, True)
    await carla.tap("Accept", await carla.say(f"/start {code}"))
    assert club.sql("SELECT kind FROM matches") == [("friendly",)]


async def test_a_groups_challenge_cannot_be_passed_to_someone_outside(club, group, anna, ugo):
    await club.begin(anna, ugo)
    card, alerts = await anna.say_in(group, SFIDA), len(ugo.alerts)
    assert await anna.press(f"to:{code_in(card)}:{ugo.phone.id}", anna.last)
    assert len(ugo.alerts) == alerts


@pytest.mark.parametrize("place", ["topic", "comments"])
async def test_cards_and_results_stay_where_they_were_asked_for(group, anna, bruno, place):
    root = group.open_topic("Carte") if place == "topic" else group.post_from_channel("Notizie")
    card = await anna.say_in(group, SFIDA, reply_to=root)
    assert "lancia una sfida" in card.text
    await anna.say_in(group, "/aiuto@pinnacolo_bot", reply_to=root)
    await accept(bruno, card)
    await bruno.resign()
    await anna.tap("Rivincita")
    await bruno.tap("Accept")
    await bruno.resign()
    posts = [message for message in group.messages if message.from_bot]
    assert [post.text for post in posts[2:]] == [RESULT] * 2
    assert {post.thread_id for post in posts} == {root.id}


@pytest.mark.parametrize("gone", ["command", "closed", "deleted"])
async def test_a_result_outlives_its_command_and_its_topic(group, anna, bruno, gone):
    topic = group.open_topic("Carte")
    card = await anna.say_in(group, SFIDA, reply_to=topic)
    await accept(bruno, card)
    if gone == "closed":
        group.chat.closed_topics.add(topic.id)
    else:
        group.chat.delete(card.reply_to.id if gone == "command" else topic.id)
    await bruno.resign()
    assert (group.messages[-1].text, group.messages[-1].in_topic) == (RESULT, gone == "command")


async def test_a_reply_in_general_is_answered_in_general(group, anna, bruno):
    group.open_topic("Carte")
    card = await anna.say_in(group, SFIDA, reply_to=await bruno.say_in(group, "Ciao"))
    assert ("Anna sfida Bruno" in card.text, card.reply_to.text) == (True, SFIDA)


async def test_no_sender_that_is_a_chat_is_taken_for_a_person(club, group, anna, bruno):
    assert "in forma anonima" in (await anna.say_in(group, SFIDA, anonymous=True)).text
    group.post_from_channel("/sfida")
    await club.settle()
    assert not group.messages[-1].from_bot
    hidden = await bruno.say_in(group, "Ciao", anonymous=True)
    assert "lancia una sfida" in (await anna.say_in(group, SFIDA, reply_to=hidden)).text
    assert club.sql("SELECT id FROM players WHERE id > 0") == [(anna.phone.id,)]


@pytest.mark.parametrize("blocked_the_bot", [False, True])
async def test_one_link_finishes_the_challenge_of_someone_the_bot_cannot_write_to(
    club, group, anna, bruno, carla, blocked_the_bot
):
    if blocked_the_bot:
        await bruno.say("/start")
        bruno.phone.block()
    topic = group.open_topic("Carte")
    hello = await carla.say_in(group, "Hello", reply_to=topic)
    prompt = await bruno.say_in(group, "/challenge@pinnacolo_bot 500", reply_to=hello)
    assert "isn’t open yet" in (await carla.open(prompt)).text
    assert "posted in the group" in (await bruno.open(prompt)).text
    [card] = [message for message in group.messages if message.from_bot]
    assert ("Bruno challenges Carla" in card.text, card.thread_id) == (True, topic.id)
    await accept(carla, card)
    assert "playing to 500" in bruno.table.text


async def test_a_private_bot_keeps_nothing_about_a_member_whom_it_refuses(club, group, anna, bruno):
    await club.restart(pinnacolo_allowed_users=str(anna.phone.id))
    assert "private" in (await bruno.say_in(group, SFIDA)).text
    assert not club.sql("SELECT 1 FROM players WHERE id = :id", id=bruno.phone.id)


async def test_a_username_seats_its_present_owner(group, anna, ugo, carla):
    ugo.phone.username, carla.phone.username = None, "ugo_neri"
    card = await anna.say_in(group, f"{SFIDA} @ugo_neri")
    assert "someone else" in (await ugo.open(card)).text
    await accept(carla, card)
    assert "Anna e Carla giocano" in card.text


@pytest.mark.parametrize("told", [False, True])
async def test_an_upgraded_group_gets_its_result_and_its_open_challenge(club, anna, bruno, told):
    await anna.say("/start")
    group = club.group(anna, bruno, basic=True)
    await accept(bruno, await anna.say_in(group, SFIDA))
    waiting = code_in(await anna.say_in(group, SFIDA))
    group.upgrade()
    if not told:
        club.telegram.updates.clear()
    await club.wait(1.5)
    await bruno.resign()
    posts = [message for message in group.chat.messages.values() if message.from_bot]
    assert [post.text for post in posts if not post.buttons] == [RESULT]
    assert [code_in(post) for post in posts if post.buttons] == [waiting]
    assert not any(post.reply_to for post in posts)


@pytest.mark.troubled
async def test_a_host_is_not_told_of_a_post_that_the_group_refused(club, group, anna):
    muted = Fault.refuse(400, "Bad Request: not enough rights to send text messages to the chat")
    club.telegram.fault = lambda _, p: muted if p.get("chat_id") == group.id else None
    anna.phone.start_in(group, await anna.challenge())
    await club.settle()
    mine = anna.last
    assert "non è ancora comparsa" in mine.text
    club.telegram.fault = None
    await club.skip(3601)
    assert "Ho pubblicato" in mine.text
    assert code_in(group.messages[-1])


async def test_a_card_too_old_to_delete_is_closed_in_its_own_language(club, group, anna):
    first = await anna.say_in(group, f"{SFIDA} @ugo_neri")
    await club.skip(3 * 86400)
    await anna.say_in(group, f"{SFIDA} @ugo_neri")
    assert (first.text, first.buttons) == ("Questo messaggio non è più in uso.", [])


async def test_a_member_who_never_starts_the_bot_is_forgotten_with_their_challenge(
    club, group, bruno
):
    await bruno.say_in(group, SFIDA)
    await club.skip(61 * 86400)
    await club.restart()
    for table in ("players", "chats"):
        assert not club.sql(f"SELECT 1 FROM {table} WHERE id = :id", id=bruno.phone.id)


async def test_nothing_points_at_an_erased_hosts_message(club, group, anna, bruno):
    card = await anna.say_in(group, SFIDA)
    await accept(bruno, card)
    await anna.forget()
    assert card.text == "🃏 La partita fra Ex giocatore e Bruno è finita."
    assert club.sql("SELECT reply_to FROM invitations") == [(None,)]


@pytest.mark.parametrize("by", ["reply", "mention", "username"])
async def test_a_blocked_host_cannot_call_their_blocker_out(club, anna, ugo, by):
    await anna.say("/sfida @ugo_neri")
    await ugo.tap("Block")
    group = club.group(anna, ugo)
    text, options = {
        "reply": (SFIDA, {"reply_to": await ugo.say_in(group, "Ciao")}),
        "mention": (f"{SFIDA} Ugo", {"mention": ugo.phone}),
        "username": (f"{SFIDA} @ugo_neri", {}),
    }[by]
    assert not (await anna.say_in(group, text, **options)).from_bot
    assert "Non ho potuto pubblicare" in anna.last.text


async def test_a_pest_who_accepts_can_be_called_off_and_blocked(club, group, anna, bruno):
    await accept(bruno, await anna.say_in(group, SFIDA))
    for label in ("Altro", "Abbandona o annulla", "Annullo la partita"):
        await anna.tap(label)
    await anna.tap_further("Blocca Bruno")
    assert "counts for nobody\n\nMatches won" in bruno.last.text
    assert "annullata" in group.messages[-1].text
    assert "first finished match" in (await bruno.say("/stats")).text
    assert "someone else" in (await bruno.open(await anna.say_in(group, SFIDA))).text
    alerts = len(anna.alerts)
    await bruno.tap("Rematch")
    assert len(anna.alerts) == alerts


async def test_each_player_may_call_off_until_their_own_first_card(club, anna, bruno):
    await club.begin(anna, bruno)
    first, second = (anna, bruno) if anna.to_move else (bruno, anna)
    questions = {person: await person.say("/resign") for person in (first, second)}
    await club.play(first, taps=1)
    assert len((await first.say("/resign")).buttons) == 2
    assert await first.tap(questions[first].buttons[1], questions[first])
    assert not await second.tap(questions[second].buttons[1], questions[second])
    assert club.sql("SELECT 1 FROM matches WHERE called_off")


async def test_a_member_who_declines_and_at_once_accepts_reads_that_they_accepted(
    club, group, anna, bruno
):
    card = await bruno.open(await anna.say_in(group, SFIDA))
    for button in card.buttons[1::-1]:
        bruno.phone.press(card, button.data)
    await club.settle()
    assert (card.text, len(bruno.tables)) == ("✅ You accepted the challenge from Anna.", 1)
