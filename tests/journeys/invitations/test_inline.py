"""Challenges sent inline, in the pair's own chat."""

import pytest

from bot.usecases import limits
from tests.support import tables
from tests.support.tables import code_in


@pytest.fixture
async def send(club, anna):
    await anna.say("/start")

    async def send(to, query=""):
        answer = await anna.phone.ask_inline(query)
        assert (answer.is_personal, answer.cache_time) == (True, 0)
        posted = anna.phone.send_inline(answer.results[0], to=to.phone)
        await club.settle()
        return posted

    return send


async def test_a_stranger_is_sent_to_the_bot_first(bruno):
    assert (await bruno.phone.ask_inline()).button.text == "Open the bot first"


async def test_nothing_is_stored_until_someone_opens_it(club, send, anna, bruno):
    posted = await send(bruno)
    for letters in range(60):
        await anna.phone.ask_inline("x" * letters)
    assert club.count("invitations") == 0
    await club.restart()
    await bruno.tap("Accept", await bruno.open(posted))
    assert "Bruno ha accettato" in anna.phone.messages[-2].text
    assert (club.count("invitations"), len(anna.tables)) == (1, 1)


async def test_two_sent_at_once_each_work_and_each_once(send, anna, bruno, carla):
    his, hers = await send(bruno, "c"), await send(carla, "ci")
    await bruno.tap("Accept", await bruno.open(his))
    await bruno.forget()
    assert "already been used" in (await carla.open(his)).text
    await carla.tap("Accept", await carla.open(hers))
    assert "Carla" in anna.table.text


async def test_in_a_chat_sends_that_cards_invitation(club, send, anna, bruno):
    card = await anna.say("/sfida")
    await anna.choose_length("500")
    await anna.challenge("1500")
    await anna.unfold("options", card)
    posted = await send(bruno, anna.find("In una chat", card)[1].inline_query)
    assert (code_in(posted), "a 500 punti" in posted.text) == (code_in(card), True)
    assert club.count("invitations") == 2


@pytest.mark.parametrize("end", ["accepted", "erased"])
async def test_with_feedback_on_the_posted_card_follows_its_invitation(
    club, send, anna, bruno, end
):
    club.telegram.inline_feedback = True
    posted = await send(bruno)
    await anna.say("/partite")
    for label in ("Inviti aperti", "Col link", "Durata", "500"):
        await anna.tap(label, anna.last)
    assert "a 500 punti" in posted.text
    await (anna.forget() if end == "erased" else bruno.tap("Accept", await bruno.open(posted)))
    assert ("ha lasciato" if end == "erased" else "già stata accettata") in posted.text
    assert posted.buttons == club.sql("SELECT id FROM chats WHERE id < 0") == []


async def test_a_link_that_was_altered_or_whose_sender_has_left_opens_nothing(
    club, send, anna, bruno
):
    ticket = code_in(await send(bruno))
    for altered in (ticket.replace("000000-0", "000000-500"), ticket[:-1], ticket[::-1]):
        assert "can’t find" in (await bruno.say(f"/start {altered}")).text
    await anna.forget()
    await anna.say("/start")
    assert "can’t find" in (await bruno.say(f"/start {ticket}")).text


async def test_an_unopened_link_expires_like_any_other(club, send, bruno):
    posted = await send(bruno)
    await club.skip(31 * 86400)
    assert "expired" in (await bruno.open(posted)).text


async def test_opened_links_count_towards_the_limit(send, anna, bruno, carla, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_INVITATIONS", 1)
    first, second = await send(bruno), await send(carla)
    await bruno.open(first)
    assert "Your challenger already has" in (await carla.open(second)).text
    assert "Ora non puoi" in (await anna.phone.ask_inline()).button.text


async def test_with_inline_mode_off_its_button_is_hidden(club, anna):
    club.telegram.inline_mode = False
    await club.restart()
    labels = tables.labels(await anna.unfold("options", await anna.say("/sfida")))
    assert ("In una chat" in labels, "In un gruppo" in labels) == (False, True)
