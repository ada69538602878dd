"""Telegram's web clients show the app in a frame, which a proxy's own headers can forbid."""

import re
from collections.abc import Iterator

from bot.findings import Finding, Verdict
from bot.web.static import TELEGRAM_WEB

_ANCESTORS = re.compile(r"(?:^|[;,])\s*frame-ancestors\b([^;,]*)")
_SOURCE = re.compile(r"(?:https?://)?([^:/]+)(?::443|:\*)?/?")


def check_framing(headers: dict[str, str]) -> Iterator[Finding]:
    policies = headers.get("content-security-policy", "").lower()
    lists = [sources.split() for sources in _ANCESTORS.findall(policies)]
    # A browser enforces every policy, and falls back on X-Frame-Options only if none has a list.
    if not all(_admits(sources, site) for sources in lists for site in TELEGRAM_WEB):
        yield _forbidden("Content-Security-Policy")
    elif "x-frame-options" in headers and not lists:
        yield _forbidden("X-Frame-Options")
    elif "x-frame-options" in headers:
        yield Finding(
            Verdict.NOTE,
            "The proxy adds X-Frame-Options. The app's own policy overrides it, except in old "
            "browsers, so it is best left off this path.",
        )


def _admits(sources: list[str], site: str) -> bool:
    hosts = {named[1] for source in sources if (named := _SOURCE.fullmatch(source))}
    wanted = {"*", "*.telegram.org", site.removeprefix("https://")}
    return bool(hosts & wanted or {"http:", "https:"} & set(sources))


def _forbidden(header: str) -> Finding:
    return Finding(
        Verdict.FIX,
        f"The {header} header forbids Telegram Web to frame the app, so it will be blank "
        "there. Have the proxy leave the bot's own headers as they are on this path.",
    )
