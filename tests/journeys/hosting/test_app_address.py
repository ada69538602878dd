"""The app comes, moves and goes, and the buttons already in the chats follow."""

import pytest

from bot.chat.api.errors import TokenRejectedError
from tests.support.ports import free_port


def app_buttons(person):
    return [b.web_app.partition("?")[0] for b in person.table.buttons if b.web_app]


async def serve_at(club, url, **more):
    await club.restart(pinnacolo_app_url=url, port=free_port(), **more)


@pytest.mark.parametrize("pictures", [False, True])
async def test_live_tables_follow_without_a_new_message(club, anna, bruno, pictures):
    await club.restart(pinnacolo_pictures=pictures)
    await club.begin(anna, bruno)
    received = anna.received + bruno.received
    for url in ("https://one.example/", "https://two.example/table/", None):
        await serve_at(club, url)
        assert app_buttons(anna) == app_buttons(bruno) == ([url] if url else [])
    assert anna.received + bruno.received == received
    assert await club.play(anna, bruno, taps=2) == 2


async def test_an_open_invitation_follows_for_both_sides(club, anna, bruno):
    await serve_at(club, "https://one.example/")
    code = await anna.challenge()
    cards = anna.last, await bruno.say(f"/start {code}")
    await serve_at(club, "https://two.example/")
    opened = [button.web_app for card in cards for button in card.buttons if button.web_app]
    assert opened == [f"https://two.example/?invitation={code}"] * 2


async def test_a_restart_at_the_same_address_edits_nothing(club, anna, bruno):
    await serve_at(club, "https://one.example/")
    await club.begin(anna, bruno)
    since = len(club.telegram.calls)
    await club.restart()
    assert not club.calls(since=since, to=anna)


async def test_a_groups_match_loses_its_watch_button(club, anna, bruno):
    await serve_at(club, "https://one.example/")
    group = club.group(anna, bruno)
    await anna.say("/start")
    card = await anna.say_in(group, "/challenge@pinnacolo_bot")
    await bruno.open(card)
    await bruno.tap("Accept")
    assert len(card.buttons) == 1
    await serve_at(club, None)
    await club.delivered()
    assert card.buttons == []


@pytest.mark.http
async def test_in_the_test_environment_the_app_may_be_plain_http(club, anna, bruno):
    await club.stop()
    club.telegram.test_environment = True
    with pytest.raises(TokenRejectedError):
        await club.start()
    club.bot = None
    await serve_at(club, "http://192.168.1.20:8080", telegram_test_environment=True)
    await club.begin(anna, bruno)
    assert app_buttons(anna) == ["http://192.168.1.20:8080/"]
