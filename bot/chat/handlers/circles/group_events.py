"""What a group's traffic tells of it: its name and id, and who comes and goes."""

from telegram import (
    ChatMemberUpdated,
    Message,
)

from bot.chat.api.members import is_in
from bot.chat.presenters.notices import is_swamped
from bot.storage.chat import chats
from bot.storage.core.database import Transaction
from bot.usecases.circles import membership
from bot.usecases.people import leaving, reachability


async def hear_from(tx: Transaction, group_id: int, title: str | None, person_id: int) -> bool:
    """Somebody has used the bot in a group. False if that is swamped, and must be ignored."""
    await chats.add(tx, group_id)
    if (await chats.get(tx, group_id)).parked:
        await reachability.note_reachable(tx, group_id, True)
    await membership.note_title(tx, group_id, title)
    await membership.note_act(tx, group_id, person_id)
    return not await is_swamped(tx, group_id)


async def note_service(tx: Transaction, message: Message) -> None:
    group_id = message.chat.id
    if message.migrate_to_chat_id:
        await reachability.follow_group(tx, group_id, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await reachability.follow_group(tx, message.migrate_from_chat_id, group_id)
    elif message.new_chat_title:
        await membership.note_title(tx, group_id, message.new_chat_title)
    elif message.left_chat_member:
        await leaving.note_departure(tx, group_id, message.left_chat_member.id)
    for member in message.new_chat_members:
        await membership.note_return(tx, group_id, member.id)


async def note_member(tx: Transaction, change: ChatMemberUpdated) -> None:
    """Only a bot that is an admin gets these, but it gets them even with no service message."""
    member = change.new_chat_member
    note = membership.note_return if is_in(member) else leaving.note_departure
    await note(tx, change.chat.id, member.user.id)
