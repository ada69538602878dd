"""Someone with a phone, who waits for the bot after each thing that they do."""

from bot.playground import File
from tests.support import tables
from tests.support.loop import patience


class Person:
    def __init__(self, club, phone):
        self.club = club
        self.phone = phone

    @property
    def last(self):
        return self.phone.messages[-1]

    @property
    def tables(self):
        return [message for message in self.phone.messages if tables.is_table(message)]

    @property
    def table(self):
        """The one live table."""
        [table] = self.tables
        return table

    @property
    def to_move(self):
        return any(map(tables.my_turn, self.tables))

    @property
    def alerts(self):
        return [call for call in self.received if not call.params.get("disable_notification")]

    @property
    def received(self):
        """Every new message that the bot has sent here, deleted since or not."""
        sends = self.club.calls("sendMessage", "sendPhoto", "sendDocument", to=self)
        return [call for call in sends if call.status == 200]

    def uploads(self, since=0):
        """The calls that sent a picture's bytes, and not its id."""
        calls = self.club.calls("sendPhoto", "editMessageMedia", since=since, to=self)
        return [call for call in calls if any(isinstance(v, File) for v in call.params.values())]

    def has_read(self, words):
        return any(words in message.text for message in self.phone.messages)

    async def say(self, text):
        """Returns the newest message once the bot has answered."""
        self.phone.send(text)
        await self.club.settle()
        return self.last

    async def chatter(self, text):
        """The bot answers only after a second, in case there is more."""
        await self.say(text)
        await self.club.wait(1)
        return self.last

    async def say_in(self, group, text, **options):
        """Returns the group's newest message once the bot has answered."""
        self.phone.send(text, to=group, **options)
        await self.club.settle()
        return group.messages[-1]

    async def open(self, message):
        """Follow the start link that a message carries."""
        return await self.say(f"/start {tables.code_in(message)}")

    async def resign(self):
        question = await self.say("/resign")
        await self.tap(question.buttons[0], question)

    async def forget(self):
        question = await self.say("/forget")
        await self.tap(question.buttons[0], question)

    async def switch(self, label):
        """Flip one of /settings."""
        await self.tap(label, await self.say("/settings"))

    async def challenge(self, length=None):
        """Returns the invitation's code."""
        card = await self.say("/challenge")
        code = tables.code_in(card)
        if length:
            await self.choose_length(length, card)
        return code

    async def unfold(self, code, message=None):
        """Tap the newest button whose data has this code. Returns its message."""
        for candidate in [message] if message else reversed(self.phone.messages):
            for button in candidate.buttons:
                if (button.data or "").startswith(f"{code}:"):
                    await self.tap(button, candidate)
                    return candidate
        raise AssertionError(f"no button {code!r} in {tables.labels(message or self.last)}")

    async def choose_length(self, label, card=None):
        return await self.tap(label, await self.unfold("lengths", card))

    async def choose_option(self, label, card=None):
        """One of a challenge's Options."""
        return await self.tap(label, await self.unfold("options", card))

    async def tap_further(self, label, result=None):
        """One of the buttons behind a result's More."""
        return await self.tap(label, await self.unfold("resultmore", result))

    def find(self, label, message=None):
        """The newest message with a button whose label holds these words, and the button."""
        for candidate in [message] if message else reversed(self.phone.messages):
            for button in candidate.buttons:
                if label in button.text:
                    return candidate, button
        raise AssertionError(f"no button {label!r} in {tables.labels(message or self.last)}")

    async def tap(self, button, message=None):
        """Tap a button, given as such or by its label. Returns the toast's text."""
        if isinstance(button, str):
            message, button = self.find(button, message)
        return await self.press(button.data, message)

    async def press(self, data, message):
        """If the answer is a start link, it is followed, as a phone would."""
        toast = await self.toast_for(data, message)
        if toast.url:
            self.phone.send(f"/start {tables.LINK.fullmatch(toast.url)[1]}")
        await self.club.settle()
        return toast.text

    async def toast_for(self, data, message):
        """Waits for the toast alone."""
        async with patience():
            return await self.phone.press(message, data).answered()
