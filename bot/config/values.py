"""Each kind of setting, from the ways people write it to the one way the bot reads it.

A ValueError says what to write. It never quotes the value, which may be a secret.
"""

import math
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, available_timezones

from pydantic import SecretStr

_TOKEN = re.compile(r"(?:bot ?)?([0-9]+:[A-Za-z0-9_-]+)", re.IGNORECASE)
_PERSON = re.compile(r"([0-9]{1,19})|(?:@|(?:https?://)?t\.me/)?([a-z][a-z0-9_]{0,31})")
_DATABASE = re.compile(r"(sqlite3?|postgres(?:ql)?)(?:\+\w+)?://(.*)", re.IGNORECASE | re.DOTALL)
_POSTGRES = re.compile(r"([^@]*@)?(\[[^]]*\]|[^@:/?]*)(:[0-9]{1,5})?(/[^@?]*)?(\?[^@]*)?")
_HOST_AND_PATH = re.compile(r"([\w.-]+|\[[\w:]+\])(:[0-9]+)?(?a:/[\w~-][\w.~-]*)*/?")
LOOPBACK = ("127.0.0.1", "localhost")
_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")


def token(value: str | SecretStr) -> str:
    found = _TOKEN.fullmatch(value if isinstance(value, str) else value.get_secret_value())
    if not found:
        raise ValueError(
            "is not a bot token. Copy it again from @BotFather: digits, a colon, "
            "then about 35 letters and digits, with nothing around them"
        )
    return found[1]


def web_address(value: str) -> str:
    try:
        url = urlsplit(value)
        valid = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        valid = False
    if not valid or re.search(r"""[\s"'“”]""", value):
        raise ValueError("must be an address that starts with http:// or https://")
    return value


def app_address(value: str) -> str:
    """With a slash on its end. Plain http is for the playground."""
    url = urlsplit(web_address(value)) if re.match("(?i)https?://", value) else None
    if not url or (url.scheme == "http" and url.hostname not in LOOPBACK):
        raise ValueError("must start with https://, since Telegram opens no other address")
    if not _HOST_AND_PATH.fullmatch(value.partition("://")[2]):
        raise ValueError(
            "must be a host and perhaps a path of letters, digits and dashes, "
            "as in https://cards.example.org/table"
        )
    return f"{url.scheme}://{url.netloc.lower()}{url.path.removesuffix('/')}/"


def api_root(value: str) -> str:
    root = web_address(value).rstrip("/")
    if re.search(r"^/bot[0-9]+:", urlsplit(root).path) or re.search("[?#]", root):
        raise ValueError("must be the server's root alone, such as http://127.0.0.1:8081")
    # Libraries ask for the address with /bot on its end, so it is often copied that way.
    return root.removesuffix("/bot") if urlsplit(root).path.endswith("/bot") else root


def database_url(value: str) -> str:
    found = _DATABASE.fullmatch(value)
    if not found:
        raise ValueError("must start with sqlite:/// or postgresql://, as in sqlite:///games.db")
    if not value.isprintable():
        raise ValueError("holds a control character. Write the path with / instead of \\")
    scheme, rest = found.groups()
    if scheme.lower().startswith("postgres"):
        return _postgres_url(rest)
    if rest in ("", "/") or ":memory:" in rest or "mode=memory" in rest:
        raise ValueError(
            "is an in-memory database, which would lose every match at a restart. "
            "Name a file, as in sqlite:///games.db"
        )
    if not rest.startswith("/"):
        raise ValueError("needs three slashes before a relative path, four before an absolute one")
    if "?" in rest:
        raise ValueError("takes no options for SQLite. Remove the ? and what follows it")
    try:
        return f"sqlite:///{Path(rest[1:]).expanduser()}"
    except RuntimeError:
        raise ValueError("has a ~ that names no home folder. Write the full path") from None


def _postgres_url(rest: str) -> str:
    # A stray @ would turn part of the password into a host name, which errors then quote.
    if not _POSTGRES.fullmatch(rest) or re.search(r"\?\w+=.*@", rest):
        raise ValueError(
            "must be like postgresql://user:password@host:5432/name, with one host. "
            "In a password or an option, write @ as %40"
        )
    return f"postgresql://{rest}"


def amount(value: str | float) -> float:
    if isinstance(value, str):
        if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", value):
            raise ValueError("could be thousands or decimals. Write it like 1500, or like 1.5")
        value = value.replace(",", ".")
    try:
        number = float(value)
    except ValueError:
        number = math.nan
    if not 0 <= number < math.inf:
        raise ValueError("must be a number with no unit, 0 or more, such as 30 or 0.5")
    return number


def port(value: str | int) -> int:
    if not re.fullmatch("[0-9]{1,5}", str(value)) or int(value) > 65535:
        raise ValueError("must be a whole number up to 65535")
    return int(value)


def switch(value: str | bool) -> bool:
    word = str(value).lower()
    if word in ("true", "yes", "on", "1"):
        return True
    if word in ("false", "no", "off", "0"):
        return False
    raise ValueError("must be true or false")


def folder_or_switch(value: str | Path | bool) -> Path | bool:
    with suppress(ValueError):
        return switch(str(value))
    if str(value).lower() in ("none", "never", "disabled"):
        return False
    if not str(value).isprintable():
        raise ValueError("holds a control character. Write the path with / instead of \\")
    try:
        return Path(str(value)).expanduser()
    except RuntimeError:
        raise ValueError("has a ~ that names no home folder. Write the full path") from None


def log_level(value: str) -> str:
    level = "WARNING" if value.upper() == "WARN" else value.upper()
    if level not in _LEVELS:
        raise ValueError(f"must be one of {', '.join(_LEVELS)}")
    return level


def zone(value: str) -> ZoneInfo:
    names = {name.lower(): name for name in available_timezones()}
    if (name := names.get(value.removeprefix(":").lower())) is None:
        raise ValueError("must name a time zone, such as Europe/Rome or UTC")
    return ZoneInfo(name)


def people(value: str | Iterable[str | int]) -> frozenset[str]:
    """User ids as digits, and usernames in lower case without their @."""
    words = re.findall(r"[^\s,;]+", value) if isinstance(value, str) else list(map(str, value))
    if value and not words:
        raise ValueError("lists nobody. Add user ids or @usernames, or leave it empty for anyone")
    listed = set()
    for number, word in enumerate(words, 1):
        found = _PERSON.fullmatch(word.lower())
        if not found:
            raise ValueError(
                f"must list user ids or @usernames, as in 123456789, @anna_rossi: "
                f"item {number} is neither"
            )
        listed.add(found[2] or str(int(found[1])))
    return frozenset(listed)


def user_ids(value: str | Iterable[str | int]) -> frozenset[int]:
    words = re.findall(r"[^\s,;]+", value) if isinstance(value, str) else list(map(str, value))
    if (value and not words) or not all(re.fullmatch("[1-9][0-9]{0,17}", word) for word in words):
        raise ValueError(
            "must list user ids, as in 123456789, since a username can change hands. "
            "Leave it empty and send /admin to the bot, which answers with yours"
        )
    return frozenset(map(int, words))
