"""Telegram's web clients show the app in a frame, which a proxy's own headers can forbid."""

import re
from collections.abc import Iterator

from bot.findings import Finding, Verdict

_ANCESTORS = re.compile(r"(?:^|[;,])\s*frame-ancestors\b([^;,]*)")
_ADMITS_TELEGRAM = re.compile(r"\*|https?:|(https?://)?(\*|(web|\*)\.telegram\.org)(:443|:\*)?/?")


def check_framing(headers: dict[str, str]) -> Iterator[Finding]:
    policies = headers.get("content-security-policy", "").lower()
    lists = [sources.split() for sources in _ANCESTORS.findall(policies)]
    # A browser enforces every policy, and falls back on X-Frame-Options only if none has a list.
    if not all(any(map(_ADMITS_TELEGRAM.fullmatch, sources)) for sources in lists):
        yield _forbidden("Content-Security-Policy")
    elif "x-frame-options" in headers and not lists:
        yield _forbidden("X-Frame-Options")
    elif "x-frame-options" in headers:
        yield Finding(
            Verdict.NOTE,
            "The proxy adds X-Frame-Options. The app's own policy overrides it, except in old "
            "browsers, so it is best left off this path.",
        )


def _forbidden(header: str) -> Finding:
    return Finding(
        Verdict.FIX,
        f"The {header} header forbids web.telegram.org to frame the app, so it will be blank in "
        "Telegram Web. Have the proxy leave the bot's own headers as they are on this path.",
    )
