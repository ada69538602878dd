"""How a person taps: once for each thing they mean, with a slip now and then."""

import asyncio
import time

from bot.chat.inbound.tap_guard import LONGER, needs_longer
from bot.chat.screens.actions import MakeMove
from tests.chaos.reading import action_of, position_of
from tests.support import tables

# A tap, and the slips that may follow it.
_LATEST = 4


class Finger:
    def __init__(self, phone, telegram, clock, guard, chance):
        self.phone = phone
        self._telegram, self._clock, self._guard, self._chance = telegram, clock, guard, chance
        self._acts = telegram.updates.by_sender[phone.id]
        self._tapped = {}
        self._previous = None

    def has_tapped(self, purpose):
        """A tap that Telegram let expire does not count."""
        act = self._tapped.get(purpose)
        return act is not None and (act.confirmed or act.update_id in self._telegram.unfetched())

    def has_answered(self, table):
        return self.has_tapped(position_of(table)) or self.has_tapped(_question(table))

    def may_fail(self, act):
        """Whether the bot may rightly have done nothing about a tap.

        While its clock goes over the same seconds again, a tap can look to it like the second
        half of a double tap. It says so, and the person taps again.
        """
        until = act.confirmed_at or time.monotonic()
        return act.racing or self._clock.repeated_itself(act.made_at - LONGER * self._guard, until)

    def give_up_waiting(self):
        """Be ready to repeat the taps that may have failed."""
        self._tapped = {key: act for key, act in self._tapped.items() if not self.may_fail(act)}

    async def tap(self, seen, button, purpose, neighbour=None, racing=False):
        # Even a slip may redraw a keyboard, and so arm the guard against double taps.
        while True:
            if not (self._acts and self._acts[-1].update_id in self._telegram.unfetched()):
                break
            await asyncio.sleep(0.05)
        slow = any(needs_longer(act.data or "", button.data) for act in self._acts[-_LATEST:])
        await asyncio.sleep(self._guard * (LONGER if slow else 1) * self._chance.uniform(1.1, 1.5))
        self._tapped[purpose] = self._press(seen, button, racing)
        if self._chance.random() < 0.12:
            if pause := self._chance.choice((0, 0, 0.2, 1.5)):
                await asyncio.sleep(pause * self._guard)
            self._slip("double tap", seen, neighbour or button, racing)

    async def play(self, table, racing=False):
        """Tap a card or a declaration. False if that only asks which of two twins is meant."""
        chance = self._chance
        button = tables.choose(table, chance)
        self._fumble(table)
        if not isinstance(action_of(button.data), MakeMove):
            # A table that is sent anew just then closes the question.
            await self.tap(table, button, _question(table), racing=True)
            return False
        # The phone has not redrawn yet, and a second tap may land on a neighbour.
        neighbour = tables.choose(table, chance) if chance.random() < 0.6 else None
        await self.tap(table, button, position_of(table), neighbour, racing)
        return True

    def _fumble(self, table):
        """Now and then a tap that must change nothing comes before the real one."""
        chance, old = self._chance, self._previous
        if (locked := tables.locked(table)) and chance.random() < 0.1:
            self._slip("tap on a locked card", table, chance.choice(locked))
        # As on a second device that has not caught up.
        if old and position_of(old) != position_of(table) and chance.random() < 0.04:
            self._slip("tap on an old table", old, tables.choose(old, chance))
        self._previous = table

    def _slip(self, kind, seen, button, racing=False):
        self._telegram.faults[kind] += 1
        self._press(seen, button, racing)

    def _press(self, seen, button, racing):
        self.phone.press(seen, button.data)
        self._acts[-1].racing = racing
        return self._acts[-1]


def _question(table):
    return table.id, tuple(button.data for button in table.buttons)
