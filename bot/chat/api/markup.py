"""Keyboards in Telegram's terms."""

from typing import Any

from telegram import (
    InlineKeyboardMarkup,
    KeyboardButton,
    KeyboardButtonRequestUsers,
    LinkPreviewOptions,
    ReplyKeyboardMarkup,
)

from bot.screens.callback_data import encode
from bot.screens.screen import Button, PickChat, Screen

NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


def plain_keyboard(screen: Screen) -> dict[str, Any] | None:
    rows = [[_button(button) for button in row] for row in screen.keyboard]
    return {"inline_keyboard": rows} if rows else None


def inline_keyboard(screen: Screen) -> InlineKeyboardMarkup | None:
    plain = plain_keyboard(screen)
    return InlineKeyboardMarkup.de_json(plain) if plain else None


def contact_picker(label: str) -> ReplyKeyboardMarkup:
    request = KeyboardButtonRequestUsers(1, user_is_bot=False, request_name=True)
    button = KeyboardButton(label, request_users=request)
    return ReplyKeyboardMarkup([[button]], resize_keyboard=True, one_time_keyboard=True)


def _button(button: Button) -> dict[str, Any]:
    label, action, style = button
    plain: dict[str, Any] = {"text": label, "style": style} if style else {"text": label}
    if isinstance(action, str):
        plain["url"] = action
    elif isinstance(action, PickChat):
        plain["switch_inline_query_chosen_chat"] = {"query": "", "allow_user_chats": True}
    else:
        plain["callback_data"] = encode(action)
    return plain
