"""Challenges made outside the bot's own chat: in a group, or inline."""

from telegram import Message, User

from bot.chat.handlers import addressees
from bot.chat.handlers.commands import read_command
from bot.chat.handlers.request import House
from bot.screens import invitations as screens
from bot.screens.actions import Terms
from bot.screens.screen import InlineOffer
from bot.screens.words import words_for
from bot.storage import chats, groups, players
from bot.storage.database import Transaction
from bot.storage.players import Player
from bot.usecases import inviting
from bot.usecases.limits import is_swamped
from bot.usecases.people import tell
from bot.usecases.refusals import RefusedError


async def handle_group_message(house: House, tx: Transaction, message: Message, user: User) -> None:
    """Only /challenge does anything in a group, and hands never go there."""
    group_id = message.chat.id
    if message.migrate_to_chat_id:
        await groups.follow(tx, group_id, message.migrate_to_chat_id)
    typed = read_command(message.text)
    if typed is None or (typed.to or house.bot_username).lower() != house.bot_username.lower():
        return
    await chats.unpark(tx, group_id)
    host = await _reachable_player(tx, user)
    language = host.language if host else user.language_code
    if typed.command.english != "challenge":
        # A bare /help may be meant for another bot.
        if typed.to:
            await tell(tx, group_id, language, "group-help")
    elif host is None:
        await tell(tx, group_id, language, "group-start-first")
    elif not await is_swamped(tx, group_id):
        try:
            house.check_member(host)
            addressee = addressees.named(message, typed.argument)
            await inviting.challenge_in_group(tx, host, group_id, addressee)
        except RefusedError as error:
            await tell(tx, group_id, language, f"refused-{error.refusal}")


async def handle_inline_query(
    house: House, tx: Transaction, user: User, *, typing: bool
) -> InlineOffer:
    host = await _reachable_player(tx, user)
    if host is None:
        return InlineOffer(words_for(user.language_code).plain("inline-start-first"))
    words = words_for(host.language)
    try:
        house.check_member(host)
        invitation = await inviting.challenge_inline(tx, host, typing=typing)
    except RefusedError:
        return InlineOffer(words.plain("inline-refused"))
    terms = Terms(invitation.rules, invitation.target)
    return screens.inline(
        words, screens.Offer(invitation.code, terms, house.bot_username, host.name)
    )


async def _reachable_player(tx: Transaction, user: User) -> Player | None:
    """A bot cannot write first, so a host must already have a chat with it."""
    player = await players.find(tx, user.id)
    return None if player is None or (await chats.get(tx, user.id)).parked else player
