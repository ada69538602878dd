"""From one of Telegram's updates to its handler."""

from telegram import CallbackQuery, Chat, ChatMember, ChatMemberUpdated, Message, Update

from bot.chat.commands import handle_message
from bot.chat.elsewhere import handle_group_message, handle_inline_query
from bot.chat.request import House, Request, identity_of
from bot.chat.taps import handle_tap
from bot.screens.screen import InlineOffer, Toast
from bot.screens.words import words_for
from bot.storage import chats, erasure, players
from bot.storage.database import Transaction
from bot.tables.challenges import report_unreachable
from bot.tables.limits import is_swamped
from bot.tables.people import meet, meet_again


async def route(
    house: House, tx: Transaction, update: Update, received_at: float
) -> Toast | InlineOffer | None:
    """Act on an update. Returns its answer, if it is of a kind that needs one."""
    user, chat = update.effective_user, update.effective_chat
    if user is None:
        return None
    private = chat is not None and chat.type == Chat.PRIVATE and chat.id == user.id

    if query := update.callback_query:
        # An old button must not bring back someone who asked to be forgotten.
        player = await players.find(tx, user.id)
        if player is None:
            await erasure.disown_updates(tx, user.id)
        if player is None or not private or query.message is None:
            return Toast(words_for(user.language_code).plain("refused-not_your_match"))
        player = await meet_again(tx, player, identity_of(user))
        tapped = query.message.message_id
        tap = Request(house, tx, player, tapped, received_at, _is_on_message(query))
        return await handle_tap(tap, query.data or "")
    if update.inline_query:
        return await handle_inline_query(house, tx, user, typing=bool(update.inline_query.query))
    if (message := update.message) and private:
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


def _is_on_message(query: CallbackQuery) -> bool:
    markup = query.message.reply_markup if isinstance(query.message, Message) else None
    rows = markup.inline_keyboard if markup else ()
    return any(button.callback_data == query.data for row in rows for button in row)
