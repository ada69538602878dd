"""A challenge's few buttons, and its picture."""

import pytest

from bot.playground import Fault
from tests.support import tables

GAME = "Win tricks and show combinations: most points wins."
ROUTES = {"Share the invitation", "From contacts", "In a chat", "In a group", "📱 Open the app"}
CHOICES = {"✓ One deal", "500", "1000", "1500", "Classic", "An ace is worth 15", "Withdraw"}


async def test_every_route_and_choice_is_within_two_taps_of_six_buttons(club, bruno):
    await club.open_app()
    rivals = [club.person(f"Rival{number}") for number in range(6)]
    for rival in (rivals[1], *rivals):
        await club.begin(bruno, rival)
        await rival.resign()
    card = await bruno.say("/challenge")
    first = card.buttons
    assert (len(first), first[0].text) == (6, "Challenge Rival1")
    within_reach = set(tables.labels(card))
    for opener in (button for button in first[1:] if button.data):
        await bruno.tap(opener, card)
        within_reach |= set(tables.labels(card))
        await bruno.tap(card.buttons[-1], card)
        assert card.buttons == first
    opponents = {f"Challenge {rival.phone.name}" for rival in rivals}
    assert within_reach >= ROUTES | CHOICES | opponents


async def test_wherever_a_newcomer_meets_the_game_it_is_told_in_a_sentence(club, bruno, carla):
    welcome, card = await bruno.say("/start"), await bruno.say("/challenge")
    [inline] = (await bruno.phone.ask_inline()).results
    in_group = await bruno.say_in(club.group(bruno, carla), "/challenge@pinnacolo_bot")
    for message in (welcome, card, await carla.open(card), inline.content, in_group):
        assert GAME in message.text
    assert GAME.replace(" ", "%20").replace(":", "%3A") in card.buttons[0].url


async def test_the_picture_is_uploaded_once_and_shrinks_when_the_card_closes(club, bruno, carla):
    await club.restart(pinnacolo_pictures=True)
    card = await bruno.say("/challenge")
    hers, poster = await carla.open(card), card.photo.content
    assert tables.LINK.search(card.text), "a forwarded message keeps only its text"
    assert (hers.photo.content, hers.buttons[0].text) == (poster, "Accept")
    await bruno.choose_length("500")
    for label in ("Rules…", "Classic", "Done", "Options"):
        await bruno.tap(label, card)
    assert (len(bruno.uploads()), len(carla.uploads())) == (1, 1)
    await bruno.tap("Withdraw", card)
    for message in (card, hers):
        assert ("withdrawn" in message.text, message.buttons) == (True, [])
        assert len(message.photo.content) < len(poster) / 4


async def test_rules_too_long_for_a_caption_take_the_cards_place(club, anna, bruno):
    await club.restart(pinnacolo_pictures=True)
    card = await bruno.open(await anna.say("/sfida"))
    await bruno.tap("Rules")
    assert ("Ace 15" in bruno.last.text, card in bruno.phone.messages) == (True, False)
    await bruno.tap("Back to the challenge")
    assert (bool(bruno.last.photo), bruno.last.buttons[0].text) == (True, "Accept")


async def test_a_card_closes_even_if_telegram_takes_no_more_pictures(club, anna, bruno):
    await club.restart(pinnacolo_pictures=True)
    card = await bruno.open(await anna.say("/sfida"))
    refused = Fault.refuse(400, "Bad Request: IMAGE_PROCESS_FAILED")
    pictured = ("sendPhoto", "editMessageMedia")
    club.telegram.fault = lambda method, _: refused if method in pictured else None
    for label in ("Opzioni", "Ritira"):
        await anna.tap(label)
    assert ("withdrawn" in bruno.last.text, card in bruno.phone.messages) == (True, False)
    assert tables.LINK.search((await anna.say("/sfida")).text)


@pytest.mark.parametrize("setting", ["Picture table", "Spoken cards"])
async def test_whoever_does_without_pictures_gets_text(club, anna, bruno, setting):
    await club.restart(pinnacolo_pictures=True)
    await bruno.switch(setting)
    card = await bruno.open(await anna.say("/sfida"))
    assert card.photo is None
    await bruno.tap("Accept")
    await anna.resign()
    assert (bruno.last.photo, bruno.last.text.splitlines()[-1]) == (None, "You won!")
