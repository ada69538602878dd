"""Screens as Bot API calls."""

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions
from telegram.constants import ParseMode

from bot.screens.screen import Button, Screen
from bot.screens.taps import encode

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


async def send(bot: Bot, chat_id: int, screen: Screen, *, alert: bool) -> int:
    """Returns the new message's id."""
    if screen.attachment:
        message = await bot.send_document(
            chat_id,
            screen.attachment.content,
            filename=screen.attachment.name,
            caption=str(screen.html),
            parse_mode=ParseMode.HTML,
            disable_notification=not alert,
        )
    else:
        message = await bot.send_message(
            chat_id,
            str(screen.html),
            parse_mode=ParseMode.HTML,
            reply_markup=_markup(screen),
            link_preview_options=_NO_PREVIEW,
            disable_notification=not alert,
        )
    return message.message_id


async def edit(bot: Bot, chat_id: int, message_id: int, screen: Screen) -> None:
    await bot.edit_message_text(
        str(screen.html),
        chat_id,
        message_id,
        parse_mode=ParseMode.HTML,
        reply_markup=_markup(screen),
        link_preview_options=_NO_PREVIEW,
    )


def _markup(screen: Screen) -> InlineKeyboardMarkup | None:
    rows = [[_button(button) for button in row] for row in screen.keyboard]
    return InlineKeyboardMarkup(rows) if rows else None


def _button(button: Button) -> InlineKeyboardButton:
    if isinstance(button.action, str):
        return InlineKeyboardButton(button.label, url=button.action, style=button.style)
    data = encode(button.action)
    return InlineKeyboardButton(button.label, callback_data=data, style=button.style)
