import logging
import os

import pytest

from tests.support.club import open_club
from tests.support.spec import load_spec, violations

_SETTINGS = ("TELEGRAM_", "DATABASE_URL", "PINNACOLO_", "PORT")
_FOR_TESTS = ("PINNACOLO_REQUIRE_BROWSER", "PINNACOLO_COMMAND")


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
async def club(tmp_path, spec, caplog, request):
    """A running bot. Unless a test is marked `troubled`, it may log no error."""
    async with open_club(tmp_path) as club:
        yield club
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
