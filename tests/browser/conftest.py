import pytest

from tests.browser.app import SMALL_PHONE, App
from tests.support.web.browser import open_browser


@pytest.fixture
async def launch(club):
    """Opens the app for a person. A script's error or a breach of its policy fails the test."""
    apps = []

    async def launch(person, url=None, size=SMALL_PHONE, client=None, **options):
        """Without a `url`, as the button on their table does."""
        page = await browser.new_page(viewport=size, has_touch=True, **options)
        apps.append(app := App(page, person))
        await app.open(
            url or next(b.web_app for b in person.table.buttons if b.web_app), **client or {}
        )
        return app

    async with open_browser() as browser:
        yield launch
    assert [fault for app in apps for fault in app.faults] == []
