"""Asking Telegram for a group's admins, on behalf of the update that needs them."""

import logging
from collections.abc import Collection, Mapping

from telegram import Bot
from telegram.error import TelegramError

log = logging.getLogger(__name__)


class GroupAdmins:
    """No answer serves a second update, so someone who is no longer an admin is refused at once."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._answers: dict[int, dict[int, frozenset[int] | None]] = {}

    def known_to(self, update_id: int) -> Mapping[int, frozenset[int] | None]:
        return self._answers.get(update_id, {})

    def keep_only(self, update_ids: Collection[int]) -> None:
        self._answers = {id_: known for id_, known in self._answers.items() if id_ in update_ids}

    async def ask(self, update_id: int, group_id: int) -> None:
        try:
            admins = frozenset(m.user.id for m in await self._bot.get_chat_administrators(group_id))
        except TelegramError as error:
            log.warning("Group %d: its admins could not be listed: %s", group_id, error)
            admins = None
        self._answers.setdefault(update_id, {})[group_id] = admins
