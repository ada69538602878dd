"""A group that has the bot among its members, with privacy mode on."""

import itertools

from bot.playground.chats import Chat
from bot.playground.hub import Hub
from bot.playground.messages import Content, Message
from bot.playground.person import Person

_FIRST_GROUP_ID = -4_000_000_001
_FIRST_SUPERGROUP_ID = -1_002_000_000_001


class Group:
    def __init__(
        self, hub: Hub, number: int, title: str, members: list[Person], *, basic: bool
    ) -> None:
        if not members:
            raise ValueError("A group needs a member")
        self.title = title
        self.members = members
        self._hub = hub
        self._number = number
        self._before_upgrade: list[Message] = []
        self.chat = self._open(basic=basic)

    def __repr__(self) -> str:
        return f"<Group {self.title}>"

    @property
    def id(self) -> int:
        """An upgrade changes it."""
        return self.chat.id

    @property
    def messages(self) -> list[Message]:
        return [*self._before_upgrade, *self.chat.messages.values()]

    def post(self, sender: Person, content: Content, reply_to: Message | None) -> Message:
        if sender not in self.members:
            raise ValueError(f"{sender.name} is not in {self.title}")
        message = self._hub.post(self.chat, sender.user, content, reply_to)
        if self.reaches_bot(message):
            mentioned = [entity.user for entity in content.entities if entity.user]
            for user in (sender.user, *mentioned, *([reply_to.sender] if reply_to else ())):
                self._hub.meet(user["id"])
            self._hub.emit("message", message.to_json())
        return message

    def reaches_bot(self, message: Message) -> bool:
        """Privacy mode lets through only commands, and replies to the bot's own messages."""
        if self.chat.forbidden:
            return False
        if message.reply_to and message.reply_to.from_bot:
            return True
        for entity in message.entities:
            if entity.type == "bot_command" and entity.offset == 0:
                addressee = message.text[: entity.length].partition("@")[2]
                return addressee.lower() in ("", self._hub.username.lower())
        return False

    def kick_bot(self) -> None:
        self.chat.forbidden = f"bot was kicked from the {self.chat.profile['type']} chat"
        self._hub.report_status(self.chat, self.members[0].user, "member", "kicked")

    def upgrade(self) -> None:
        """Make a basic group a supergroup, which is a new chat with a new id."""
        if self.chat.profile["type"] != "group":
            raise ValueError("Only a basic group can be upgraded")
        old, self.chat = self.chat, self._open(basic=False)
        old.migrated_to = self.id
        if old.forbidden:
            self.chat.forbidden = "bot is not a member of the supergroup chat"
        notices = (
            (old, {"migrate_to_chat_id": self.id}),
            (self.chat, {"migrate_from_chat_id": old.id}),
        )
        for chat, notice in notices:
            message = self._hub.post(chat, self.members[0].user, Content(attachment=notice))
            if not chat.forbidden:
                self._hub.emit("message", message.to_json())
        self._before_upgrade = list(old.messages.values())

    def _open(self, *, basic: bool) -> Chat:
        first, kind = (_FIRST_GROUP_ID, "group") if basic else (_FIRST_SUPERGROUP_ID, "supergroup")
        chat = Chat({"id": first - self._number, "type": kind, "title": self.title})
        if not basic:
            chat.own_ids = itertools.count(1)
        self._hub.chats[chat.id] = chat
        return chat
