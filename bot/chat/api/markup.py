"""Keyboards in Telegram's terms."""

from typing import Any

from telegram import (
    InlineKeyboardMarkup,
    KeyboardButton,
    KeyboardButtonRequestUsers,
    LinkPreviewOptions,
    ReplyKeyboardMarkup,
    ReplyKeyboardRemove,
)

from bot.chat.screens.callback_data import encode
from bot.chat.screens.screen import Button, OpenApp, PickChat, Screen

NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


def plain_keyboard(screen: Screen) -> dict[str, Any] | None:
    rows = [[_button(button) for button in row] for row in screen.keyboard]
    return {"inline_keyboard": rows} if rows else None


def inline_keyboard(screen: Screen) -> InlineKeyboardMarkup | None:
    plain = plain_keyboard(screen)
    return InlineKeyboardMarkup.de_json(plain) if plain else None


def reply_markup(
    screen: Screen,
) -> InlineKeyboardMarkup | ReplyKeyboardMarkup | ReplyKeyboardRemove | None:
    """For a new message, which alone can open or close the contact picker."""
    if screen.closes_picker:
        return ReplyKeyboardRemove()
    if screen.picker is None:
        return inline_keyboard(screen)
    request = KeyboardButtonRequestUsers(1, user_is_bot=False, request_name=True)
    pick = KeyboardButton(screen.picker.pick, request_users=request)
    return ReplyKeyboardMarkup([[pick], [screen.picker.cancel]], resize_keyboard=True)


def _button(button: Button) -> dict[str, Any]:
    label, action, style = button
    plain: dict[str, Any] = {"text": label, "style": style} if style else {"text": label}
    if isinstance(action, str):
        plain["url"] = action
    elif isinstance(action, OpenApp):
        plain["web_app"] = {"url": action.url}
    elif isinstance(action, PickChat):
        plain["switch_inline_query_chosen_chat"] = {"query": action.query, "allow_user_chats": True}
    else:
        plain["callback_data"] = encode(action)
    return plain
