import pytest

from tests.app.players import app_link
from tests.browser.app import SMALL_PHONE, App
from tests.browser.staged import Stage
from tests.support.web.browser import open_browser, open_page


@pytest.fixture
async def new_app(club):
    """A person's phone. A script's error or a breach of the page's policy fails the test."""
    apps = []

    async def new_app(person, size=SMALL_PHONE, **options):
        page = await browser.new_page(viewport=size, has_touch=True, **options)
        apps.append(app := App(page, person))
        return app

    async with open_browser() as browser:
        yield new_app
    assert [fault for app in apps for fault in app.faults] == []


@pytest.fixture
def launch(new_app):
    async def launch(person, url=None, client=None, **options):
        """Without a `url`, as the button on their table does."""
        app = await new_app(person, **options)
        await app.open(url or app_link(person.table), **client or {})
        return app

    return launch


@pytest.fixture
async def stage(club, anna, new_app):
    """Opens a table that shows whatever views it is given, under Telegram's bars."""
    await club.open_app()
    await anna.say("/start")

    async def stage(first, before=None, **options):
        app = await new_app(anna, **options)
        if before:
            await app.page.add_init_script(before)
        return await Stage(app).open(club.app_url, first)

    return stage


@pytest.fixture
async def playground(club):
    """Its page, for a test marked `phones`."""
    await club.open_app()
    async with open_page(club.url, 1200, 920, has_touch=True, reduced_motion="reduce") as page:
        yield page
