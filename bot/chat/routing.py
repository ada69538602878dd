"""From one of Telegram's updates to its handler."""

from telegram import CallbackQuery, Chat, ChatMember, Message, Update, User

from bot.chat.commands import handle_message
from bot.chat.request import House, Request
from bot.chat.taps import handle_tap
from bot.screens.screen import Toast
from bot.screens.words import words_for
from bot.storage import chats
from bot.storage.database import Transaction
from bot.storage.players import Player
from bot.tables.people import meet


async def route(house: House, tx: Transaction, update: Update, received_at: float) -> Toast | None:
    """Act on an update. Returns the answer, if it was a tap."""
    user, chat = update.effective_user, update.effective_chat
    private = user and chat and chat.type == Chat.PRIVATE and chat.id == user.id
    if query := update.callback_query:
        if not private or query.message is None:
            return Toast(words_for(query.from_user.language_code).plain("refused-not_your_match"))
        player = await _meet(tx, query.from_user)
        request = Request(
            house, tx, player, query.message.message_id, received_at, _is_on_message(query)
        )
        return await handle_tap(request, query.data or "")
    if not private or user is None:
        return None
    if message := update.message:
        request = Request(house, tx, await _meet(tx, user), message.message_id, received_at)
        await chats.note_message(tx, user.id, message.message_id)
        await handle_message(request, message.text or "")
    elif change := update.my_chat_member:
        if change.new_chat_member.status == ChatMember.BANNED:
            await chats.change(tx, user.id, parked=True)
        else:
            await chats.unpark(tx, user.id)
    return None


async def _meet(tx: Transaction, user: User) -> Player:
    return await meet(tx, user.id, user.first_name, user.language_code)


def _is_on_message(query: CallbackQuery) -> bool:
    markup = query.message.reply_markup if isinstance(query.message, Message) else None
    rows = markup.inline_keyboard if markup else ()
    return any(button.callback_data == query.data for row in rows for button in row)
