"""A party follows its script, from the challenge to the last table."""

from bot.chat.screens import actions
from tests.chaos import saved
from tests.chaos.players.company import Company, add_person
from tests.chaos.players.waiting import together
from tests.chaos.reading import action_of, exactly, find, has_goodbye, of_kind, position_of
from tests.support import tables


class Party(Company):
    """Two people, or one against the computer."""

    def __init__(self, number, script, plan, telegram, hosting, lane):
        self.number = number
        self.before_erasure = None
        """The host's invitations and matches, as they were saved when /forget was sent."""
        world, allowance = (plan, telegram, hosting), plan.allowance(number, script)
        chance, people = plan.chance(f"party {number}"), {}
        roles = {"host": "Anna"} | ({} if script.level else {"guest": "Bruno"})
        for place, (role, name) in enumerate(roles.items()):
            language = ("it", "en")[(number + place) % 2]
            # No name is a part of another, so that a search for one finds nobody else.
            people[role] = add_person(f"{name}{number:04}", language, allowance, chance, *world)
        super().__init__(people, script, chance, *world, lane)
        self.leaver = self._roles[script.forgets].phone if script.forgets else None

    async def _follow_script(self):
        script = self.script
        for role in script.in_text:
            await self._turn_pictures_off(self._roles[role])
        await (self._sit_with_the_computer() if script.level else self._challenge())
        if script.rematch:
            await self._play_match(self._new_id(), None)
            await self._ask_for_a_rematch()
        await self._play_match(self._new_id(), script.turns)
        if script.forgets:
            await self._forget(self._roles[script.forgets])

    async def _turn_pictures_off(self, finger):
        off, on = (exactly(actions.SetSwitch("pictures", state)) for state in (0, 1))
        finger.phone.send("/settings")
        await self._tap_for("text tables", finger, off, lambda: find(finger.phone, on))

    async def _sit_with_the_computer(self):
        [host], level = self.fingers, self.script.level
        if self.script.target:
            host.phone.send("/settings")
            edit, length = of_kind(actions.EditPart), self._sets_length
            await self._tap_for("the terms", host, edit, lambda: find(host.phone, length))
            await self._choose_length(host)
        host.phone.send("/computer")
        wanted = of_kind(actions.PlayComputerOn, level=level)
        await self._tap_for("a table", host, wanted, self._new_id)

    async def _challenge(self):
        host, guest = self.fingers

        def code():
            links = (tables.LINK.search(message.text) for message in host.phone.messages)
            return next((link[1] for link in links if link), None)

        host.phone.send("/challenge")
        await self.watch.wait("the challenge", code)
        if self.script.target:
            await self._choose_length_on_the_card(host)
        guest.phone.send(f"/start {code()}")
        await self._tap_for("a table", guest, of_kind(actions.Accept), self._new_id)

    def _sets_length(self, button):
        action = action_of(button.data)
        is_length = isinstance(action, actions.SetTerms) or getattr(action, "part", "") == "length"
        return is_length and action.terms.target == self.script.target

    async def _choose_length(self, host):
        def ticked():
            return find(host.phone, lambda b: self._sets_length(b) and "✓" in b.text)

        await self._tap_for("the length", host, self._sets_length, ticked)

    async def _choose_length_on_the_card(self, host):
        lengths, length = of_kind(actions.ShowLengths), self._sets_length

        def named():
            return find(host.phone, lambda b: lengths(b) and str(self.script.target) in b.text)

        await self._tap_for("the lengths", host, lengths, lambda: find(host.phone, length))
        await self._tap_for("the length", host, length, named)

    async def _ask_for_a_rematch(self):
        """Of two people, the second either asks at the same moment or accepts the first's offer."""
        asker, *others = self._chance.sample(self.fingers, len(self.fingers))
        rematch = exactly(actions.Rematch(self.match_ids[-1]))
        answer = self._chance.choice((rematch, of_kind(actions.Accept)))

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

    async def _forget(self, leaver):
        await self.visits.end(self.visits.page_of(leaver.phone))
        await self.watch.wait("the bot to finish", self.watch.is_served)
        host, database = self.phones[0].id, self._database
        self.before_erasure = saved.invitations_by(database, host), saved.matches_of(database, host)
        leaver.phone.send("/forget")
        yes = of_kind(actions.ForgetAccount)
        await self._walk_out("the goodbye", leaver, yes, lambda: has_goodbye(leaver.phone))
