"""Reading updates straight from their JSON, which may have any shape."""

import json
from typing import Any, NamedTuple

from telegram import User

from bot.chat.handlers.request import identity_of
from bot.model.circles import Venue
from bot.model.people import Identity
from bot.storage.chat.inbox import Arrival

UPDATE_KINDS = [
    "message",
    "edited_message",
    "callback_query",
    "inline_query",
    "chosen_inline_result",
    "my_chat_member",
    "chat_member",
]
_KEPT_OF_TAPPED = ("message_id", "date", "chat", "message_thread_id", "is_topic_message")


class Envelope(NamedTuple):
    """The little that any update gives."""

    kind: str = "unknown"
    sender_id: int | None = None
    language_code: str | None = None
    query_id: str | None = None


class Tap(NamedTuple):
    """`message_id` is None outside the sender's private chat, or a group's `venue`.

    `on_message` says whether that message really has a button with this `data`, and `listed`
    whether it has others of the same kind.
    """

    sender: Identity
    data: str
    message_id: int | None
    on_message: bool
    venue: Venue | None = None
    group_title: str | None = None
    listed: bool = False


def arrival_of(update: Any) -> Arrival | None:
    """None for anything that is not an update."""
    match update:
        case {"update_id": int(update_id)} if abs(update_id) < 2**63:
            return Arrival(update_id, envelope_of(update).sender_id, json.dumps(_trimmed(update)))
    return None


def envelope_of(update: dict[str, Any]) -> Envelope:
    for kind, content in update.items():
        match content:
            case {"sender_chat": _}:  # Its `from` is made up.
                return Envelope(kind)
            case {"from": {"id": int(sender_id)} as sender} if abs(sender_id) < 2**63:
                query_id = content.get("id") if kind.endswith("_query") else None
                return Envelope(
                    kind, sender_id, _text(sender.get("language_code")), _text(query_id)
                )
    return Envelope(next((kind for kind in update if kind != "update_id"), "unknown"))


def envelope_in(body: str) -> Envelope:
    """For a stored update, which may have been damaged since."""
    try:
        return envelope_of(json.loads(body))
    except (ValueError, TypeError, AttributeError):
        return Envelope()


def tap_of(query: dict[str, Any]) -> Tap:
    """The library's objects would cost a twentieth of a move. Raises if it is malformed."""
    sender, data = identity_of(User.de_json(query["from"])), query.get("data") or ""
    message = query.get("message") or {}
    on_message = bool(_buttons_with(data, message))
    match message:
        case {"chat": {"type": "private", "id": sender.id}, "message_id": int(number)}:
            return Tap(sender, data, number, on_message, listed=bool(message.get("listed")))
        case {"chat": {"type": "group" | "supergroup"} as chat, "message_id": int(number)}:
            topic_id = message.get("message_thread_id") if message.get("is_topic_message") else None
            venue = Venue(chat["id"], topic_id, number)
            return Tap(sender, data, number, on_message, venue, chat.get("title"))
    return Tap(sender, data, None, False)


def _trimmed(update: dict[str, Any]) -> dict[str, Any]:
    """A tap comes with its whole table, which shows a hand and need not be stored."""
    match update:
        case {"callback_query": {"data": data, "message": dict(message)} as query}:
            kept = {key: message[key] for key in _KEPT_OF_TAPPED if key in message}
            kept["reply_markup"] = {"inline_keyboard": [_buttons_with(data, message)[:1]]}
            codes = [str(b.get("callback_data")).partition(":")[0] for b in _buttons(message)]
            kept["listed"] = codes.count(str(data).partition(":")[0]) > 1
            return update | {"callback_query": {**query, "message": kept}}
    return update


def _text(value: object) -> str | None:
    return value if isinstance(value, str) and value.isascii() else None


def _buttons_with(data: object, message: object) -> list[dict[str, Any]]:
    return [button for button in _buttons(message) if button.get("callback_data") == data]


def _buttons(message: object) -> list[dict[str, Any]]:
    match message:
        case {"reply_markup": {"inline_keyboard": list(rows)}}:
            buttons = (button for row in rows if isinstance(row, list) for button in row)
            return [button for button in buttons if isinstance(button, dict)]
    return []
