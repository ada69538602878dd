"""Taps, read straight from their JSON: the library's objects would cost a twentieth of a move."""

from typing import Any, NamedTuple

from telegram import User

from bot.chat.handlers.request import identity_of
from bot.storage.players import Identity


class Press(NamedTuple):
    """`message_id` is None outside the sender's private chat.

    `on_message` says whether that message really has a button with this `data`.
    """

    sender: Identity
    data: str
    message_id: int | None
    on_message: bool


def press_of(query: dict[str, Any]) -> Press:
    """Raises an error if the query is malformed."""
    sender, data = identity_of(User.de_json(query["from"])), query.get("data") or ""
    match query.get("message"):
        case {"chat": {"type": "private", "id": sender.id}, "message_id": int(number)} as message:
            return Press(sender, data, number, bool(_buttons_with(data, message)))
    return Press(sender, data, None, False)


def trimmed(update: dict[str, Any]) -> dict[str, Any]:
    """A tap comes with its whole table, which shows a hand and need not be stored."""
    match update:
        case {"callback_query": {"data": data, "message": dict(message)} as query}:
            kept = {key: message[key] for key in ("message_id", "date", "chat") if key in message}
            kept["reply_markup"] = {"inline_keyboard": [_buttons_with(data, message)[:1]]}
            return update | {"callback_query": {**query, "message": kept}}
    return update


def _buttons_with(data: object, message: object) -> list[dict[str, Any]]:
    match message:
        case {"reply_markup": {"inline_keyboard": list(rows)}}:
            buttons = (button for row in rows if isinstance(row, list) for button in row)
            return [b for b in buttons if isinstance(b, dict) and b.get("callback_data") == data]
    return []
