import aiohttp
import pytest

from bot.web import live
from tests.app.players import AppPlayer


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
async def in_app(club, session, monkeypatch):
    """Turns the app on, and gives a person's way into it."""
    monkeypatch.setattr(live, "RELOAD_SECONDS", 0)
    # So that a view which arrives was signalled, and not merely read again.
    monkeypatch.setattr(live, "QUIET_SECONDS", 600)
    await club.open_app()
    return lambda person: AppPlayer(club, session, person)
