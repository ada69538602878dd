import pytest

from tests.app.players import app_link
from tests.browser.app import SMALL_PHONE, App
from tests.support.web.browser import open_browser, open_page


@pytest.fixture
async def launch(club):
    """Opens the app for a person. A script's error or a breach of its policy fails the test."""
    apps = []

    async def launch(person, url=None, size=SMALL_PHONE, client=None, **options):
        """Without a `url`, as the button on their table does."""
        page = await browser.new_page(viewport=size, has_touch=True, **options)
        apps.append(app := App(page, person))
        await app.open(url or app_link(person.table), **client or {})
        return app

    async with open_browser() as browser:
        yield launch
    assert [fault for app in apps for fault in app.faults] == []


@pytest.fixture
async def playground(club):
    """Its page, for a test marked `phones`."""
    await club.open_app()
    async with open_page(club.url, 1200, 920, has_touch=True, reduced_motion="reduce") as page:
        yield page
