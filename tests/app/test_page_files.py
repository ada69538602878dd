"""How the page is served, alone and beside a webhook."""

import gzip

from yarl import URL

from tests.app.players import ok
from tests.support.project import page_files


async def test_the_page_has_a_strict_policy_and_may_be_framed_by_telegram_alone(club, session):
    await club.open_app(pinnacolo_app_url="https://cards.example.org/table")
    async with session.get(club.app_url) as page:
        policy = dict(
            part.split(" ", 1) for part in page.headers["Content-Security-Policy"].split("; ")
        )
        assert "<html" in await page.text()
    assert policy["default-src"] == "'none'"
    assert policy["script-src"] == policy["style-src"] == "'self'"
    assert policy["connect-src"] == "'self' wss://cards.example.org"
    assert policy["frame-ancestors"] == "https://web.telegram.org"


async def test_a_file_is_sent_compressed_and_only_once(club, in_app, session):
    async with session.get(f"{club.app_url}main.js") as first:
        assert (first.content_type, first.headers["Content-Encoding"]) == (
            "text/javascript",
            "gzip",
        )
    known = {"If-None-Match": first.headers["ETag"]}
    async with session.get(f"{club.app_url}main.js", headers=known) as second:
        assert second.status == 304


async def test_only_the_pages_own_files_are_served(club, in_app, session):
    for path in ("static.py", "..%2Fstatic.py", "page/main.js"):
        async with session.get(URL(club.app_url + path, encoded=True)) as reply:
            assert reply.status == 404


async def test_the_address_works_without_its_last_slash(club, in_app, session):
    async with session.get(club.app_url.removesuffix("/") + "?match=a") as page:
        assert (page.status, str(page.url)) == (200, f"{club.app_url}?match=a")


async def test_one_server_has_the_webhook_the_health_check_and_the_app(
    club, in_app, session, anna, bruno
):
    root = URL(club.app_url).origin()
    hook = {"pinnacolo_webhook_url": str(root / "hook"), "pinnacolo_webhook_secret": "secret"}
    club.app_url = f"{root}/"
    await club.restart(pinnacolo_app_url=str(root), **hook)
    await club.begin(anna, bruno)
    assert len(ok(await in_app(anna).get("api/matches"))["matches"]) == 1
    for path in ("health", ""):
        async with session.get(root / path) as reply:
            assert reply.status == 200


def test_the_page_is_under_150_kb_compressed():
    files = page_files()
    assert "index.html" in [file.name for file in files]
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 150_000
