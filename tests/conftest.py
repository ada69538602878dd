import logging
import os
import time
from contextlib import nullcontext

import pytest

from bot.storage.database import Database
from bot.storage.migrate import migrate
from tests.support.budget import cut_in
from tests.support.circle import Circle
from tests.support.club import open_club
from tests.support.postgres import new_database
from tests.support.spec import load_spec, violations

_SETTINGS = ("TELEGRAM_", "DATABASE_URL", "PINNACOLO_", "PORT", "TZ")
_FOR_TESTS = ("PINNACOLO_REQUIRE_BROWSER", "PINNACOLO_REQUIRE_NODE", "PINNACOLO_COMMAND")


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="use the server of PGHOST and PGPORT")
    parser.addoption("--thorough", action="store_true", help="damage every column in every way")


def pytest_collection_modifyitems(config, items):
    """Leave out the tests that are only for the other database."""
    other = "sqlite" if config.getoption("postgres") else "postgres"
    config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker(other)])
    items[:] = [item for item in items if not item.get_closest_marker(other)]


@pytest.fixture
def postgres(request):
    """With --postgres, the URL of an empty database."""
    with new_database() if request.config.getoption("postgres") else nullcontext() as url:
        yield url


@pytest.fixture
async def database(tmp_path, postgres):
    database = Database(postgres or f"sqlite:///{tmp_path}/new/folder/p.db", time.time)
    await migrate(database)
    yield database
    await database.close()


@pytest.fixture(autouse=True)
def _no_real_settings(monkeypatch):
    """A developer's own token or database must never reach a test."""
    for name in list(os.environ):
        if name.upper().startswith(_SETTINGS) and name not in _FOR_TESTS:
            monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def spec():
    return load_spec()


@pytest.fixture
async def club(tmp_path, postgres, spec, caplog, request):
    """A running bot. No label may be cut and, unless the test is `troubled`, no error logged."""
    async with open_club(tmp_path, postgres=postgres) as club:
        yield club
    assert not cut_in(club.telegram.calls)
    if not request.node.get_closest_marker("troubled"):
        assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
        if spec:
            assert violations(spec, club.telegram.calls) == []


@pytest.fixture
def anna(club):
    return club.person("Anna", "it")


@pytest.fixture
def bruno(club):
    return club.person("Bruno", "en")


@pytest.fixture
def carla(club):
    return club.person("Carla", "en")


@pytest.fixture
async def circle(club):
    return await Circle.of(club)


@pytest.fixture
async def ugo(club):
    """Someone with a username, who has started the bot."""
    ugo = club.person("Ugo", username="Ugo_Neri")
    await ugo.say("/start")
    return ugo
