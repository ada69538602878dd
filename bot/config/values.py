"""Each kind of setting, from the ways people write it to the one way the bot reads it.

A ValueError says what to write. It never quotes the value, which may be a secret.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, available_timezones

from pydantic import ValidationInfo

_TOKEN = re.compile(r"(?:bot ?)?([0-9]+:[A-Za-z0-9_-]+)", re.IGNORECASE)
_PERSON = re.compile(r"([0-9]{1,19})|(?:@|(?:https?://)?t\.me/)?([a-z][a-z0-9_]{0,31})")
_DATABASE = re.compile(r"(sqlite3?|postgres(?:ql)?)(?:\+\w+)?://(.*)", re.IGNORECASE | re.DOTALL)
_POSTGRES = re.compile(r"([^@]*@)?(\[[^]]*\]|[^@:/?]*)(:[0-9]{1,5})?(/[^@?]*)?(\?[^@]*)?")
_HOST_AND_PATH = re.compile(r"([\w.-]+|\[[\w:]+\])(:[0-9]+)?(?a:/[\w~-][\w.~-]*)*/?")
LOOPBACK = ("127.0.0.1", "localhost")
_SWITCH = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0", "none", "never", "disabled"), False),
}


def token(value: str) -> str:
    if not (found := _TOKEN.fullmatch(value)):
        raise ValueError("is not a bot token, like 123456:AbC-d. Copy it again from @BotFather")
    return found[1]


def web_address(value: str) -> str:
    with suppress(ValueError):
        url = urlsplit(value)
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and " " not in value:
            return value
    raise ValueError("must be an address that starts with http:// or https://")


def app_address(value: str, others: ValidationInfo) -> str:
    """With a slash on its end. Plain http is for the playground and Telegram's test environment."""
    url = urlsplit(web_address(value)) if re.match("(?i)https?://", value) else None
    testing = others.data.get("telegram_test_environment")
    if not url or (url.scheme == "http" and url.hostname not in LOOPBACK and not testing):
        raise ValueError("must start with https://, since Telegram opens no other address")
    if not _HOST_AND_PATH.fullmatch(value.partition("://")[2]):
        raise ValueError("must be a host and perhaps a path of letters, digits and dashes")
    return f"{url.scheme}://{url.netloc.lower()}{url.path.removesuffix('/')}/"


def api_root(value: str) -> str:
    root = web_address(value).rstrip("/")
    if re.search(r"^/bot[0-9]+:", urlsplit(root).path) or re.search("[?#]", root):
        raise ValueError("must be the server's root alone, such as http://127.0.0.1:8081")
    # Libraries ask for the address with /bot on its end, so it is often copied that way.
    return root.removesuffix("/bot") if urlsplit(root).path.endswith("/bot") else root


def database_url(value: str) -> str:
    if not (found := _DATABASE.fullmatch(value)):
        raise ValueError("must start with sqlite:/// or postgresql://, as in sqlite:///games.db")
    scheme, rest = found.groups()
    if scheme.lower().startswith("postgres"):
        # A stray @ would turn part of the password into a host name, which errors then quote.
        if not _POSTGRES.fullmatch(rest) or re.search(r"\?\w+=.*@", rest):
            raise ValueError(
                "must be like postgresql://user:password@host:5432/name, with one host. "
                "In a password or an option, write @ as %40"
            )
        return f"postgresql://{rest}"
    if rest in ("", "/") or ":memory:" in rest or "mode=memory" in rest:
        raise ValueError("is an in-memory database, which a restart would lose. Name a file")
    if not rest.startswith("/"):
        raise ValueError("needs three slashes before a relative path, four before an absolute one")
    if "?" in rest:
        raise ValueError("takes no options for SQLite. Remove the ? and what follows it")
    return f"sqlite:///{_path(rest[1:])}"


def folder_or_switch(value: str) -> Path | bool:
    return _SWITCH[value.lower()] if value.lower() in _SWITCH else _path(value)


def _path(value: str) -> Path:
    if value.startswith(("$", "%")) or "/$" in value:
        raise ValueError("has a variable that was not filled in. Write the full path")
    try:
        return Path(value).expanduser()
    except RuntimeError:
        raise ValueError("has a ~ that names no home folder. Write the full path") from None


def number(value: str | float) -> str:
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", str(value)):
        raise ValueError("could be thousands or decimals. Write it like 1500, or like 1.5")
    return str(value).replace(",", ".")


def zone(value: str) -> ZoneInfo:
    names = {name.lower(): name for name in available_timezones()}
    if (name := names.get(value.removeprefix(":").lower())) is None:
        raise ValueError("must name a time zone, such as Europe/Rome or UTC")
    return ZoneInfo(name)


def people(value: str | Iterable[str | int]) -> frozenset[str]:
    """User ids as digits, and usernames in lower case without their @."""
    found = [_PERSON.fullmatch(word.lower()) for word in _words(value)]
    if value and not found:
        raise ValueError("lists nobody. Add user ids or @usernames, or leave it empty for anyone")
    if None in found:
        raise ValueError(f"must list ids or @usernames: item {found.index(None) + 1} is neither")
    return frozenset(person[2] or str(int(person[1])) for person in found if person)


def user_ids(value: str | Iterable[str | int]) -> list[str]:
    words = _words(value)
    if (value and not words) or not all(re.fullmatch("[1-9][0-9]{0,17}", word) for word in words):
        raise ValueError("must list user ids. To learn yours, leave it empty and send /admin")
    return words


def _words(value: str | Iterable[str | int]) -> list[str]:
    return re.findall(r"[^\s,;]+", value) if isinstance(value, str) else list(map(str, value))
