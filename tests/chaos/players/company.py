"""People who play together. Each sees only their own screens, and never taps to mend one."""

from copy import copy

from bot.chat.screens import actions
from tests.chaos.players.fingers import Finger
from tests.chaos.players.pages import Page
from tests.chaos.players.turns import Turns, newest_tables
from tests.chaos.players.visits import Visits
from tests.chaos.players.waiting import StuckError, Watch, together
from tests.chaos.reading import find, of_kind, position_of

_HINT_EVERY = 6


class Company:
    """`people` has a finger and a page for each role. Each turn adds `weight` to the `lane`."""

    def __init__(self, people, script, chance, plan, telegram, hosting, lane, weight=1):
        self.script = script
        self.match_ids = []
        self.hints = 0
        self.stuck = None
        self.parting_screens = None
        self._database, self._chance = hosting.database, chance
        self._lane, self._weight, self._turns_made = lane, weight, 0
        self._roles = {role: finger for role, (finger, _) in people.items()}
        self.fingers = list(self._roles.values())
        self.phones = [finger.phone for finger in self.fingers]
        self.in_text = [self._roles[role].phone for role in script.in_text]
        pages = {role: page for role, (_, page) in people.items()}
        self.watch = Watch(self.fingers, pages.values(), telegram, self._database, plan.patience)
        self.visits = Visits(script, pages, self.watch, self._database, plan)
        self._turns = Turns(self.fingers, self.visits, self.watch, chance)

    def screens(self):
        """Their chats as they are now. Copied, since an edit changes a message in place."""
        return [[copy(m) for m in phone.messages if m.from_bot] for phone in self.phones]

    async def play(self):
        try:
            await self._follow_script()
            await self.visits.end(*self.visits.pages)
            await self.watch.wait("the bot to finish", self.watch.is_served)
            # Kept now, because the alert a minute later would mend a stale table.
            self.parting_screens = self.screens()
        except StuckError as error:
            self.stuck = str(error)
            self.visits.note_stale_channels()
        finally:
            await self.visits.close()

    async def _follow_script(self):
        raise NotImplementedError

    async def _play_match(self, match_id, turns):
        """To its result or, after so many `turns`, until the next one shows."""
        self.match_ids.append(match_id)
        await self.visits.begin(match_id)
        made, hinted = set(), set()
        while True:
            found = await self.watch.wait(
                "a turn or the result",
                lambda: self._turns.are_over(match_id) or self._turns.next(match_id),
            )
            if found is True:
                return
            finger, position, table = found
            turn = finger, position
            if len(made) == turns and turn not in made:
                return
            due = self.script.hints and self.hints * _HINT_EVERY < len(made)
            if due and turn not in hinted | made:
                hinted.add(turn)
                await self._ask_for_a_hint(finger, table)
                continue
            await self._lane.let_play()
            if await self._turns.take_or_switch(found) and turn not in made:
                made.add(turn)
                self._turns_made += 1
                self._lane.turns += self._weight * (self._turns_made <= self.script.fewest_turns)

    async def _ask_for_a_hint(self, finger, table):
        def has_come():
            return any("💡" in shown.text for shown in newest_tables(finger, self.match_ids[-1]))

        # A long list of declarations leaves no room for the button.
        if any(map(hint := of_kind(actions.Hint), table.buttons)):
            await self._tap_for("a hint", finger, hint, has_come, position_of(table))
            self.hints += 1

    async def _walk_out(self, what, leaver, yes, outcome):
        """Answer the question. An opponent whose turn it is plays at that very moment."""
        await self.watch.wait("the question", lambda: find(leaver.phone, yes))
        taps = [self._tap_for(what, leaver, yes, outcome)]
        match_id = self.match_ids[-1]
        turn = not self._turns.are_over(match_id) and self._turns.next(match_id)
        if turn and turn.finger is not leaver:
            taps.append(self._turns.take(turn, racing=True))
        await together(*taps)

    async def _tap_for(self, what, finger, wanted, outcome, occasion=None, chat=None):
        """Tap a `wanted` button when it appears, once on each `occasion`, and await the outcome."""

        def untapped(button):
            return wanted(button) and not finger.has_tapped((button.data, occasion))

        def look():
            return bool(outcome()) or find(chat or finger.phone, untapped)

        while not outcome():
            if (found := await self.watch.wait(what, look)) is not True:
                message, button = found
                await finger.tap(message, button, (button.data, occasion))


def add_person(name, language, allowance, chance, plan, telegram, hosting):
    """Returns their finger and their page."""
    phone = telegram.add_phone(name, language)
    telegram.allowances[phone.id] = allowance
    finger = Finger(phone, telegram, hosting.clock, plan.tap_guard, chance)
    return finger, Page(phone, telegram, hosting, plan)
