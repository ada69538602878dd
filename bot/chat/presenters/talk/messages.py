"""An opponent's message, and why one of the player's own was not sent."""

from bot.chat.presenters.notices import Notice, Reader
from bot.chat.screens import actions
from bot.chat.screens.screen import Screen
from bot.chat.screens.talk.received import received
from bot.storage.core.database import Transaction
from bot.usecases.matches.queries import opponent_of
from bot.usecases.matches.talk import delivery, queries
from bot.wording import names


class Relayed(Notice, kind="Relayed"):
    message_id: str

    async def draw(self, reader: Reader) -> Screen | None:
        if not (found := await queries.for_chat(reader.tx, reader.player.id, self.message_id)):
            return None
        message, sender = found
        return received(reader.words, message.match_id, sender, message.said)

    async def settle(self, tx: Transaction) -> None:
        await delivery.note_delivered(tx, self.message_id)


class TooLate(Notice, kind="TooLate"):
    """The match was over before they had sent it."""

    match_id: str

    async def draw(self, reader: Reader) -> Screen:
        _, opponent = await opponent_of(reader.tx, reader.player.id, self.match_id)
        return Screen(reader.words.html("talk-too-late", name=names.short(opponent)))


class PhrasesOnly(Notice, kind="PhrasesOnly"):
    match_id: str

    async def draw(self, reader: Reader) -> Screen:
        button = reader.words.button("talk", actions.OpenTalk(self.match_id))
        return Screen(reader.words.html("refused-phrases_only"), [[button]])
