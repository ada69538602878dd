"""A person with Telegram open on their chat with the bot."""

import asyncio
import secrets
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.playground.chats import Chat
from bot.playground.entities import finish, utf16_length
from bot.playground.messages import Content, Message
from bot.playground.queries import Query, Toast
from bot.playground.texts import MAX_TEXT
from bot.playground.wire import Json, present

if TYPE_CHECKING:
    from bot.playground.telegram import Telegram

_NEVER_STARTED = "bot can't initiate conversation with a user"
_BLOCKED = "bot was blocked by the user"


class Phone:
    def __init__(
        self, telegram: "Telegram", id: int, name: str, language: str | None, username: str | None
    ) -> None:
        self.id = id
        self.name = name
        self.language = language
        self.username = username
        self.chat = Chat(self._chat_profile(), forbidden=_NEVER_STARTED)
        self._telegram = telegram
        self._hidden: set[int] = set()

    def __repr__(self) -> str:
        return f"<Phone {self.name}>"

    @property
    def user(self) -> Json:
        return present(
            id=self.id,
            is_bot=False,
            first_name=self.name,
            username=self.username,
            language_code=self.language,
        )

    @property
    def messages(self) -> list[Message]:
        """What the chat shows now, oldest first."""
        return [m for m in self.chat.messages.values() if m.id not in self._hidden]

    @property
    def commands(self) -> list[Json]:
        """The command menu in this phone's language."""
        return self._telegram.profile.menu(self.id, self._base_language)

    @property
    def bot_description(self) -> str:
        return self._telegram.profile.description(self._base_language)

    def send(self, text: str) -> Message:
        return self._post(_typed(text))

    def send_sticker(self) -> Message:
        shape = {"width": 512, "height": 512, "is_animated": False, "is_video": False}
        return self._attach("sticker", {"type": "regular", "emoji": "👍", **shape})

    def send_voice(self) -> Message:
        return self._attach("voice", {"duration": 2, "mime_type": "audio/ogg"})

    def edit(self, message: Message, text: str) -> None:
        if message.sender["id"] != self.id:
            raise ValueError("A person can edit only their own messages")
        content = replace(_typed(text), attachment=message.content.attachment)
        message.change(content, self._telegram.clock())
        self._emit("edited_message", message.to_json())

    def delete(self, message: Message) -> None:
        """Remove a message from this phone. The bot is not told, and can go on editing it."""
        self._hidden.add(message.id)
        self._telegram.changes.notify()

    def block(self) -> None:
        if self.chat.forbidden != _BLOCKED:
            self.chat.forbidden = _BLOCKED
            self._report_status("member", "kicked")

    def unblock(self) -> None:
        if self.chat.forbidden == _BLOCKED:
            self.chat.forbidden = None
            self._report_status("kicked", "member")

    def press(self, message: Message, data: str) -> Query:
        """Press a button. As in Telegram, the data need not be on any button of the message."""
        query = self._telegram.open_query(data)
        inaccessible = {"message_id": message.id, "chat": message.chat, "date": 0}
        exists = message.id in self._telegram.chats[message.chat["id"]].messages
        payload = {
            "id": query.id,
            "from": self.user,
            "message": message.to_json() if exists else inaccessible,
            "chat_instance": str(message.chat["id"] * 7919),
            "data": data,
        }
        self._emit("callback_query", payload)
        return query

    async def tap(self, message: Message, data: str, timeout: float = 10) -> Toast:  # noqa: ASYNC109
        """Press a button and wait for the bot's answer."""
        async with asyncio.timeout(timeout):
            return await self.press(message, data).answered()

    @property
    def _base_language(self) -> str:
        return (self.language or "").partition("-")[0]

    def _chat_profile(self) -> Json:
        return present(id=self.id, type="private", first_name=self.name, username=self.username)

    def _attach(self, kind: str, fields: Json) -> Message:
        ids = {"file_id": secrets.token_urlsafe(24), "file_unique_id": secrets.token_urlsafe(12)}
        return self._post(Content(attachment={kind: ids | fields}))

    def _post(self, content: Content) -> Message:
        self.unblock()  # Telegram has no way to write to a bot that stays blocked.
        self.chat.forbidden = None
        self.chat.profile = self._chat_profile()
        message = self._telegram.post(self.chat, self.user, content)
        self._emit("message", message.to_json())
        return message

    def _report_status(self, old: str, new: str) -> None:
        def member(status: str) -> Json:
            until_date = 0 if status == "kicked" else None
            return present(status=status, user=self._telegram.user, until_date=until_date)

        payload = {
            "chat": self.chat.profile,
            "from": self.user,
            "date": int(self._telegram.clock()),
            "old_chat_member": member(old),
            "new_chat_member": member(new),
        }
        self._emit("my_chat_member", payload)

    def _emit(self, kind: str, payload: Json) -> None:
        self._telegram.updates.emit(kind, payload)
        self._telegram.changes.notify()


def _typed(text: str) -> Content:
    content = Content(*finish(text))
    if not 1 <= utf16_length(content.text) <= MAX_TEXT:
        raise ValueError(f"A message holds 1 to {MAX_TEXT} characters")
    return content
