"""From one of Telegram's updates to its handler."""

from telegram import CallbackQuery, Chat, ChatMember, Message, Update, User

from bot.chat.commands import handle_message
from bot.chat.request import House, Request
from bot.chat.taps import handle_tap
from bot.screens.screen import Toast
from bot.screens.words import words_for
from bot.storage import chats
from bot.storage.database import Transaction
from bot.tables.limits import is_swamped
from bot.tables.people import meet


async def route(house: House, tx: Transaction, update: Update, received_at: float) -> Toast | None:
    """Act on an update. Returns the answer, if it was a tap."""
    user, chat = update.effective_user, update.effective_chat
    private = user and chat and chat.type == Chat.PRIVATE and chat.id == user.id

    async def request(user: User, message_id: int, on_message: bool = False) -> Request:
        player = await meet(tx, user.id, user.first_name, user.language_code)
        return Request(house, tx, player, user.username, message_id, received_at, on_message)

    if query := update.callback_query:
        if not private or query.message is None:
            return Toast(words_for(query.from_user.language_code).plain("refused-not_your_match"))
        tap = await request(query.from_user, query.message.message_id, _is_on_message(query))
        return await handle_tap(tap, query.data or "")
    if not private or user is None:
        return None
    if message := update.message:
        written = await request(user, message.message_id)
        await chats.note_message(tx, user.id, message.message_id)
        if not await is_swamped(tx, user.id):
            await handle_message(written, message.text or "")
    elif change := update.my_chat_member:
        if change.new_chat_member.status == ChatMember.BANNED:
            await chats.change(tx, user.id, parked=True)
        else:
            await chats.unpark(tx, user.id)
    return None


def _is_on_message(query: CallbackQuery) -> bool:
    markup = query.message.reply_markup if isinstance(query.message, Message) else None
    rows = markup.inline_keyboard if markup else ()
    return any(button.callback_data == query.data for row in rows for button in row)
