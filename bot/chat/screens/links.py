"""Addresses that Telegram opens itself."""

from urllib.parse import quote, urlencode


def start(bot_username: str, payload: str) -> str:
    return f"https://t.me/{bot_username}?start={payload}"


def share(link: str, text: str) -> str:
    return f"https://t.me/share/url?{urlencode({'url': link, 'text': text}, quote_via=quote)}"
