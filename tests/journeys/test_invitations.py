"""Challenging, answering and rematches."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support import tables


@pytest.fixture
async def finished(club, anna, bruno):
    await club.begin(anna, bruno, length="1.000")
    await bruno.say("/resign")
    await bruno.tap("Yes, resign")


async def test_the_share_button_carries_the_link_in_the_text(anna):
    card = await anna.say("/sfida")
    shared = parse_qs(urlsplit(anna.find("Condividi")[1].url).query)
    assert shared["url"] == [tables.LINK.search(card.text)[0]]
    assert "una smazzata" in card.text


async def test_a_newcomers_first_message_can_be_the_invitation(anna, bruno):
    card = await bruno.say(f"/start {await anna.challenge()}")
    assert "Anna challenges you" in card.text
    assert card.buttons[0].text == "Accept"
    assert len(bruno.received) == 1


async def test_declining_tells_the_host_and_uses_up_the_link(anna, bruno, carla):
    code = await anna.challenge()
    await bruno.say(f"/start {code}")
    await bruno.tap("Decline")
    assert anna.last.text == "La tua sfida è stata rifiutata."
    assert bruno.last.text == "You declined the challenge."
    assert "already been used" in (await carla.say(f"/start {code}")).text


async def test_an_invitation_is_explained_to_its_sender_and_to_a_latecomer(anna, bruno, carla):
    code = await anna.challenge()
    assert "invito è tuo" in (await anna.say(f"/start {code}")).text
    await carla.say(f"/start {code}")
    await bruno.say(f"/start {code}")
    await bruno.tap("Accept")
    assert "already been used" in await carla.tap("Accept")
    assert "already accepted" in (await bruno.say(f"/start {code}")).text
    assert (len(anna.tables), len(carla.tables)) == (1, 0)


@pytest.mark.parametrize("code", ["nonsense", "two words", "x" * 200])
async def test_an_unknown_code_is_explained(bruno, code):
    assert "can’t find this invitation" in (await bruno.say(f"/start {code}")).text


async def test_an_invitation_works_after_a_restart_a_week_later(club, anna, bruno):
    code = await anna.challenge()
    await club.skip(7 * 86400)
    await club.restart()
    await bruno.say(f"/start {code}")
    await bruno.tap("Accept")
    assert anna.tables
    assert bruno.tables


async def test_accept_is_bound_to_the_terms_it_showed(anna, bruno):
    card = await bruno.say(f"/start {await anna.challenge()}")
    await anna.tap("1.000")
    assert "have changed" in await bruno.tap("Accept")
    assert "to 1,000 points" in card.text
    assert not bruno.tables
    await bruno.tap("Accept")
    assert "playing to 1,000" in bruno.table.text


async def test_the_next_challenge_starts_from_the_last_terms(anna):
    await anna.challenge("1.000")
    assert "a 1.000 punti" in (await anna.say("/sfida")).text


async def test_only_the_host_changes_the_terms(anna, bruno):
    card = await bruno.say(f"/start {await anna.challenge()}")
    assert "someone else" in await bruno.press(anna.find("1.000")[1].data, card)
    assert "una smazzata" in anna.last.text


async def test_a_rematch_is_offered_and_keeps_the_terms(finished, anna, bruno):
    await anna.tap("Rivincita")
    assert "già chiesto" in await anna.tap("Rivincita")
    assert bruno.last.alerted
    assert not bruno.tables
    await bruno.tap("Accept")
    assert "playing to 1,000" in bruno.table.text


async def test_both_tapping_rematch_at_once_makes_one_match(finished, club, anna, bruno):
    for person, label in [(anna, "Rivincita"), (bruno, "Rematch")] * 2:
        message, button = person.find(label)
        person.phone.press(message, button.data)
    await club.settle()
    assert len(anna.tables) == len(bruno.tables) == 1
    assert club.sql("SELECT count(*) FROM matches") == [(2,)]
