"""A party follows its script. Each sees only their own screens, and never taps to mend one."""

from copy import copy

from bot.screens import actions
from tests.chaos import saved
from tests.chaos.fingers import Finger
from tests.chaos.pages import Page
from tests.chaos.reading import action_of, has_goodbye, position_of
from tests.chaos.turns import Turns, newest_tables
from tests.chaos.visits import Visits
from tests.chaos.waiting import StuckError, Watch, together
from tests.support import tables

_HINT_EVERY = 6


class Party:
    """Two people, or one against the computer."""

    def __init__(self, number, script, plan, telegram, hosting, progress):
        self.number, self.script = number, script
        self.match_ids = []
        self.hints = 0
        self.stuck = None
        self.parting_screens = None
        self.before_erasure = None
        """The host's invitations and matches, as they were saved when /forget was sent."""
        self._database, self._progress = hosting.database, progress
        self._turns_made = 0
        self._chance = plan.chance(f"party {number}")
        roles = {"host": "Anna"} | ({} if script.level else {"guest": "Bruno"})
        self._roles = {}
        for place, (role, name) in enumerate(roles.items()):
            # No name is a part of another, so that a search for one finds nobody else.
            phone = telegram.add_phone(f"{name}{number:04}", ("it", "en")[(number + place) % 2])
            telegram.allowances[phone.id] = plan.allowance(number, script)
            self._roles[role] = Finger(phone, telegram, hosting.clock, plan.tap_guard, self._chance)
        self.fingers = list(self._roles.values())
        self.phones = [finger.phone for finger in self.fingers]
        self.in_text = [self._roles[role].phone for role in script.in_text]
        self.leaver = self._roles[script.forgets].phone if script.forgets else None
        pages = {role: Page(f.phone, telegram, hosting, plan) for role, f in self._roles.items()}
        self.watch = Watch(self.fingers, pages.values(), telegram, self._database, plan.patience)
        self.visits = Visits(script, pages, self.watch, self._database, plan)
        self._turns = Turns(self.fingers, self.visits, self.watch, self._chance)

    def screens(self):
        """Their chats as they are now. Copied, since an edit changes a message in place."""
        return [[copy(m) for m in phone.messages if m.from_bot] for phone in self.phones]

    async def play(self):
        script = self.script
        try:
            for role in script.in_text:
                await self._turn_pictures_off(self._roles[role])
            await (self._sit_with_the_computer() if script.level else self._challenge())
            if script.rematch:
                await self._play_match(None)
                await self._ask_for_a_rematch()
            await self._play_match(script.turns)
            if script.forgets:
                await self._forget(self._roles[script.forgets])
            await self.visits.end(*self.visits.pages)
            await self.watch.wait("the bot to finish", self.watch.is_served)
            # Kept now, because the alert a minute later would mend a stale table.
            self.parting_screens = self.screens()
        except StuckError as error:
            self.stuck = str(error)
            self.visits.note_stale_channels()
        finally:
            await self.visits.close()

    async def _turn_pictures_off(self, finger):
        off, on = (actions.SetSwitch("pictures", state) for state in (0, 1))
        finger.phone.send("/settings")
        await self._tap_for("text tables", finger, _is(off), lambda: _find(finger, _is(on)))

    async def _sit_with_the_computer(self):
        [host], level = self.fingers, self.script.level
        if self.script.target:
            host.phone.send("/settings")
            await self._tap_for(
                "the terms", host, _a(actions.EditPart), lambda: _find(host, self._sets_length)
            )
            await self._choose_length(host)
        host.phone.send("/computer")
        await self._tap_for("a table", host, _a(actions.PlayComputerOn, level=level), self._new_id)

    async def _challenge(self):
        host, guest = self.fingers

        def code():
            links = (tables.LINK.search(message.text) for message in host.phone.messages)
            return next((link[1] for link in links if link), None)

        host.phone.send("/challenge")
        await self.watch.wait("the challenge", code)
        if self.script.target:
            await self._choose_length(host)
        guest.phone.send(f"/start {code()}")
        await self._tap_for("a table", guest, _a(actions.Accept), self._new_id)

    def _sets_length(self, button):
        action = action_of(button.data)
        is_length = isinstance(action, actions.SetTerms) or getattr(action, "part", "") == "length"
        return is_length and action.terms.target == self.script.target

    async def _choose_length(self, host):
        def ticked():
            return _find(host, lambda button: self._sets_length(button) and "✓" in button.text)

        await self._tap_for("the length", host, self._sets_length, ticked)

    async def _ask_for_a_rematch(self):
        """Of two people, the second either asks at the same moment or accepts the first's offer."""
        asker, *others = self._chance.sample(self.fingers, len(self.fingers))
        rematch = _is(actions.Rematch(self.match_ids[-1]))
        answer = self._chance.choice((rematch, _a(actions.Accept)))

        async def ask(finger, wanted):
            if (page := self.visits.page_of(finger.phone)).channel:
                await page.ask_for_a_rematch()
                await self.watch.wait("the rematch", self._new_id)
            else:
                await self._tap_for("the rematch", finger, wanted, self._new_id)

        await together(ask(asker, rematch), *(ask(other, answer) for other in others))

    def _new_id(self):
        """That of a match which they have not yet played, once a table or the app shows it."""
        shown = (position_of(message) for phone in self.phones for message in phone.messages)
        ids = [at[0] for at in shown if at] + self.visits.next_matches()
        return next((id_ for id_ in ids if id_ not in self.match_ids), None)

    async def _play_match(self, turns):
        """To its result or, after so many `turns`, until the next one shows."""
        self.match_ids.append(match_id := self._new_id())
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
            await self._progress.let_play()
            if await self._turns.take_or_switch(found) and turn not in made:
                made.add(turn)
                self._turns_made += 1
                self._progress.turns += self._turns_made <= self.script.fewest_turns

    async def _ask_for_a_hint(self, finger, table):
        def has_come():
            return any("💡" in shown.text for shown in newest_tables(finger, self.match_ids[-1]))

        # A long list of declarations leaves no room for the button.
        if any(map(_a(actions.Hint), table.buttons)):
            await self._tap_for("a hint", finger, _a(actions.Hint), has_come, position_of(table))
            self.hints += 1

    async def _forget(self, leaver):
        await self.visits.end(self.visits.page_of(leaver.phone))
        await self.watch.wait("the bot to finish", self.watch.is_served)
        host, database = self.phones[0].id, self._database
        self.before_erasure = saved.invitations_by(database, host), saved.matches_of(database, host)
        leaver.phone.send("/forget")
        yes = _is(actions.Forget())
        await self.watch.wait("the question", lambda: _find(leaver, yes))
        taps = [self._tap_for("the goodbye", leaver, yes, lambda: has_goodbye(leaver.phone))]
        # An opponent whose turn it is plays at that very moment.
        match_id = self.match_ids[-1]
        turn = not self._turns.are_over(match_id) and self._turns.next(match_id)
        if turn and turn.finger is not leaver:
            taps.append(self._turns.take(turn, racing=True))
        await together(*taps)

    async def _tap_for(self, what, finger, wanted, outcome, occasion=None):
        """Tap a `wanted` button when it appears, once on each `occasion`, and await the outcome."""

        def untapped(button):
            return wanted(button) and not finger.has_tapped((button.data, occasion))

        while not outcome():
            found = await self.watch.wait(what, lambda: bool(outcome()) or _find(finger, untapped))
            if found is not True:
                message, button = found
                await finger.tap(message, button, (button.data, occasion))


def _is(action):
    return lambda button: action_of(button.data) == action


def _a(kind, **fields):
    def wanted(button):
        action = action_of(button.data)
        return isinstance(action, kind) and fields.items() <= vars(action).items()

    return wanted


def _find(finger, wanted):
    """The newest message with such a button, and the button."""
    for message in reversed(finger.phone.messages):
        for button in filter(wanted, message.buttons):
            return copy(message), button
    return None
