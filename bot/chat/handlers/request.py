"""What every handler is given."""

from dataclasses import dataclass

from telegram import User

from bot.chat.presenters import live
from bot.chat.presenters.admin import PrivateBot
from bot.chat.presenters.notices import Line, Queued, post, post_once
from bot.chat.screens.words import Words, words_for
from bot.model.people import Identity, Player
from bot.storage.chat import live_messages
from bot.storage.core.database import Transaction
from bot.usecases.admin import access
from bot.usecases.people import accounts
from bot.usecases.refusals import Refusal


@dataclass(frozen=True, slots=True)
class Request:
    """`message_id` is the message that was sent, or whose button was tapped.

    `on_message` says whether that message really has the tapped button.
    """

    tx: Transaction
    player: Player
    message_id: int
    on_message: bool = False

    @property
    def words(self) -> Words:
        return words_for(self.player.language)

    async def reply(self, notice: Queued) -> None:
        await post(self.tx, self.player.id, notice)

    async def refuse(self, refusal: Refusal) -> None:
        """Say why, in a message."""
        if refusal is Refusal.PRIVATE_BOT:
            await access.ask_to_join(self.tx, self.player)
            await post_once(self.tx, self.player.id, PrivateBot())
        elif refusal is Refusal.NOT_ADMIN:
            await self.reply(Line("not-admin", quoted=str(self.player.id)))
        else:
            await self.reply(Line(f"refused-{refusal}"))

    async def is_banned(self) -> bool:
        return await accounts.is_banned(self.tx, self.player.id)

    async def replace(self, notice: Queued) -> None:
        """Show this in place of the tapped message."""
        await post(self.tx, self.player.id, notice, replacing=self.message_id)

    async def show(self, notice: live.Live, panel: str | None = None) -> None:
        await live.show(self.tx, self.player.id, notice, panel)

    async def redraw_tapped(self, notice: live.Live) -> bool:
        """Redraw the tapped message as this live one. False if it is another's, or is not there.

        This brings in a message that the bot had lost track of, such as one sent twice.
        """
        tx, chat_id = self.tx, self.player.id
        subject = await live_messages.subject_of(tx, chat_id, self.message_id)
        if subject is None and self.on_message:
            await live.adopt(tx, chat_id, notice, self.message_id)
        elif subject != notice.subject:
            return False
        await self.replace(notice)
        return True


def identity_of(user: User) -> Identity:
    username = user.username.lower() if user.username else None
    return Identity(user.id, user.first_name, username, user.language_code)
