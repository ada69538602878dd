"""What every handler is given."""

from dataclasses import dataclass

from bot.chat.presenters.notices import Queued, post
from bot.screens.words import Words, words_for
from bot.storage.database import Transaction
from bot.storage.players import Player
from bot.usecases.guard import Context


@dataclass(frozen=True, slots=True)
class BotContext(Context):
    bot_username: str
    tap_guard: float
    """Seconds after a player's move in which another is taken for a double tap."""


@dataclass(frozen=True, slots=True)
class Request:
    """`message_id` is the message that was sent, or whose button was tapped.

    `on_message` says whether that message really has the tapped button.
    """

    tx: Transaction
    context: BotContext
    player: Player
    message_id: int
    received_at: float
    on_message: bool = False

    @property
    def words(self) -> Words:
        return words_for(self.player.language)

    async def reply(self, notice: Queued) -> None:
        await post(self.tx, self.player.id, notice)

    async def replace(self, notice: Queued) -> None:
        """Show this in place of the tapped message."""
        await post(self.tx, self.player.id, notice, replacing=self.message_id)
