"""The screen before Start, and a player's first table."""

import pytest

from tests.support import tables
from tests.support.positions import stacked_deck

TIP = "The buttons below are your cards"


async def restart_with(club, descriptions):
    await club.stop()
    club.telegram.profile.descriptions = descriptions
    club.telegram.profile.short_descriptions = {}
    await club.start()
    assert len(club.telegram.profile.short_descriptions) == 2


async def test_the_bot_describes_itself_in_each_language_once(club, anna, bruno):
    await restart_with(club, {})
    assert anna.phone.bot_description.startswith("Il Pinnacolo è")
    assert bruno.phone.bot_description.startswith("Pinnacolo is")
    assert club.person("Zoé", "fr").phone.bot_description == bruno.phone.bot_description
    seen = len(club.telegram.calls)
    await club.restart()
    await anna.say("/start")
    assert not club.calls("setMyDescription", "setMyShortDescription", since=seen)


@pytest.mark.parametrize(
    ("hosts", "italian", "english"),
    [({"": "Ours"}, "Ours", "Ours"), ({"it": "Nostro"}, "Nostro", "Pinnacolo is")],
)
async def test_what_the_host_wrote_is_what_people_read(club, anna, bruno, hosts, italian, english):
    assert len(club.telegram.profile.descriptions) == 2
    await restart_with(club, club.telegram.profile.descriptions | hosts)
    assert anna.phone.bot_description.startswith(italian)
    assert bruno.phone.bot_description.startswith(english)


@pytest.mark.parametrize("pictures", [True, False])
async def test_a_first_table_says_once_that_the_buttons_are_the_cards(club, anna, bruno, pictures):
    await club.restart(pinnacolo_pictures=pictures)
    await club.begin(anna, bruno, deck=stacked_deck("9C1", "AC1"))
    await anna.tap("9♣")
    assert "pulsanti" not in anna.table.text
    assert TIP in bruno.table.text
    await bruno.tap("A♣")
    assert TIP not in bruno.table.text
    await anna.resign()
    await club.begin(bruno, anna)
    assert TIP not in bruno.table.text


async def test_it_waits_for_a_first_trick_and_stays_off_the_menu(club, anna, bruno, carla):
    await club.begin(anna, bruno)
    await club.begin(carla, bruno)
    assert TIP in bruno.last.text
    await bruno.tap("More", bruno.last)
    assert TIP not in bruno.last.text


async def test_a_newcomer_who_is_refused_gets_the_reason_and_then_the_welcome(anna, bruno, ugo):
    code = tables.code_in(await anna.say("/sfida @somebody_else"))
    reason, welcome = (await bruno.say(f"/start {code}")).text.split("\n\n", 1)
    assert ("someone else" in reason, "Hello Bruno" in welcome) == (True, True)
    assert "link" in await bruno.tap("Challenge") + bruno.last.text
    assert (await ugo.say(f"/start {code}")).text == reason


async def test_so_does_one_who_comes_late_to_a_tournament(club, circle):
    card, late = await circle.hold(start=False), club.person("Zeno")
    circle.group.join(late.phone)
    toast = await late.toast_for(card.buttons[0].data, card)
    await circle.people[0].tap("Start", card)
    answer = await late.say(f"/start {tables.LINK.fullmatch(toast.url)[1]}")
    reason, welcome = answer.text.split("\n\n", 1)
    assert ("begun" in reason, "Hello Zeno" in welcome) == (True, True)


async def test_an_old_menu_after_an_erasure_leads_to_a_fresh_start(club, bruno):
    menu = await bruno.say("/start")
    await bruno.forget()
    assert "no longer have your data" in await bruno.tap("Challenge", menu)
    assert not club.sql("SELECT 1 FROM chats WHERE id = :me", me=bruno.phone.id)
    [again] = bruno.last.buttons
    assert "Hello Bruno" in (await bruno.say(f"/start {tables.LINK.fullmatch(again.url)[1]}")).text
