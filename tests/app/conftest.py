import aiohttp
import pytest

from tests.app.players import AppPlayer


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
async def in_app(club, session):
    """Turns the app on, and gives a person's way into it."""
    await club.open_app()
    return lambda person: AppPlayer(club, session, person)
