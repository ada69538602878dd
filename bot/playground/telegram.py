"""The stand-in's whole state: one bot, its chats and the people in them."""

import asyncio
import itertools
import secrets
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.playground.changes import Changes
from bot.playground.chats import Chat, Direct
from bot.playground.files import File, Files
from bot.playground.groups import Group
from bot.playground.inline import InlineQueries
from bot.playground.messages import Content, Message
from bot.playground.phone import Phone
from bot.playground.profile import Profile
from bot.playground.queries import Query
from bot.playground.trouble import TWENTY_A_MINUTE, Allowance, Fault
from bot.playground.updates import Updates
from bot.playground.webhook import Webhook
from bot.playground.wire import ApiError, Json, bad_request, present

T = TypeVar("T")

_BOT_ID = 7_000_000_001
# Beyond 32 bits, as real ids are, so that a column too narrow for them shows in tests.
_FIRST_USER_ID = 5_000_000_001


@dataclass(frozen=True)
class Call:
    """A finished request. The status is 0 if it was dropped before taking effect."""

    method: str
    params: Json
    status: int
    result: Any = None
    description: str = ""


class Telegram:
    """Dates, ages, deadlines and allowances follow `clock`; waits take real time."""

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self.clock = clock
        self.token = f"{_BOT_ID}:{secrets.token_urlsafe(26)}"
        self.username = "pinnacolo_bot"
        self.revoked = False

        self.delay = 0.0
        self.allowance: Allowance | None = None
        self.fault: Callable[[str, Json], Fault | None] | None = None

        self.phones: list[Phone] = []
        self.groups: list[Group] = []
        self.chats: dict[int, Chat] = {}
        self.queries: dict[str, Query] = {}
        self.inline = InlineQueries(clock)
        self.inline_messages: dict[str, Message] = {}
        self.calls: list[Call] = []
        self.max_calls: int | None = None
        self.files = Files(self._shown_files)
        self.profile = Profile()
        self.updates = Updates(clock)
        self.webhook: Webhook | None = None
        self.changes = Changes()
        # A bot's private chats share one sequence, so no chat's ids are consecutive.
        self.message_ids = itertools.count(1)
        self._directs: dict[frozenset[Phone], Direct] = {}

    @property
    def user(self) -> Json:
        return {"id": _BOT_ID, "is_bot": True, "first_name": "Pinnacolo", "username": self.username}

    @property
    def pending(self) -> list[Json]:
        """The updates that no offset has confirmed yet."""
        return self.updates.pending

    def add_phone(
        self, name: str, language: str | None = "it", username: str | None = None
    ) -> Phone:
        phone = Phone(self, _FIRST_USER_ID + len(self.phones), name, language, username)
        self.phones.append(phone)
        self.chats[phone.id] = phone.chat
        self.changes.notify()
        return phone

    def add_group(self, title: str, members: Iterable[Phone], *, basic: bool = False) -> Group:
        group = Group(self, title, list(members), basic=basic)
        self.groups.append(group)
        self.changes.notify()
        return group

    def direct(self, one: Phone, other: Phone) -> Direct:
        pair = frozenset((one, other))
        if pair not in self._directs:
            self._directs[pair] = Direct(len(self._directs) + 1)
        return self._directs[pair]

    async def until(self, predicate: Callable[[], T | None], timeout: float = 10) -> T:  # noqa: ASYNC109
        """Return the predicate's first truthy value, asking after every change or call."""
        async with asyncio.timeout(timeout):
            return await self.changes.until(predicate)

    def push(self, update_body: Json, update_id: int | None = None) -> int:
        """Queue any update and return its id. A chosen id is delivered whatever the offset."""
        update_id = self.updates.push(update_body, update_id)
        self.changes.notify()
        return update_id

    def restart_ids(self, at: int) -> None:
        """Number updates from `at` on, as Telegram may after a silent week."""
        self.updates.restart_ids(at)

    def revoke_token(self) -> None:
        self.revoked = True
        self.updates.close(ApiError(401, "Unauthorized"))

    # The rest is for the phones and the API's methods.

    def reach(self, chat_id: int | str) -> Chat:
        """Return a chat that the bot may write to."""
        if chat_id == "":
            raise bad_request("chat_id is empty")
        if isinstance(chat_id, str) or chat_id not in self.chats:
            raise bad_request("chat not found")
        self.chats[chat_id].check_access()
        return self.chats[chat_id]

    def charge(self, chat: Chat) -> None:
        if self.allowance:
            chat.meter.spend(self.allowance if chat.is_private else TWENTY_A_MINUTE, self.clock())

    def meet(self, user_id: int) -> None:
        """Note that the bot has now seen this person."""
        if user_id in self.chats:
            self.chats[user_id].known = True

    def post(
        self, chat: Chat, sender: Json, content: Content, reply_to: Message | None = None
    ) -> Message:
        if reply_to and reply_to.chat["id"] != chat.id:
            raise ValueError("A reply goes to the chat of the message that it answers")
        message_id = next(chat.own_ids or self.message_ids)
        message = Message(message_id, chat.profile, sender, int(self.clock()), content)
        message.reply_to = reply_to
        chat.messages[message.id] = message
        self.changes.notify()
        return message

    def emit(self, kind: str, payload: Json) -> None:
        self.updates.emit(kind, payload)
        self.changes.notify()

    def report_status(self, chat: Chat, by: Json, old: str, new: str) -> None:
        def member(status: str) -> Json:
            until_date = 0 if status == "kicked" else None
            return present(status=status, user=self.user, until_date=until_date)

        payload = {
            "chat": chat.profile,
            "from": by,
            "date": int(self.clock()),
            "old_chat_member": member(old),
            "new_chat_member": member(new),
        }
        self.emit("my_chat_member", payload)

    def open_query(self, data: str) -> Query:
        now = self.clock()
        for old in list(itertools.takewhile(lambda q: not q.is_open(now), self.queries.values())):
            del self.queries[old.id]
        query = Query(data, now)
        self.queries[query.id] = query
        return query

    def record(self, call: Call) -> None:
        self.calls.append(call)
        if self.max_calls:
            del self.calls[: -self.max_calls]
        self.changes.notify()

    def _shown_files(self) -> set[File]:
        messages = (message for chat in self.chats.values() for message in chat.messages.values())
        return {file for message in messages if (file := message.photo or message.document)}
