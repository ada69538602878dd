"""The signed string that tells a Mini App's server who opened it."""

import hmac
import json
import secrets
from urllib.parse import quote, urlencode

from bot.playground.wire import Json


def init_data(token: str, user: Json, now: float, start_param: str | None = None) -> str:
    """Return what an app gets from a button, or with `start_param`, even empty, from a link."""
    written = json.dumps(user, ensure_ascii=False, separators=(",", ":"))
    fields = {
        **_origin(start_param),
        "user": written.replace("/", r"\/"),
        "auth_date": str(int(now)),
        # As long as Telegram's Ed25519 signature, which only Telegram can make.
        "signature": secrets.token_urlsafe(64),
    }
    return signed(token, fields)


def _origin(start_param: str | None) -> dict[str, str]:
    if start_param is None:
        return {"query_id": secrets.token_urlsafe(18)}
    chat = {"chat_type": "private", "chat_instance": str(secrets.randbits(62))}
    return chat | {"start_param": start_param} if start_param else chat


def signed(token: str, fields: dict[str, str]) -> str:
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    lines = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    digest = hmac.digest(key, lines.encode(), "sha256")
    return urlencode({**fields, "hash": digest.hex()}, quote_via=quote)
