"""The fixtures that every test can use."""

import logging
import os
import secrets
import subprocess
from contextlib import nullcontext
from functools import partial
from random import Random

import pytest
import pytest_asyncio
from pytest_asyncio import is_async_test
from sqlalchemy import make_url

from bot.storage.core.database import Database
from bot.storage.core.migrate import migrate_postgres
from tests.support.chat.budget import cut_in
from tests.support.circle import Circle
from tests.support.clock import Clock
from tests.support.club import open_club
from tests.support.in_process import start_quickly
from tests.support.loop import StillLoop
from tests.support.spec import load_spec, violations
from tests.support.storage.databases import write_migrated
from tests.support.storage.postgres import counting_blocked, new_database
from tests.support.storage.turns import take_turns
from tests.support.web.browser import one_driver

_SETTINGS = ("TELEGRAM_", "DATABASE_URL", "PINNACOLO_", "PORT", "TZ")
_FOR_TESTS = ("PINNACOLO_REQUIRE_BROWSER", "PINNACOLO_REQUIRE_NODE", "PINNACOLO_COMMAND")
_WITH_OTHER_PROCESSES = ("browser", "process")
# A loop is shared only by tests whose factory is the same object.
_IN_REAL_TIME = partial(StillLoop, real_time=True)


def _has_other_processes(item):
    return any(map(item.get_closest_marker, _WITH_OTHER_PROCESSES))


def pytest_asyncio_loop_factories(item):
    return {"loop": _IN_REAL_TIME if _has_other_processes(item) else StillLoop}


@pytest.fixture(autouse=True)
def _in_its_tier(request, monkeypatch):
    """Time would jump while a test waited for a process, and `make test` would grow slow."""

    def refuse(*_, **__):
        pytest.fail(f"a test that starts a process needs a mark: {_WITH_OTHER_PROCESSES}")

    if not _has_other_processes(request.node):
        monkeypatch.setattr(subprocess.Popen, "__init__", refuse)


@pytest.fixture(autouse=True)
def _same_ids_each_run(request, monkeypatch):
    """Rows can come back in the order of their random ids, which then decides what goes first."""
    monkeypatch.setattr(secrets, "token_bytes", Random(request.node.name).randbytes)


@pytest.fixture(autouse=True)
def _same_order_each_run(request, monkeypatch):
    on_postgres = request.config.getoption("postgres") and not _has_other_processes(request.node)
    with counting_blocked() if on_postgres else nullcontext(lambda: 0) as count_blocked:
        take_turns(monkeypatch, count_blocked, request.config.getoption("interleave"))
        yield


@pytest.fixture(scope="session")
def _postgres_template():
    with new_database() as url:
        migrate_postgres(make_url(url))
        yield url


@pytest.fixture
def postgres(request):
    """With --postgres, the URL of a database with its tables and no rows."""
    if not request.config.getoption("postgres"):
        yield None
        return
    with new_database(like=request.getfixturevalue("_postgres_template")) as url:
        yield url


@pytest.fixture
async def database(tmp_path, postgres):
    if not postgres:
        write_migrated(tmp_path / "p.db")
    database = Database(postgres or f"sqlite:///{tmp_path}/p.db", Clock())
    yield database
    await database.close()


@pytest.fixture(autouse=True)
def _no_real_settings(monkeypatch):
    """A developer's own token or database must never reach a test."""
    for name in list(os.environ):
        if name.upper().startswith(_SETTINGS) and name not in _FOR_TESTS:
            monkeypatch.delenv(name)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def _one_driver():
    async with one_driver():
        yield


@pytest.fixture(autouse=True)
def _shared_driver(request):
    """Playwright's takes half a second to start, and can be kept only if the loop is."""
    one_loop = request.config.getini("asyncio_default_test_loop_scope") == "session"
    if one_loop and request.node.get_closest_marker("browser") and is_async_test(request.node):
        request.getfixturevalue("_one_driver")


@pytest.fixture(scope="session")
def spec():
    return load_spec()


@pytest.fixture
def club_settings():
    """For `open_club`. Overriding this saves a restart."""
    return {}


@pytest.fixture
async def club(tmp_path, postgres, club_settings, spec, caplog, request, monkeypatch):
    """A running bot. Labels and toasts must show well, and only a `troubled` test log an error."""
    start_quickly(monkeypatch)
    http = _has_other_processes(request.node) or bool(request.node.get_closest_marker("http"))
    page = bool(request.node.get_closest_marker("phones"))
    async with open_club(
        tmp_path, http=http, page=page, postgres=postgres, **club_settings
    ) as club:
        yield club
    assert not cut_in(club.telegram.calls)
    assert not [c for c in club.calls("answerCallbackQuery") if "<tg-time" in str(c.params)]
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
