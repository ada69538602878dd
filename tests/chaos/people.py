"""Pairs of people, each of whom sees only their own chat and never taps to mend a screen."""

import asyncio
import time
from contextlib import suppress
from copy import copy

from tests.chaos import saved
from tests.support import tables

_GLANCE_SECONDS = 1


class StuckError(Exception):
    pass


class Pair:
    """One match, from the challenge to the result or to the turn at which they walk away."""

    def __init__(self, number, plan, telegram, database):
        self.number = number
        self.host = telegram.add_phone(f"Anna {number}", language="it")
        self.guest = telegram.add_phone(f"Bruno {number}", language="en")
        self.phones = (self.host, self.guest)
        self.turns = 0
        self.limit = plan.turns(number)
        self.stuck = None
        self.parting_screens = None
        self._plan, self._telegram, self._database = plan, telegram, database
        self._chance = plan.chance(f"pair {number}")
        self._bell = asyncio.Event()
        self._tapped = {}
        self._previous = {}
        self._slipped = {}
        for phone in self.phones:
            telegram.bells[phone.id] = self._bell
            telegram.allowances[phone.id] = plan.allowance(number)

    def screens(self):
        """Both chats as they are now. Copied, since an edit changes a message in place."""
        return [[copy(m) for m in phone.messages if m.from_bot] for phone in self.phones]

    async def play(self):
        try:
            self.host.send("/challenge")
            code = await self._wait("the challenge", self._code)
            self.guest.send(f"/start {code}")
            while self.turns != self.limit:
                move = await self._wait("a turn or the result", self._next)
                if move is True:
                    break
                await self._take_turn(*move)
            await self._wait("the bot to finish", self._is_served)
            # Kept now, because the alert a minute later would mend a stale table.
            self.parting_screens = self.screens()
        except StuckError as error:
            self.stuck = str(error)

    def _code(self):
        links = (tables.LINK.search(message.text) for message in self.host.messages)
        return next((link[1] for link in links if link), None)

    def _next(self):
        """Who has something to tap and where, or True once both have the result."""
        if all(any(map(tables.is_result, phone.messages)) for phone in self.phones):
            return True
        for phone in self.phones:
            for message in reversed(phone.messages):
                if self._invites_a_tap(phone, message) and not self._was_tapped(phone, message):
                    return phone, copy(message)
        return None

    def _invites_a_tap(self, phone, message):
        if tables.is_table(message):
            return tables.my_turn(message)
        is_first_answer = phone is self.guest and message is _first_answer(phone)
        return is_first_answer and bool(message.buttons)

    def _was_tapped(self, phone, message):
        """A tap that Telegram let expire does not count: it is the only one made again."""
        act = self._tapped.get(_identity(phone, message))
        return act is not None and (act.confirmed or act.update_id in self._telegram.unfetched())

    async def _take_turn(self, phone, seen):
        chance, guard = self._chance, self._plan.tap_guard
        is_table = tables.is_table(seen)
        button = tables.choose(seen, chance) if is_table else seen.buttons[0]
        if is_table:
            self._fumble(phone, seen)
        # Even a slip may redraw a keyboard, and so arm the guard against double taps.
        while True:
            if self._slipped.get(phone.id) not in self._telegram.unfetched():
                break
            await asyncio.sleep(0.02)
        await asyncio.sleep(guard * chance.uniform(1.1, 1.5))
        phone.press(seen, button.data)
        self._tapped[_identity(phone, seen)] = self._telegram.updates.acts[-1]
        self.turns += is_table
        if chance.random() < 0.12:
            if pause := chance.choice((0, 0, 0.2, 1.5)):
                await asyncio.sleep(pause * guard)
            # The phone has not redrawn yet, and the finger may land on a neighbour.
            if is_table and chance.random() < 0.6:
                button = tables.choose(seen, chance)
            self._slip("double tap", phone, seen, button)

    def _fumble(self, phone, seen):
        """Now and then a tap that must change nothing comes before the real one."""
        chance = self._chance
        locked = [card for card in tables.cards(seen) if card not in tables.playable(seen)]
        if locked and chance.random() < 0.1:
            self._slip("tap on a locked card", phone, seen, chance.choice(locked))
        # As on a second device that has not caught up.
        if (old := self._previous.get(phone.id)) and chance.random() < 0.04:
            self._slip("tap on an old table", phone, old, tables.choose(old, chance))
        self._previous[phone.id] = seen

    def _slip(self, kind, phone, seen, button):
        self._telegram.faults[kind] += 1
        phone.press(seen, button.data)
        self._slipped[phone.id] = self._telegram.updates.acts[-1].update_id

    def _is_served(self):
        """Whether Telegram and the bot hold nothing more from or for these two."""
        people = [phone.id for phone in self.phones]
        senders = (
            content["from"]["id"]
            for update in self._telegram.pending
            for content in update.values()
            if isinstance(content, dict)
        )
        return set(people).isdisjoint(senders) and not saved.has_work(self._database, *people)

    async def _wait(self, what, look):
        deadline, idle_glances = time.monotonic() + self._plan.patience, 0
        while not (found := look()):
            if idle_glances == 3:
                raise StuckError(f"waiting for {what}, and the bot has nothing more to send")
            if time.monotonic() > deadline:
                raise StuckError(f"waited {self._plan.patience} s for {what}")
            self._bell.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(_GLANCE_SECONDS):
                    await self._bell.wait()
            idle = not self._bell.is_set() and self._is_served()
            idle_glances = idle_glances + 1 if idle else 0
        return found


def _first_answer(phone):
    return next((message for message in phone.messages if message.from_bot), None)


def _identity(phone, message):
    """The same for a table that is sent twice."""
    return phone.id, tuple(button.data for button in message.buttons)
