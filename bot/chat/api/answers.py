"""Answering taps and inline queries. These calls have no flood limit, and wait for nothing."""

import logging

from telegram import (
    Bot,
    InlineQueryResultArticle,
    InlineQueryResultsButton,
    InputTextMessageContent,
)
from telegram.constants import ParseMode
from telegram.error import TelegramError

from bot.chat.api.markup import NO_PREVIEW, inline_keyboard
from bot.chat.screens.screen import InlineOffer, Toast
from bot.model.links import WELCOME_PAYLOAD

log = logging.getLogger(__name__)


async def answer(bot: Bot, query_id: str, reply: Toast | InlineOffer) -> None:
    try:
        if isinstance(reply, Toast):
            text, popup, link = reply
            await bot.answer_callback_query(query_id, text or None, popup or None, link)
        else:
            await _answer_inline(bot, query_id, reply)
    except TelegramError as error:
        # Whatever the update did stands, and the table will show it.
        log.info("A query could not be answered: %s", error)


async def _answer_inline(bot: Bot, query_id: str, offer: InlineOffer) -> None:
    results, button = [], None
    if offer.screen is None:
        button = InlineQueryResultsButton(offer.title, start_parameter=WELCOME_PAYLOAD)
    else:
        results.append(article(offer))
    # By default Telegram would hand this person's link to everybody for five minutes.
    await bot.answer_inline_query(query_id, results, cache_time=0, is_personal=True, button=button)


def article(offer: InlineOffer) -> InlineQueryResultArticle:
    assert offer.screen is not None
    html, keyboard = str(offer.screen.html), inline_keyboard(offer.screen)
    content = InputTextMessageContent(html, ParseMode.HTML, link_preview_options=NO_PREVIEW)
    return InlineQueryResultArticle(
        offer.code, offer.title, content, keyboard, description=offer.description
    )
