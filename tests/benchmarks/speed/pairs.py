"""Two people who make one move at a time, and wait until both have seen it."""

from random import Random

from bot.chat.screens.callback_data import decode
from tests.support import tables


class Pair:
    def __init__(self, telegram):
        self.telegram = telegram
        # Names of their own, so that no cache is flattered.
        number = len(telegram.phones)
        self.phones = (
            telegram.add_phone(f"Anna {number}", "it"),
            telegram.add_phone(f"Bruno {number}", "en"),
        )

    async def say(self, phone, text):
        sent = phone.send(text)
        await self.telegram.seen_by(phone, lambda: _newest(phone) is not sent)
        return _newest(phone)


class Players(Pair):
    """They declare whatever is offered, and otherwise play at random."""

    def __init__(self, telegram):
        super().__init__(telegram)
        self._whim = Random(self.phones[0].id)

    @property
    def match_id(self):
        return decode(_shown(self.phones[0])).match_id

    async def sit_down(self, one_deal=False):
        host, guest = self.phones
        card = await self.say(host, "/challenge")
        if not one_deal:
            # By its data, which a build given to `--against` reads too, whatever its card shows.
            await host.tap(card, f"terms:{tables.code_in(card)}:000000-1500")
        invitation = await self.say(guest, f"/start {tables.code_in(card)}")
        await self._tap(guest, invitation, invitation.buttons[0], over=lambda phone: False)

    async def move(self):
        mover = next(phone for phone in self.phones if tables.my_turn(_table(phone)))
        button = tables.choose(_table(mover), self._whim)
        if button.data.startswith("twin:"):  # It asks which, and only this table changes.
            await self._tap(mover, _table(mover), button, _has_result, watchers=[mover])
            button = _table(mover).buttons[0]
        await self._tap(mover, _table(mover), button, _has_result)
        if _has_result(mover):
            await self.sit_down()

    async def see_the_result(self):
        for phone in self.phones:
            await self.telegram.seen_by(phone, lambda phone=phone: _has_result(phone))

    async def _tap(self, mover, message, button, over, watchers=None):
        before = {phone: _shown(phone) for phone in self.phones}
        query = mover.press(message, button.data)
        for phone in watchers or self.phones:
            await self.telegram.seen_by(
                phone, lambda phone=phone: over(phone) or _shown(phone) not in (None, before[phone])
            )
        assert (await query.answered()).text == "", "a move was refused"


class Tappers(Pair):
    """The baseline's people."""

    async def sit_down(self):
        self._messages = [await self.say(phone, "Hello") for phone in self.phones]

    async def move(self):
        data = " ".join(f"{message.chat['id']} {message.id}" for message in self._messages)
        edits = self._messages[0].edits
        self.phones[0].press(self._messages[0], data)
        for phone, message in zip(self.phones, self._messages, strict=True):
            await self.telegram.seen_by(phone, lambda message=message: message.edits > edits)


def _newest(phone):
    return next(reversed(phone.chat.messages.values()))


def _table(phone):
    return next(filter(tables.is_table, reversed(phone.chat.messages.values())), None)


def _shown(phone):
    """The version on the live table's first button, which every move changes."""
    table = _table(phone)
    return table and next(b.data for b in table.buttons if b.data and "void" not in b.data)


def _has_result(phone):
    return tables.is_result(_newest(phone))
