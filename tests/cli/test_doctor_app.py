"""The doctor's check of the app's address, on the real bot behind a proxy."""

import re

import pytest
import trustme
from aiohttp import web

from bot.cli.app_checkup import check_app
from bot.config import Settings
from tests.support.command import finish, running
from tests.support.ports import free_port
from tests.support.web.reverse_proxy import reverse_proxy


@pytest.fixture
def authority(tmp_path, monkeypatch):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    return authority


@pytest.fixture
async def proxy(club, authority):
    async with reverse_proxy(free_port(), authority.issue_cert("127.0.0.1")) as proxy:
        url = f"https://127.0.0.1:{proxy.port}/table/"
        await club.restart(pinnacolo_app_url=url, port=proxy.target, pinnacolo_listen="127.0.0.1")
        yield proxy


@pytest.fixture
def check(club):
    club.clock.real = True  # The doctor signs with today's date.

    async def check(**changes):
        """The one finding, as a line of the report."""
        settings = {name.lower(): value for name, value in club.environment.items()}
        [(verdict, text)] = await check_app(Settings(**{"port": free_port()} | settings | changes))
        return f"{verdict} {text}"

    return check


@pytest.mark.process
async def test_a_sound_address_passes_and_nothing_is_changed_or_given_away(club, proxy, tmp_path):
    players = club.count("players")
    async with running(tmp_path, "doctor", **club.environment, PINNACOLO_LOG_LEVEL="DEBUG") as run:
        status, output = await finish(run)
    assert status == 0, output
    assert f"App\n  ok   https://127.0.0.1:{proxy.port}/table/ serves this bot's app" in output
    [signed] = [r.headers["Authorization"] for r in proxy.seen if "Authorization" in r.headers]
    assert re.search(r"hash=(\w+)", signed)[1] not in output
    assert not any(request.query_string for request in proxy.seen)
    assert club.count("players") == players


async def test_each_mistake_in_the_proxy_is_named(proxy, check):
    def scripts_from_disk(request):
        return web.Response(status=404) if request.path.endswith(".js") else None

    policy = "Content-Security-Policy"
    mistakes = [
        ({"strips": "/table"}, "FIX The proxy strips /table/"),
        ({"passes": ("Upgrade",)}, "FIX The proxy drops the Authorization header"),
        ({"passes": ("Authorization",)}, "FIX WebSockets do not get through"),
        ({"target": free_port()}, "FIX The bot is serving .* the proxy cannot reach it"),
        ({"intercept": scripts_from_disk}, "FIX The app's routes answer, but its page"),
        ({"adds": {policy: "img-src *; frame-ancestors 'self'"}}, f"FIX The {policy} header"),
        ({"adds": {policy: "frame-ancestors web.telegram.org"}}, f"FIX The {policy} header"),
        ({"adds": {policy: "frame-ancestors https://*.telegram.org"}}, "ok"),
        ({"adds": {"X-Frame-Options": "DENY"}, "hides": policy}, "FIX The X-Frame-Options header"),
        ({"adds": {"X-Frame-Options": "DENY"}}, "note The proxy adds X-Frame-Options"),
    ]
    sound = vars(proxy).copy()
    for mistake, advice in mistakes:
        vars(proxy).update(sound | mistake)
        assert re.match(advice, await check()), mistake


@pytest.mark.parametrize("status", [200, 401, 404])
async def test_some_other_site_is_sent_nothing_signed(proxy, check, status):
    proxy.intercept = lambda _: web.Response(status=status, text="<h1>Welcome</h1>")
    assert re.match(f"FIX Something other than the app .*status {status}", await check())
    assert not any("Authorization" in request.headers for request in proxy.seen)


@pytest.mark.parametrize("header", ["Host", "Authorization", "Upgrade"])
async def test_a_redirect_is_named_and_never_followed(proxy, check, authority, header):
    async with reverse_proxy(proxy.target, authority.issue_cert("127.0.0.1")) as elsewhere:
        moved = {"Location": f"https://127.0.0.1:{elsewhere.port}/login?key=hunter2"}
        proxy.intercept = lambda request: (
            web.Response(status=307, headers=moved) if header in request.headers else None
        )
        said = await check()
    assert said.startswith(
        f"FIX The address redirects to https://127.0.0.1:{elsewhere.port}/login,"
    )
    assert not elsewhere.seen


async def test_another_bots_app_is_told_from_a_dropped_header(proxy, check):
    assert "another bot's token" in (said := await check(telegram_bot_token="1:other"))
    assert "Authorization" not in said


async def test_a_bot_that_is_not_running_is_no_fault_of_the_address(club, proxy, check):
    await club.stop()
    waiting = f"note Nothing is listening on port {proxy.target} yet"
    assert (await check()).startswith(waiting)
    assert (await check(pinnacolo_app_url=f"http://127.0.0.1:{proxy.target}")).startswith(waiting)


async def test_a_bot_that_runs_with_an_older_address_needs_a_restart(proxy, check):
    said = await check(pinnacolo_app_url=f"https://127.0.0.1:{proxy.port}/new")
    assert re.match("FIX .* has no app at /new/.*restart", said)


async def test_an_address_that_nothing_answers(check):
    said = await check(pinnacolo_app_url=f"https://127.0.0.1:{free_port()}")
    assert re.match("FIX No answer .*Connection refused", said)


async def test_a_port_written_into_the_listening_address(check):
    url = f"https://127.0.0.1:{free_port()}"
    said = await check(pinnacolo_app_url=url, pinnacolo_listen="127.0.0.1:8080")
    assert said.startswith("FIX PINNACOLO_LISTEN must be an address alone")


async def test_a_certificate_that_a_phone_would_refuse(check, authority):
    for certificate, cause in [
        (authority.issue_cert("example.org"), "mismatch"),
        (trustme.CA().issue_cert("127.0.0.1"), "issuer"),
    ]:
        async with reverse_proxy(free_port(), certificate) as proxy:
            said = await check(pinnacolo_app_url=f"https://127.0.0.1:{proxy.port}")
        assert re.match(f"FIX .*bad certificate .*{cause}", said)


async def test_plain_http_is_only_for_the_playground(club, check):
    await club.open_app()
    assert (await check()).startswith("ok")
    # Only the name is read: this check never calls the Bot API.
    real = Settings().telegram_api_url
    assert (await check(telegram_api_url=real)).startswith("FIX Telegram needs a public https")
