"""Two new people, from the welcome to a rematch, with no command but Start."""

import pytest
from playwright.async_api import expect

from tests.browser import saved
from tests.browser.phones import Phone
from tests.support import tables
from tests.support.seeding import after_tricks

pytestmark = [pytest.mark.browser, pytest.mark.phones]


async def invite(host, guest):
    """By Telegram's share sheet. The guest follows the link, and so starts the bot."""
    await host.type("/start")
    app = await host.open_app()
    await app.do("challenge", "share")
    await host.screen.locator(".chooser .person").click()
    await guest.screen.get_by_role("tab", name=host.person.phone.name).click()
    await guest.screen.locator(".keyboard:visible button").first.click()
    await guest.screen.locator(".start").click()
    return app


async def play_the_deal(club, apps, in_the_chat=None):
    """Its first moves and its last tricks. test_whole_deals.py taps through the rest."""
    for app in apps:
        await app.shows("#table:not([hidden])")
    by_id = {app.person.phone.id: app for app in apps}

    async def move(mover):
        if mover in by_id:
            await by_id[mover].move(club.whim)
        else:
            await club.settle()
            assert await club.play(in_the_chat, taps=1)

    for _ in range(6):
        await move(saved.awaited(club))
    await club.fast_forward(apps[0].person, until=after_tricks(21))
    for app in apps:
        await expect(app.page.locator("#hand button")).to_have_count(3)
    while mover := saved.awaited(club):
        await move(mover)


async def review_from_history(club, app):
    """It ends on the result."""
    await app.panel("result")
    await app.do("home", "history")
    await app.tap("[data-past]")
    result = await app.panel("result")
    totals = [str(total) for total in saved.totals(club, app.person)]
    await expect(result.locator(".totals b")).to_have_text(totals)
    await app.do("replay")
    await app.tap('[data-action="mistake"][aria-disabled="false"]')
    await app.shows(".mistake")
    await app.do("close")


def commands(person):
    typed = [m.text for m in person.phone.messages if m.sender["id"] == person.phone.id]
    return [text.split()[0] for text in typed]


async def test_both_in_the_app(club, anna, bruno, playground):
    guest = Phone(playground, bruno)
    hers = await invite(Phone(playground, anna), guest)
    his = await guest.open_app(guest.app_button("Anna"))
    await his.do("accept")
    await play_the_deal(club, [hers, his])
    await his.panel("result")
    await his.do("home")

    await review_from_history(club, hers)
    await hers.do("rematch")
    await his.tap("[data-invitation]")
    await his.do("accept")
    await his.shows("#table:not([hidden]) #hand button")
    [(rematch,)] = club.sql("SELECT id FROM matches WHERE finished_at IS NULL")
    for app in (hers, his):
        await app.shows(f'#table[data-match="{rematch}"] #hand button')
    await club.settle()
    assert commands(anna) == commands(bruno) == ["/start"]
    assert anna.tables == bruno.tables == []


async def test_one_of_them_in_the_chat(club, anna, bruno, playground):
    guest = Phone(playground, bruno)
    app = await invite(Phone(playground, anna), guest)
    await guest.button("Accept").click()
    await play_the_deal(club, [app], in_the_chat=bruno)

    await review_from_history(club, app)
    await club.until(lambda: tables.is_result(bruno.last))
    await guest.button("Rematch").click()
    await expect(app.page.locator('[data-action="rematch"]')).to_contain_text("Accetta")
    await app.do("rematch")
    await app.shows("#hand button")
    await club.until(lambda: bruno.tables)
    assert commands(anna) == commands(bruno) == ["/start"]


@pytest.mark.parametrize("invited", [True, False])
async def test_the_lesson_leads_on_to_the_beginner(club, anna, bruno, launch, invited):
    await club.open_app()
    query = f"?invitation={await bruno.challenge()}" if invited else ""
    await anna.say("/start")
    app = await launch(anna, club.app_url + query, is_mobile=True, reduced_motion="reduce")
    await app.go_full_screen()
    await app.scale_text(200)
    await app.do("lesson")
    await app.turn("mine")
    await club.fast_forward(anna)
    assert await app.in_view(f'[data-action="{"accept" if invited else "beginner"}"]')
    await app.do("beginner")
    await app.shows('[data-action="hint"]:not([hidden])')
