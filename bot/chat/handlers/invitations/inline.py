"""Challenges sent inline, in a chat that the bot cannot see."""

from contextlib import suppress

from telegram import ChosenInlineResult, InlineQuery

from bot.chat.handlers.request import identity_of
from bot.chat.presenters import live
from bot.chat.presenters.invitations.message import InvitationMessage
from bot.chat.presenters.notices import post
from bot.chat.screens.invitations.guest import inline_offer
from bot.chat.screens.invitations.offers import Offer
from bot.chat.screens.screen import InlineOffer
from bot.chat.screens.words import words_for
from bot.storage.chat import chats
from bot.storage.core.database import Transaction
from bot.usecases.invitations import queries, tickets
from bot.usecases.invitations.lifecycle import find
from bot.usecases.people import accounts
from bot.usecases.refusals import RefusedError

# Any number serves, since an inline message is the only one in its chat.
_ITS_MESSAGE = 1


async def handle_query(tx: Transaction, query: InlineQuery) -> InlineOffer:
    host = await accounts.recognise(tx, identity_of(query.from_user))
    # A bot cannot write first, and the host will need their hand.
    if host is None or (await chats.get(tx, host.id)).parked:
        return InlineOffer(words_for(query.from_user.language_code).plain("inline-start-first"))
    words, bot = words_for(host.language), tx.hosting.bot_username
    # "In a chat" types its own invitation's code.
    for link in await queries.open_links(tx, host.id):
        if link.code in query.query:
            return inline_offer(words, Offer(link.code, link.terms, bot, host.name))
    try:
        ticket = await tickets.issue(tx, host)
    except RefusedError:
        return InlineOffer(words.plain("inline-refused"))
    return inline_offer(words, Offer(ticket, host.terms, bot, host.name))


async def handle_sent(tx: Transaction, sent: ChosenInlineResult) -> None:
    """Telegram reports these only to a bot whose host has switched inline feedback on."""
    with suppress(RefusedError):
        message = InvitationMessage(await tickets.redeem(tx, sent.result_id))
        await find(tx, message.code)
        if sent.inline_message_id:
            chat_id = await chats.add_inline(tx, sent.inline_message_id)
            await live.adopt(tx, chat_id, message, _ITS_MESSAGE)
            await post(tx, chat_id, message)
