"""The stand-in, keeping the record that the checks need and repeating updates."""

import asyncio
import heapq
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from bot.playground import Telegram
from bot.playground.updates import Updates


@dataclass
class Act:
    """Something that a person sent. `number` orders all of them."""

    number: int
    update_id: int
    sender: int
    text: str | None
    data: str | None
    confirmed: bool = False


class Sight(NamedTuple):
    """A message, an edit or a toast that reached a chat when so many `acts` had been made."""

    acts: int
    words: str
    data: tuple[str, ...] = ()


class Queue(Updates):
    """Notes which updates were confirmed, and delivers some of them more than once."""

    def __init__(self, clock, chance, counts):
        super().__init__(clock)
        self.acts = []
        self.by_sender = defaultdict(list)
        self.tappers = {}
        self._now, self._chance, self._counts = clock, chance, counts
        self._by_id = {}
        self._repeats = []

    def push(self, body, update_id=None):
        update_id = super().push(body, update_id)
        [content] = body.values()
        sender = content["from"]["id"]
        act = Act(len(self.acts), update_id, sender, content.get("text"), content.get("data"))
        self.acts.append(act)
        self.by_sender[sender].append(act)
        self._by_id[update_id] = act
        if act.data:
            self.tappers[content["id"]] = sender
        return update_id

    async def poll(self, offset, limit, seconds):
        for update in self.pending:
            if update["update_id"] < offset:
                self._note_confirmed(update)
        fresh = await super().poll(offset, limit, seconds)
        if not fresh:
            return fresh
        # Repeats ride in front of a batch, so that ids ascend and an offset means what it should.
        batch = []
        while self._repeats and self._repeats[0][0] <= self._now():
            batch.append(heapq.heappop(self._repeats)[2])
        batch += [update for update in fresh if self._chance.random() < 0.02]
        for update in batch:
            self._counts["repeated command" if "message" in update else "repeated tap"] += 1
        return sorted(batch + fresh, key=lambda update: update["update_id"])

    def _note_confirmed(self, update):
        self._by_id[update["update_id"]].confirmed = True
        if self._chance.random() < (0.7 if "message" in update else 0.05):
            due = self._now() + self._chance.choice((0, 0, 1, 5, 30))
            heapq.heappush(self._repeats, (due, update["update_id"], update))


class Witness(Telegram):
    """Keeps no list of calls, and wakes only the pair whose chat has changed."""

    def __init__(self, chance):
        super().__init__()
        self.faults = Counter()
        self.updates = Queue(self.clock, chance, self.faults)
        self.allowances = {}
        self.bells = {}
        self.sights = defaultdict(list)
        self.repeated_messages = 0
        self.polls = 0
        self._last_sent = {}
        self._called = defaultdict(asyncio.Event)

    def charge(self, chat):
        if allowance := self.allowances[chat.profile["id"]]:
            try:
                chat.meter.spend(allowance, self.clock())
            except Exception:
                self.faults[f"429 for {allowance.count} in {allowance.seconds} s"] += 1
                raise

    def record(self, call):
        self.polls += call.method == "getUpdates"
        if event := self._called.pop(call.method, None):
            event.set()
        if call.status != 200:
            return
        acts = len(self.updates.acts)
        if call.method == "answerCallbackQuery":
            reader = self.updates.tappers[str(call.params["callback_query_id"])]
            self.sights[reader].append(Sight(acts, str(call.params.get("text", ""))))
        elif isinstance(call.result, dict) and "message_id" in call.result:
            reader = call.result["chat"]["id"]
            message = self.chats[reader].messages[call.result["message_id"]]
            words = "\n".join([message.text, *(button.text for button in message.buttons)])
            data = tuple(button.data for button in message.buttons if button.data)
            self.sights[reader].append(Sight(acts, words, data))
            if call.method.startswith("send"):
                self.repeated_messages += self._last_sent.get(reader) == words
            self._last_sent[reader] = words if call.method.startswith("send") else None
            self.bells[reader].set()

    async def next_call(self, method, seconds):
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._called[method].wait()

    def unfetched(self):
        """The ids of updates that are neither confirmed nor expired."""
        return {update["update_id"] for update in self.pending}
