"""Telegram's word on who is in a group."""

import asyncio
import logging
from contextlib import suppress
from itertools import count

from telegram import Bot, ChatMember, ChatMemberRestricted
from telegram.error import ChatMigrated, TelegramError

from bot.chat.api.errors import Remedy, delay_after, remedy_for
from bot.workers.memberships import GroupMovedError

# Somebody is waiting for the answer to a tap.
_PATIENCE_SECONDS = 5

log = logging.getLogger(__name__)


def is_in(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)


async def ask_if_member(bot: Bot, group_id: int, person_id: int) -> bool | None:
    """None if Telegram will not say: it promises an answer only where the bot is an admin."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            for failures in count():
                try:
                    return is_in(await bot.get_chat_member(group_id, person_id))
                except ChatMigrated as moved:
                    raise GroupMovedError(moved.new_chat_id) from None
                except TelegramError as error:
                    log.debug("Group %d: no answer about a member: %s", group_id, error)
                    if remedy_for(error) not in (Remedy.WAIT, Remedy.RETRY):
                        break
                    await asyncio.sleep(delay_after(error, failures))
    return None


async def ask_if_admin(bot: Bot, group_id: int, person_id: int) -> bool | None:
    try:
        return any(
            each.user.id == person_id for each in await bot.get_chat_administrators(group_id)
        )
    except TelegramError as error:
        log.warning("Group %d: its admins could not be listed: %s", group_id, error)
        return None
