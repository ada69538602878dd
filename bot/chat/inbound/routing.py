"""From one of Telegram's updates to its handler."""

from typing import Any

from telegram import Chat, ChatMember, ChatMemberUpdated, Update

from bot.chat.handlers.commands import handle_message
from bot.chat.handlers.groups import handle_group_message, handle_inline_query
from bot.chat.handlers.request import House, Request, identity_of
from bot.chat.handlers.taps import handle_tap
from bot.chat.inbound.callback_query import Press, press_of
from bot.screens.screen import InlineOffer, Toast
from bot.screens.words import words_for
from bot.storage import chats, erasure, players
from bot.storage.database import Transaction
from bot.usecases.inviting import report_unreachable
from bot.usecases.limits import is_swamped
from bot.usecases.people import meet, meet_again


async def route(
    house: House, tx: Transaction, body: dict[str, Any], received_at: float
) -> Toast | InlineOffer | None:
    """Act on an update. Returns its answer, if it is of a kind that needs one."""
    if query := body.get("callback_query"):
        return await _route_press(house, tx, press_of(query), received_at)
    update = Update.de_json(body)
    user, message = update.effective_user, update.message
    if user is None:
        return None
    if update.inline_query:
        return await handle_inline_query(house, tx, user, typing=bool(update.inline_query.query))
    if message and message.chat.type == Chat.PRIVATE and message.chat.id == user.id:
        player = await meet(tx, identity_of(user), house.newcomers)
        written = Request(house, tx, player, message.message_id, received_at)
        await chats.note_message(tx, user.id, message.message_id)
        if not await is_swamped(tx, user.id):
            await handle_message(written, message)
    elif message and message.chat.type in (Chat.GROUP, Chat.SUPERGROUP):
        await handle_group_message(house, tx, message, user)
    elif update.my_chat_member:
        await _note_membership(tx, update.my_chat_member)
    return None


async def _route_press(house: House, tx: Transaction, press: Press, received_at: float) -> Toast:
    # An old button must not bring back someone who asked to be forgotten.
    player = await players.find(tx, press.sender.id)
    if player is None:
        await erasure.disown_updates(tx, press.sender.id)
    if player is None or press.message_id is None:
        return Toast(words_for(press.sender.language_code).plain("refused-not_your_match"))
    player = await meet_again(tx, player, press.sender)
    request = Request(house, tx, player, press.message_id, received_at, press.on_message)
    return await handle_tap(request, press.data)


async def _note_membership(tx: Transaction, change: ChatMemberUpdated) -> None:
    chat_id = change.chat.id
    if change.new_chat_member.status in (ChatMember.BANNED, ChatMember.LEFT):
        await chats.change(tx, chat_id, parked=True)
        await report_unreachable(tx, chat_id)
    else:
        await chats.unpark(tx, chat_id)
    # Blocking the bot is the natural next step after /forget, and must leave no trace either.
    if change.chat.type == Chat.PRIVATE and await players.find(tx, chat_id) is None:
        await erasure.disown_updates(tx, chat_id)
        await erasure.drop_chat_if_abandoned(tx, chat_id)
