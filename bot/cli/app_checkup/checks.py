"""From what the address answers to what the host should change."""

import re
from collections.abc import AsyncIterator
from http import HTTPStatus

from yarl import URL

from bot.cli.app_checkup.framing import check_framing
from bot.cli.app_checkup.probe import Answer, NoAnswerError, Probe, RedirectedError, probing
from bot.config import Settings, SettingsError
from bot.config.proxy import proxy_for
from bot.config.values import LOOPBACK
from bot.findings import Finding, Verdict

_NO_BACKEND = (HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.GATEWAY_TIMEOUT)
_PAGE_FILES = re.compile(r'href="([\w-]+\.js)"')


async def check_app(settings: Settings) -> list[Finding]:
    """Needs a token and an address in the settings."""
    assert settings.pinnacolo_app_url is not None
    url, token = URL(settings.pinnacolo_app_url), settings.token
    is_telegram = URL(settings.telegram_api_url).host == "api.telegram.org"
    if url.host in LOOPBACK and is_telegram and not settings.telegram_test_environment:
        return [
            _fix(
                "Telegram needs a public https address, not plain http or this computer's own. "
                "Put a proxy or a tunnel in front, and give its address in PINNACOLO_APP_URL."
            )
        ]
    try:
        proxy = None if url.host in LOOPBACK else proxy_for(str(url))
        own_url = _own_port(settings, url.path)
    except SettingsError as error:
        return [_fix(str(error))]
    findings: list[Finding] = []
    async with probing(url, token, proxy) as public, probing(own_url, token) as own:
        try:
            async for finding in _check_address(public, own):
                findings.append(finding)
        except RedirectedError as redirect:
            findings.append(_redirected(url, redirect.target))
        except NoAnswerError as error:
            direct = url.scheme == "http" and url.port == own.url.port
            findings.append(_not_running(own) if direct else _unreachable(error))
    return findings or [Finding(Verdict.OK, f"{url} serves this bot's app, and its live channel.")]


def _own_port(settings: Settings, path: str) -> URL:
    """Where the bot serves the app on this computer, with no proxy between."""
    listen = settings.pinnacolo_listen
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(listen, listen)
    try:
        return URL.build(scheme="http", host=host, port=settings.port, path=path)
    except ValueError:
        raise SettingsError(
            "PINNACOLO_LISTEN must be an address alone, such as 127.0.0.1. The port goes in PORT."
        ) from None


async def _check_address(public: Probe, own: Probe) -> AsyncIterator[Finding]:
    page = await public.get("")
    # Nothing signed goes out until it is known to be the app that answers.
    if not (unsigned := await public.get("api/matches")).asks_for_init_data:
        yield await _why_not_the_app(public, own, unsigned)
        return
    files = [await public.get(name) for name in _PAGE_FILES.findall(page.text)]
    if not files or any(answer.status != HTTPStatus.OK for answer in (page, *files)):
        yield _fix(
            "The app's routes answer, but its page or its script does not. Have the proxy pass "
            f"on everything under {public.url.path}, ahead of any rule for static files."
        )
    for finding in check_framing(page.headers):
        yield finding
    matches, live = await public.get("api/matches", signed=True), await public.live_refusal()
    if matches.asks_for_init_data:
        yield _not_believed(matches, live)
    elif matches.fields != {"matches": []}:
        yield _fix(f"The app answers {matches.status} for a list of matches. See the bot's log.")
    if live is None:
        yield _fix(
            "WebSockets do not get through, so moves will show late, on a table that says it is "
            "offline. Have the proxy use HTTP/1.1, and pass on the Upgrade and Connection headers."
        )


async def _why_not_the_app(public: Probe, own: Probe, answer: Answer) -> Finding:
    if public.url.path != "/" and "intake" in (await public.get("health")).fields:
        return _fix(
            f"The proxy strips {public.url.path} from the path, and must keep it. In nginx, end "
            "proxy_pass at the port, with no slash; in Caddy, use handle and not handle_path."
        )
    local = await _ask(own)
    if local and not local.asks_for_init_data:
        return _fix(
            f"Port {own.url.port} answers, but has no app at {own.url.path}. If that is the bot, "
            "restart it, since it reads PINNACOLO_APP_URL as it starts. If not, change PORT."
        )
    if answer.status not in _NO_BACKEND:
        return _fix(
            f"Something other than the app answers at {public.url} (status {answer.status}). Have "
            f"the proxy pass that path on to port {own.url.port}, with no login in front."
        )
    if local:
        return _fix(
            f"The bot is serving on port {own.url.port}, but the proxy cannot reach it (status "
            f"{answer.status}). Check the proxy's target against PORT and PINNACOLO_LISTEN."
        )
    return _not_running(own)


async def _ask(own: Probe) -> Answer | None:
    try:
        return await own.get("api/matches")
    except (NoAnswerError, RedirectedError):
        return None


def _not_believed(matches: Answer, live: dict[str, object] | None) -> Finding:
    dropped = "The proxy drops the Authorization header, and must pass it on."
    stranger = "The app there runs with another bot's token, or on a wrong clock."
    if live is None:
        return _fix(f"This bot's signature is refused, for one of two causes. {dropped} {stranger}")
    # The live channel takes the same initData in a message, which no proxy edits.
    if live.get("error") != matches.fields["error"]:
        return _fix(dropped)
    return _fix(f"{stranger} If the token has changed, restart the bot.")


def _not_running(own: Probe) -> Finding:
    return Finding(
        Verdict.NOTE,
        f"Nothing is listening on port {own.url.port} yet. Start the bot, or restart it, and run "
        "the doctor again to check the rest.",
    )


def _unreachable(error: NoAnswerError) -> Finding:
    return _fix(
        "No answer from the app's address. Check that its name leads here, and that the proxy or "
        f"tunnel is running, with a certificate for that name. Cause: {error}"
    )


def _redirected(url: URL, target: URL) -> Finding:
    if target.absolute and target.origin() != url.origin():
        return _fix(
            f"The address redirects to {target}, and Telegram lets an app work only on the host "
            "that it opened. Remove the redirect, or put the final address in PINNACOLO_APP_URL."
        )
    return _fix(
        f"The address redirects to {target}. Have the proxy pass on everything under {url.path} "
        "as it is, with no login in front."
    )


def _fix(text: str) -> Finding:
    return Finding(Verdict.FIX, text)
