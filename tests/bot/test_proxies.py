"""The way to Telegram, through real proxies and real TLS on loopback."""

import os
import ssl
from types import SimpleNamespace

import certifi
import pytest
import trustme
from telegram.error import NetworkError, TimedOut
from yarl import URL

from bot.chat.api import transport
from bot.chat.api.errors import Remedy, remedy_for
from bot.chat.api.photos import fetch_photo
from bot.chat.api.transport import client
from bot.config import SettingsError
from bot.config.proxy import proxy_for
from bot.playground import Fault, Telegram, serve
from tests.playground.pictures import jpeg
from tests.support.club import settings_for
from tests.support.command import finish, running
from tests.support.ports import free_port
from tests.support.web.proxies import connect_proxy, listening, socks_proxy, tunnel

PROXIES = {"socks5": socks_proxy, "http": connect_proxy}


@pytest.fixture(autouse=True)
def _plain_environment(monkeypatch):
    for name in list(os.environ):
        if name.upper().endswith("_PROXY") or name.startswith("SSL_CERT_"):
            monkeypatch.delenv(name)


@pytest.fixture
async def site(tmp_path, monkeypatch):
    """The fake Telegram behind TLS, signed by the authority that SSL_CERT_FILE names."""
    authority, telegram, roots = trustme.CA(), Telegram(), str(tmp_path / "roots.pem")
    authority.cert_pem.write_to_path(roots)
    monkeypatch.setenv("SSL_CERT_FILE", roots)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("localhost").configure_cert(tls)
    async with (
        serve(telegram) as plain,
        listening(lambda *ends: tunnel(*ends, URL(plain).port), tls) as port,
    ):
        url = f"https://localhost:{port}"
        yield SimpleNamespace(url=url, plain=plain, telegram=telegram, roots=roots, tls=tls)


async def reaches(site, url=None):
    bot = client(settings_for(site.telegram.token, url or site.url))
    try:
        await bot.initialize()
    finally:
        await bot.request.shutdown()
    return bot.username == "pinnacolo_bot"


async def failure(site, url=None):
    """The words of an error that must be retried, and hold no secret."""
    with pytest.raises(NetworkError) as raised:
        await reaches(site, url)
    said = str(raised.value)
    assert remedy_for(raised.value) is Remedy.RETRY
    assert "hunter" not in said
    assert site.telegram.token.partition(":")[2] not in said
    return said


async def test_certifis_roots_are_trusted_unless_the_environment_names_others(site, monkeypatch):
    monkeypatch.setattr(certifi, "where", lambda: site.roots)
    monkeypatch.delenv("SSL_CERT_FILE")
    assert await reaches(site)
    monkeypatch.setenv("SSL_CERT_DIR", "nowhere")
    assert "bad certificate" in await failure(site)


async def test_an_authority_that_only_the_system_knows_is_trusted(site, monkeypatch):
    def load_default_certs(context, _purpose):
        context.load_verify_locations(site.roots)

    monkeypatch.delenv("SSL_CERT_FILE")
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", load_default_certs)
    assert await reaches(site)


async def test_a_certificate_for_another_name_is_refused(site):
    assert "mismatch" in await failure(site, site.url.replace("localhost", "127.0.0.1"))


@pytest.mark.parametrize(
    ("name", "value", "start", "login"),
    [
        ("HTTPS_PROXY", "socks5://{}", socks_proxy, None),
        ("https_proxy", "socks5h://{}/", socks_proxy, None),
        ("ALL_PROXY", "SOCKS5://me:p%40ss%2F@{}", socks_proxy, "me:p@ss/"),
        ("all_proxy", "http://{}", connect_proxy, None),
        ("HTTPS_PROXY", "{}", connect_proxy, None),
        ("HTTPS_PROXY", '"http://{}" ', connect_proxy, None),
        ("HTTPS_PROXY", "me:p@ss@{}", connect_proxy, "me:p@ss"),
        ("HTTPS_PROXY", "http://me:10€%23%2541@{}", connect_proxy, "me:10€#%41"),
    ],
)
async def test_calls_uploads_and_downloads_pass_the_proxy(
    site, monkeypatch, name, value, start, login
):
    anna = site.telegram.add_phone("Anna")
    anna.send("/start")
    async with start(login) as proxy:
        monkeypatch.setenv(name, value.format(proxy.address))
        async with client(settings_for(site.telegram.token, site.url)) as bot:
            await bot.send_document(anna.id, bytes(200_000), filename="a.bin")
            anna.set_photo(jpeg())
            assert await fetch_photo(bot, anna.id) == jpeg()
    assert anna.messages[-1].document
    # By name, and over one connection.
    assert proxy.asked == ["localhost"]


async def test_a_proxy_may_itself_be_behind_tls(site, monkeypatch):
    async with connect_proxy(tls=site.tls) as proxy:
        monkeypatch.setenv(
            "HTTPS_PROXY", f"https://{proxy.address.replace('127.0.0.1', 'localhost')}"
        )
        assert await reaches(site)
    assert proxy.asked


async def test_a_plain_address_passes_a_socks_proxy(site, monkeypatch):
    async with socks_proxy() as proxy:
        monkeypatch.setenv("HTTP_PROXY", f"socks5://{proxy.address}")
        assert await reaches(site, site.plain)
    assert proxy.asked


