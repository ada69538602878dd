"""What every handler is given."""

from dataclasses import dataclass, field
from random import Random

from bot.chat.flood import FloodGate
from bot.screens.words import Words, words_for
from bot.storage.database import Transaction
from bot.storage.players import Player
from bot.tables.notices import Notice, post
from bot.tables.refusals import Refusal, RefusedError


@dataclass(frozen=True, slots=True)
class House:
    """What is the same for every request."""

    chance: Random
    tap_guard: float
    """Seconds after a player's move in which another is taken for a double tap."""
    members: frozenset[str]
    """Ids and lower-case usernames of those who may challenge. Empty means everybody."""
    gate: FloodGate = field(default_factory=FloodGate)


@dataclass(frozen=True, slots=True)
class Request:
    """`message_id` is the message that was sent, or whose button was tapped.

    `on_message` says whether that message really has the tapped button.
    """

    house: House
    tx: Transaction
    player: Player
    username: str | None
    message_id: int
    received_at: float
    on_message: bool = False

    @property
    def words(self) -> Words:
        return words_for(self.player.language_code)

    def check_member(self) -> None:
        known_as = {str(self.player.id), (self.username or "").lower()}
        if self.house.members and not known_as & self.house.members:
            raise RefusedError(Refusal.PRIVATE_BOT)

    async def reply(self, notice: Notice) -> None:
        await post(self.tx, self.player.id, notice)

    async def replace(self, notice: Notice) -> None:
        """Show this in place of the tapped message."""
        await post(self.tx, self.player.id, notice, replacing=self.message_id)
