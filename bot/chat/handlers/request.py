"""What every handler is given."""

from dataclasses import dataclass, field
from random import Random

from telegram import User

from bot.chat.inbound.flood import FloodGate
from bot.preferences import Preferences
from bot.screens.words import Words, words_for
from bot.storage.database import Transaction
from bot.storage.players import Identity, Player
from bot.usecases.notices import Notice, post
from bot.usecases.refusals import Refusal, RefusedError


@dataclass(frozen=True, slots=True)
class House:
    """What is the same for every request."""

    bot_username: str
    chance: Random
    tap_guard: float
    """Seconds after a player's move in which another is taken for a double tap."""
    members: frozenset[str]
    """Ids and lower-case usernames of those who may challenge. Empty means everybody."""
    newcomers: Preferences
    gate: FloodGate = field(default_factory=FloodGate)

    def check_member(self, player: Player) -> None:
        if self.members and not {str(player.id), player.username} & self.members:
            raise RefusedError(Refusal.PRIVATE_BOT)


@dataclass(frozen=True, slots=True)
class Request:
    """`message_id` is the message that was sent, or whose button was tapped.

    `on_message` says whether that message really has the tapped button.
    """

    house: House
    tx: Transaction
    player: Player
    message_id: int
    received_at: float
    on_message: bool = False

    @property
    def words(self) -> Words:
        return words_for(self.player.language)

    async def reply(self, notice: Notice) -> None:
        await post(self.tx, self.player.id, notice)

    async def replace(self, notice: Notice) -> None:
        """Show this in place of the tapped message."""
        await post(self.tx, self.player.id, notice, replacing=self.message_id)


def identity_of(user: User) -> Identity:
    username = user.username.lower() if user.username else None
    return Identity(user.id, user.first_name, username, user.language_code)