@pytest.mark.parametrize("scheme", PROXIES)
async def test_each_failure_names_its_cause_and_the_proxy(site, monkeypatch, scheme):
    async def said(address, password="hunter2"):
        monkeypatch.setenv("HTTPS_PROXY", f"{scheme}://me:{password}@{address}")
        words = await failure(site)
        assert f"{address} (HTTPS_PROXY)" in words
        return words.lower()

    async def babble(reader, writer):
        await reader.read(1000)
        writer.write(b"SSH-2.0-OpenSSH\r\n\r\n")

    assert "connection refused" in await said(f"127.0.0.1:{free_port()}")
    async with listening(babble) as port:
        assert {"socks5": "socks version", "http": "not http"}[scheme] in await said(
            f"127.0.0.1:{port}"
        )
    async with PROXIES[scheme]("me:hunter2") as proxy:
        assert "authentication" in await said(proxy.address, "hunter3")
        monkeypatch.delenv("SSL_CERT_FILE")
        assert "bad certificate (unable to get local issuer" in await said(proxy.address)
    async with listening(lambda reader, _: reader.read()) as port:
        assert "timed out" in await said(f"127.0.0.1:{port}")


async def test_a_proxys_403_is_not_taken_for_a_player_who_blocked_the_bot(site, monkeypatch):
    async with connect_proxy() as proxy:
        monkeypatch.setenv("HTTP_PROXY", proxy.address)
        said = await failure(site, site.plain)
    assert f"{proxy.address} (HTTP_PROXY): the proxy answered 403" in said


async def test_an_upload_is_given_longer_than_a_call(site):
    assert transport.Transport(site.url).read_timeout >= 3 * 8
    anna = site.telegram.add_phone("Anna")
    anna.send("/start")
    async with client(settings_for(site.telegram.token, site.url)) as bot:
        site.telegram.fault = lambda *_: Fault.hang(45)
        with pytest.raises(TimedOut):
            await bot.get_me()
        assert await bot.send_document(anna.id, b"a", filename="a.txt")


@pytest.mark.parametrize(
    ("no_proxy", "direct"),
    [
        *[(form, True) for form in ("*", "a, *", "example.org", ".example.org", "API.example.org")],
        *[(form, True) for form in ("api.example.org:443", "https://api.example.org")],
        *[(form, False) for form in ("", "ample.org", "localhost", "api.example.org:8443")],
    ],
)
def test_no_proxy(monkeypatch, no_proxy, direct):
    monkeypatch.setenv("ALL_PROXY", "socks5://127.0.0.1")
    monkeypatch.setenv("NO_PROXY", no_proxy)
    assert (proxy_for("https://api.example.org") is None) == direct


def test_the_nearest_setting_wins_and_the_others_are_not_read(monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", "ftp://x")
    for name, host in (("ALL_PROXY", "a"), ("HTTPS_PROXY", "b"), ("https_proxy", "[::1]")):
        monkeypatch.setenv(name, f"socks5://{host}")
        assert str(proxy_for("https://example.org")) == f"the proxy socks5://{host}:1080 ({name})"


@pytest.mark.parametrize(
    ("value", "advice"),
    [
        ("socks4://me:hunter2@host:1080", "socks5://"),
        ("http://me:hunter2@host:port", "65535"),
        ("host:99999", "65535"),
        ("host:0", "65535"),
        ("http://", "host"),
        ("host 3128", "host:3128"),
        ("http://hunter:2/x@host:3128", "%2F"),
        ("http://hunter:2#x@host:3128", "%23"),
        ("socks5://me:hunterè@host", "ASCII"),
        ("http://me:hunter2@host:3128/  # office", "comment"),
    ],
)
def test_a_proxy_that_can_never_work_is_refused_by_name(monkeypatch, value, advice):
    monkeypatch.setenv("HTTPS_PROXY", value)
    with pytest.raises(SettingsError, match=f"^HTTPS_PROXY .*{advice}") as refusal:
        proxy_for("https://example.org")
    assert "hunter" not in str(refusal.value)


@pytest.mark.process
@pytest.mark.parametrize(("command", "code", "mark"), [("run", 2, "Error:"), ("doctor", 1, "FIX ")])
async def test_the_commands_refuse_it(tmp_path, command, code, mark):
    settings = {"TELEGRAM_BOT_TOKEN": "1:a", "ALL_PROXY": "socks://me:hunter2@127.0.0.1:9"}
    async with running(tmp_path, command, **settings) as process:
        status, output = await finish(process)
    assert status == code
    assert output.count(f"{mark} ALL_PROXY must start with") == 1
    assert "hunter2" not in output
    assert "Traceback" not in output


@pytest.mark.process
async def test_doctor_says_which_proxy_is_in_use(site, tmp_path):
    settings = {"TELEGRAM_BOT_TOKEN": site.telegram.token, "TELEGRAM_API_URL": site.url}
    async with socks_proxy("me:hunter2") as proxy:
        settings["HTTPS_PROXY"] = f"socks5://me:hunter2@{proxy.address}"
        async with running(tmp_path, "doctor", **settings) as process:
            status, output = await finish(process)
    assert status == 0
    assert f"through the proxy socks5://{proxy.address} (HTTPS_PROXY)" in output
    assert "hunter2" not in output
