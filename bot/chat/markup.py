"""Keyboards in the library's terms."""

from telegram import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    KeyboardButton,
    KeyboardButtonRequestUsers,
    LinkPreviewOptions,
    ReplyKeyboardMarkup,
    SwitchInlineQueryChosenChat,
)

from bot.screens.callback_data import encode
from bot.screens.screen import Button, PickChat, Screen

NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


def inline_keyboard(screen: Screen) -> InlineKeyboardMarkup | None:
    rows = [[_button(button) for button in row] for row in screen.keyboard]
    return InlineKeyboardMarkup(rows) if rows else None


def contact_picker(label: str) -> ReplyKeyboardMarkup:
    request = KeyboardButtonRequestUsers(1, user_is_bot=False, request_name=True)
    button = KeyboardButton(label, request_users=request)
    return ReplyKeyboardMarkup([[button]], resize_keyboard=True, one_time_keyboard=True)


def _button(button: Button) -> InlineKeyboardButton:
    label, action, style = button
    if isinstance(action, str):
        return InlineKeyboardButton(label, url=action, style=style)
    if isinstance(action, PickChat):
        chats = SwitchInlineQueryChosenChat("", allow_user_chats=True)
        return InlineKeyboardButton(label, switch_inline_query_chosen_chat=chats, style=style)
    return InlineKeyboardButton(label, callback_data=encode(action), style=style)
