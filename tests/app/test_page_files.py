"""How the page is served, alone and beside a webhook."""

import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from yarl import URL

from tests.app.players import ok
from tests.support.project import PAGE, page_files


async def test_the_page_has_a_strict_policy_and_may_be_framed_by_telegram_alone(club, session):
    await club.open_app(pinnacolo_app_url="https://cards.example.org/table")
    async with session.get(club.app_url) as page:
        policy = dict(
            part.split(" ", 1) for part in page.headers["Content-Security-Policy"].split("; ")
        )
        html = await page.text()
    assert policy["default-src"] == "'none'"
    for tag in ("script", "style"):
        [inline] = re.findall(f"<{tag}>(.*?)</{tag}>", html, re.DOTALL)
        digest = b64encode(sha256(inline.encode()).digest()).decode()
        assert policy[f"{tag}-src"] == f"'self' 'sha256-{digest}'"
    assert policy["connect-src"] == "'self' wss://cards.example.org"
    assert policy["frame-ancestors"] == "https://web.telegram.org https://webk.telegram.org"


async def test_the_page_is_checked_at_each_launch_and_its_files_are_kept_for_good(
    club, in_app, session
):
    async with session.get(club.app_url) as page:
        assert "no-cache" in page.headers["Cache-Control"]
        names = page_files(await page.text())
    async with session.get(club.app_url, headers={"If-None-Match": page.headers["ETag"]}) as again:
        assert again.status == 304
    for name in names:
        async with session.get(club.app_url + name) as file:
            assert "immutable" in file.headers["Cache-Control"]


async def test_a_file_that_changes_changes_its_name(club, in_app, session):
    async def served():
        async with session.get(club.app_url) as page:
            return page.headers["ETag"], *page_files(await page.text())

    before = await served()
    await club.restart()
    assert await served() == before
    club.telegram.main_app = club.app_url  # The script says whether there is one.
    await club.restart()
    assert not set(await served()) & set(before)
    async with session.get(club.app_url + before[1]) as old:
        assert old.status == 404


async def test_only_the_pages_own_files_are_served(club, in_app, session):
    for path in ("static.py", "..%2Fstatic.py", "page/main.js", "built/main.js"):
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


async def test_all_that_is_served_is_under_150_kb_compressed(club, in_app, session):
    async with session.get(club.app_url) as page:
        names = page_files(await page.text())
    assert any(name.endswith(".js") for name in names)
    sent = 0
    for name in ("", *names):
        async with session.get(club.app_url + name) as file:
            assert (file.status, file.headers["Content-Encoding"]) == (200, "gzip")
            sent += file.content_length
    assert sent < 150_000


def test_the_bundle_was_built_from_the_sources_as_they_are():
    """The digest is that of .ci/node/build-page.js."""
    sources = [file for file in PAGE.rglob("*") if file.suffix in (".js", ".css", ".svg")]
    cards = sorted((PAGE.parents[1] / "pictures" / "drawings").iterdir())
    files = [*sorted(sources, key=Path.as_posix), *cards]
    digest = sha256(b"".join(file.read_bytes() for file in files))
    built_from = (PAGE.with_name("built") / "sources.sha256").read_text().strip()
    assert built_from == digest.hexdigest(), "run `make page`"
