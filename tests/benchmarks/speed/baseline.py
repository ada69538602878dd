"""A stateless bot on stock python-telegram-bot: it answers a tap, and edits two messages.

Its messages have as many buttons as its argument says.
"""

import os
import sys

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.ext import Application, CallbackQueryHandler, MessageHandler, filters

BUTTONS_A_ROW = 3


async def greet(update, _):
    await update.message.reply_text("Ready")


async def tapped(update, context):
    """The data is two chats' ids, each with the id of its message."""
    query = update.callback_query
    await query.answer()
    numbers = list(map(int, query.data.split()))
    for chat_id, message_id in (numbers[:2], numbers[2:]):
        buttons = [
            InlineKeyboardButton(f"{n}♠", callback_data=query.data) for n in range(int(sys.argv[1]))
        ]
        rows = [buttons[n : n + BUTTONS_A_ROW] for n in range(0, len(buttons), BUTTONS_A_ROW)]
        await context.bot.edit_message_text(
            f"Tap {query.id}", chat_id, message_id, reply_markup=InlineKeyboardMarkup(rows)
        )


if __name__ == "__main__":
    builder = Application.builder().token(os.environ["TELEGRAM_BOT_TOKEN"])
    application = builder.base_url(f"{os.environ['TELEGRAM_API_URL']}/bot").build()
    application.add_handlers([MessageHandler(filters.TEXT, greet), CallbackQueryHandler(tapped)])
    application.run_polling()
