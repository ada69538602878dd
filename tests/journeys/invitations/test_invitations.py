"""Challenging, answering and rematches."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support import tables


@pytest.fixture
async def finished(club, anna, bruno):
    await club.begin(anna, bruno, length="1000")
    await bruno.say("/resign")
    await bruno.tap("Yes, resign")


async def test_the_share_button_carries_the_link_in_the_text(anna):
    card = await anna.say("/sfida")
    shared = parse_qs(urlsplit(anna.find("Condividi")[1].url).query)
    assert shared["url"] == [tables.LINK.search(card.text)[0]]
    assert "Una smazzata" in card.text


async def test_a_newcomers_first_message_can_be_the_invitation(anna, bruno):
    card = await bruno.say(f"/start {await anna.challenge()}")
    assert "Anna challenges you" in card.text
    assert card.buttons[0].text == "Accept"
    assert len(bruno.received) == 1


async def test_a_link_closes_only_for_whoever_declines_it(anna, bruno, carla):
    code = await anna.challenge()
    his, hers = await bruno.say(f"/start {code}"), await carla.say(f"/start {code}")
    accept = hers.buttons[0]
    await carla.tap("Decline")
    assert (hers.text, hers.buttons) == ("You declined the challenge.", [])
    assert anna.last.text.startswith("Una persona ha aperto il tuo link e ha rifiutato.")
    assert (anna.last.alerted, "Carla" in anna.last.text) == (True, False)
    assert "You have declined" in await carla.tap(accept, hers)
    assert "You have declined" in (await carla.say(f"/start {code}")).text
    await bruno.tap("Accept", his)
    assert "Bruno" in anna.table.text


async def test_declining_a_challenge_by_name_closes_it_and_tells_the_host(anna, ugo):
    await anna.say("/sfida @ugo_neri")
    await ugo.tap("Decline")
    assert (anna.last.text, anna.last.alerted) == ("@ugo_neri ha rifiutato la tua sfida.", True)
    assert not any(message.buttons for message in anna.phone.messages)


async def test_an_invitation_is_explained_to_its_sender_and_to_a_latecomer(anna, bruno, carla):
    code = await anna.challenge()
    await anna.say(f"/start {code}")
    assert "invito è tuo" in anna.phone.messages[-2].text
    card = await carla.say(f"/start {code}")
    accept = card.buttons[0]
    await bruno.say(f"/start {code}")
    await bruno.tap("Accept")
    assert "already been used" in await carla.tap(accept, card)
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
    accept = card.buttons[0]
    await anna.choose_length("1000")
    assert "to 1,000 points" in card.text
    assert "have changed" in await bruno.tap(accept, card)
    assert not bruno.tables
    await bruno.tap("Accept")
    assert "playing to 1,000" in bruno.table.text


async def test_the_next_challenge_starts_from_the_last_terms(anna):
    await anna.challenge("1000")
    assert "a 1.000 punti" in (await anna.say("/sfida")).text


async def test_only_the_host_changes_the_terms(anna, bruno):
    card = await bruno.say(f"/start {await anna.challenge()}")
    await anna.tap("Durata")
    assert "someone else" in await bruno.press(anna.find("1000")[1].data, card)
    assert "One deal" in card.text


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


async def test_an_invitation_lasts_thirty_days(club, anna, bruno):
    code = await anna.challenge()
    await club.skip(29.9 * 86400)
    card = await bruno.say(f"/start {code}")
    accept = card.buttons[0]
    await club.skip(0.2 * 86400)
    assert "expired" in await bruno.tap(accept, card)


async def test_a_double_tap_accepts_no_terms_that_came_between_its_halves(club, anna, bruno):
    await club.restart(pinnacolo_tap_guard_ms=60_000)
    card = await bruno.say(f"/start {await anna.challenge()}")
    accept = card.buttons[0]
    await anna.tap("Durata")
    await club.skip(60)
    await anna.tap("1000")
    await bruno.tap(accept, card)
    assert "double tap" in await bruno.tap("Accept")
    await club.skip(150)
    await bruno.tap("Accept")
    assert bruno.tables


async def test_changed_rules_read_as_their_preset_and_then_the_change(anna, bruno):
    card = await bruno.say(f"/start {await anna.challenge()}")
    await anna.tap("Regole…")
    await anna.tap("Classiche")
    assert card.text.endswith("One deal, classic rules")
    await anna.tap("Doppio Pinnacolo")
    assert card.text.endswith("classic rules, except:\n· No double Pinnacolo")


async def test_a_newcomer_reads_the_rules_on_the_card_and_turns_back(anna, bruno):
    card = await bruno.say(f"/start {await anna.challenge()}")
    await anna.tap("Regole…")
    await bruno.tap("Rules")
    assert "Ace 15" in card.text
    await anna.tap("Classiche")
    assert "Ace 11" in card.text
    await bruno.tap("Back to the challenge")
    assert (bruno.last, card.buttons[0].text) == (card, "Accept")


@pytest.mark.parametrize("ending", ["played", "resigned", "withdrawn"])
async def test_a_newcomer_learns_from_the_card_and_comes_back_to_it(club, anna, bruno, ending):
    await club.restart(pinnacolo_allowed_users=str(anna.phone.id))
    await bruno.tap("Learn", await bruno.say(f"/start {await anna.challenge()}"))
    if ending == "withdrawn":
        await anna.choose_option("Ritira")
    await (club.fast_forward(bruno) if ending == "played" else bruno.resign())
    result, card = bruno.phone.messages[-2:]
    assert ("back to your challenge" in result.text) == (ending != "withdrawn")
    if ending == "withdrawn":
        assert card.text == "The challenge from Anna was withdrawn."
    else:
        await bruno.tap("Accept", card)
        assert anna.tables


async def test_an_old_computer_menu_starts_a_match_on_the_terms_that_it_shows(anna):
    menu = await anna.say("/computer")
    await anna.challenge("1000")
    await anna.tap(menu.buttons[0], menu)
    assert "1000" not in anna.table.text


@pytest.mark.parametrize("name", ["\u3164", "\u2800\u200b", "\u200d\ufe0f", "\u202e"])
async def test_a_name_that_shows_nothing_gets_a_placeholder(club, bruno, name):
    card = await bruno.say(f"/start {await club.person(name).challenge()}")
    assert "No name challenges you" in card.text


async def test_quick_taps_in_the_editor_undo_nothing(club, anna, bruno):
    card = await bruno.say(f"/start {await anna.challenge()}")
    await anna.tap("Regole…")
    for editor, button in [anna.find(label) for label in ("500", "L’asso", "Niente doppio")]:
        anna.phone.press(editor, button.data)
    await club.settle()
    assert all(words in card.text for words in ("to 500", "worth 11", "Double Pinnacolo: 300"))


async def test_blocking_an_opponent_takes_back_the_rematch_offered_to_them(finished, anna, bruno):
    await anna.tap("Rivincita")
    await anna.tap_further("Blocca Bruno")
    assert "withdrawn" in bruno.last.text


async def test_block_is_offered_after_a_first_match_and_not_after_every_one(club, anna, bruno):
    for first in (True, False):
        await club.begin(anna, bruno)
        await club.fast_forward(anna)
        assert ("Block Anna" in tables.labels(await bruno.unfold("resultmore"))) == first
