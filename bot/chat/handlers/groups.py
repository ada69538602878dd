"""The bot in a group, where challenges are made and hands never go."""

from telegram import Message, User

from bot.chat.handlers.challenge_text import START_PAYLOAD, read_wish
from bot.chat.handlers.commands import read_command
from bot.chat.handlers.request import BotContext
from bot.chat.handlers.senders import identity_of
from bot.chat.presenters import live
from bot.chat.presenters.invitations import InvitationCard
from bot.chat.presenters.notices import Line, is_swamped, post, post_in
from bot.model.venue import Venue
from bot.storage import bans, chats, players
from bot.storage.database import Transaction
from bot.storage.invitations import State
from bot.usecases import delivering, inviting, people
from bot.usecases.invitation_life import find
from bot.usecases.refusals import Refusal, RefusedError


async def greet(tx: Transaction, group_id: int, added_by: User) -> None:
    await post_in(tx, Venue(group_id), Line("group-greeting", await _language(tx, added_by)))


async def handle_message(
    tx: Transaction, context: BotContext, message: Message, user: User
) -> None:
    group_id = message.chat.id
    if message.migrate_to_chat_id:
        await delivering.follow_group(tx, group_id, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await delivering.follow_group(tx, message.migrate_from_chat_id, group_id)
    typed = read_command(message.text)
    if typed is None or (typed.to and typed.to.lower() != context.bot_username.lower()):
        return
    # A bare /help may be meant for another bot, and a channel's post for its readers.
    if not typed.to and (typed.command != "challenge" or message.is_automatic_forward):
        return
    if await bans.has(tx, user.id):
        return
    await chats.add(tx, group_id)
    if (await chats.get(tx, group_id)).parked:
        await delivering.note_reachable(tx, group_id, True)
    if await is_swamped(tx, group_id):
        return
    # Outside a topic, Telegram numbers chains of replies too, but refuses those numbers.
    topic_id = message.message_thread_id if message.is_topic_message else None
    venue = Venue(group_id, topic_id, message.message_id)
    language = await _language(tx, user) or typed.language
    try:
        if typed.command != "challenge" and not (typed.command == "start" and typed.argument):
            await post_in(tx, venue, Line("group-help", language))
        elif message.sender_chat:
            await post_in(tx, venue, Line("group-anonymous", language))
        elif typed.command == "start":
            await _post_link(tx, user, typed.argument, venue)
        else:
            await _challenge(tx, context, user, message, typed.argument, venue)
    except RefusedError as error:
        private = error.refusal is Refusal.PRIVATE_BOT
        line = Line("group-private" if private else f"refused-{error.refusal}", language)
        # The group has no business knowing who has blocked whom.
        if error.refusal is Refusal.NOT_IN_GROUP:
            await post(tx, user.id, line)
        else:
            await post_in(tx, venue, line)


async def _challenge(
    tx: Transaction, context: BotContext, user: User, message: Message, argument: str, venue: Venue
) -> None:
    wish = read_wish(argument, context.bot_username, message)
    if wish.rest:
        key = "challenge-bad-length" if wish.rest_is_a_number else "group-misread"
        await post_in(tx, venue, Line(key, await _language(tx, user), wish.quoted))
        return
    async with tx.savepoint():  # Nothing is kept about a stranger who is refused.
        host = await people.meet(tx, context, identity_of(user), in_private=False)
        made = await inviting.challenge(tx, context, host, wish.to, venue, wish.target)
    if (await find(tx, made.code)).state is State.DRAFT:
        card = InvitationCard(made.code, "open")
        await live.register(tx, venue.group_id, card)
        await post_in(tx, venue, card)


async def _post_link(tx: Transaction, user: User, code: str, venue: Venue) -> None:
    """Telegram sends this command for the host, after the button "In a group"."""
    host = await people.recognise(tx, identity_of(user))
    if host is None or not START_PAYLOAD.fullmatch(code):
        raise RefusedError(Refusal.UNKNOWN_INVITATION)
    await inviting.post_in_group(tx, host, code, venue)


async def _language(tx: Transaction, user: User) -> str | None:
    player = await players.find(tx, user.id)
    return (player and player.language) or user.language_code
