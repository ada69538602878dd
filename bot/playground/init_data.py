"""The signed string that tells a Mini App's server who opened it."""

import hmac
import json
import secrets
from urllib.parse import quote, urlencode

from bot.playground.wire import Json


def init_data(token: str, user: Json, now: float) -> str:
    """Return what an app gets when this user opens it from an inline button."""
    written = json.dumps(user, ensure_ascii=False, separators=(",", ":"))
    fields = {
        "query_id": secrets.token_urlsafe(18),
        "user": written.replace("/", r"\/"),
        "auth_date": str(int(now)),
        # As long as Telegram's Ed25519 signature, which only Telegram can make.
        "signature": secrets.token_urlsafe(64),
    }
    return signed(token, fields)


def signed(token: str, fields: dict[str, str]) -> str:
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    lines = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    digest = hmac.digest(key, lines.encode(), "sha256")
    return urlencode({**fields, "hash": digest.hex()}, quote_via=quote)
