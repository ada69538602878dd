"""What a group's traffic tells of it: its name and id, and who comes and goes."""

from telegram import Chat, ChatMemberUpdated, Message, User

from bot.chat.api.members import is_in
from bot.chat.presenters.notices import Line, is_swamped, post_in
from bot.model.circles import Venue
from bot.storage.chat import chats, outbox
from bot.storage.core.database import Transaction
from bot.usecases.circles import membership
from bot.usecases.people import leaving, queries, reachability

_GREETING = "group-greeting"
_UPGRADE_SECONDS = 1


async def hear_from(tx: Transaction, group_id: int, title: str | None, person_id: int) -> bool:
    """Somebody has used the bot in a group. False if that is swamped, and must be ignored."""
    await chats.add(tx, group_id)
    if (await chats.get(tx, group_id)).parked:
        await reachability.note_reachable(tx, group_id, True)
    await membership.note_title(tx, group_id, title)
    await membership.note_act(tx, group_id, person_id)
    return not await is_swamped(tx, group_id)


async def greet(tx: Transaction, group: Chat, added_by: User) -> None:
    """Telegram says that the bot has joined a group that has only become a supergroup.

    The news of that may come just before or just after.
    """
    if await chats.is_open(tx, group.id):
        return
    await post_in(tx, Venue(group.id), Line(_GREETING, await language_of(tx, added_by)))
    if group.type == Chat.SUPERGROUP:
        await chats.hold(tx, group.id, tx.now + _UPGRADE_SECONDS)


async def language_of(tx: Transaction, user: User) -> str | None:
    player = await queries.account(tx, user.id)
    return (player and player.language) or user.language_code


async def note_service(tx: Transaction, message: Message) -> None:
    group_id = message.chat.id
    if message.migrate_to_chat_id:
        await _follow(tx, group_id, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await _follow(tx, message.migrate_from_chat_id, group_id)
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


async def _follow(tx: Transaction, old_id: int, new_id: int) -> None:
    queued = await outbox.of_kind(tx, new_id, Line.KIND)
    await outbox.remove(tx, [row for row, line in queued.items() if line.get("key") == _GREETING])
    await reachability.follow_group(tx, old_id, new_id)
