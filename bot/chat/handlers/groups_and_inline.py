"""Challenges made outside the bot's own chat: in a group, or inline."""

from telegram import InlineQuery, Message, User

from bot.chat.handlers import addressees
from bot.chat.handlers.commands import read_command
from bot.chat.handlers.request import BotContext
from bot.chat.presenters.invitations import GroupCard
from bot.chat.presenters.notices import is_swamped, post, tell
from bot.screens.invitations import Offer, inline
from bot.screens.screen import InlineOffer
from bot.screens.words import words_for
from bot.storage import chats, groups, players
from bot.storage.database import Transaction
from bot.storage.players import Player
from bot.usecases import inviting
from bot.usecases.refusals import RefusedError


async def handle_group(tx: Transaction, context: BotContext, message: Message, user: User) -> None:
    """Only /challenge does anything in a group, and hands never go there."""
    group_id = message.chat.id
    if message.migrate_to_chat_id:
        await groups.follow(tx, group_id, message.migrate_to_chat_id)
    typed = read_command(message.text)
    if typed is None or (typed.to and typed.to.lower() != context.bot_username.lower()):
        return
    await chats.unpark(tx, group_id)
    host = await _reachable_player(tx, user)
    language = host.language if host else user.language_code
    if typed.command != "challenge":
        # A bare /help may be meant for another bot.
        if typed.to:
            await tell(tx, group_id, language, "group-help")
    elif host is None:
        await tell(tx, group_id, language, "group-start-first")
    elif not await is_swamped(tx, group_id):
        try:
            addressee = addressees.named(message, typed.argument)
            code = await inviting.challenge(tx, context, host, addressee, group_id)
            await chats.add(tx, group_id)
            await post(tx, group_id, GroupCard(code), alert=True)
        except RefusedError as error:
            await tell(tx, group_id, language, f"refused-{error.refusal}")


async def handle_inline(tx: Transaction, context: BotContext, query: InlineQuery) -> InlineOffer:
    host = await _reachable_player(tx, query.from_user)
    if host is None:
        return InlineOffer(words_for(query.from_user.language_code).plain("inline-start-first"))
    words = words_for(host.language)
    try:
        invitation = await inviting.challenge_inline(tx, context, host, typing=bool(query.query))
    except RefusedError:
        return InlineOffer(words.plain("inline-refused"))
    return inline(words, Offer(invitation.code, invitation.terms, context.bot_username, host.name))


async def _reachable_player(tx: Transaction, user: User) -> Player | None:
    """A bot cannot write first, so a host must already have a chat with it."""
    player = await players.find(tx, user.id)
    return None if player is None or (await chats.get(tx, user.id)).parked else player
