"""The real bot, over HTTP to the stand-in and on a real database, with people to use it."""

import asyncio
import time
from contextlib import asynccontextmanager, suppress
from functools import cache
from random import Random

from sqlalchemy import NullPool, create_engine, text

from bot.app import run_bot
from bot.config import Settings
from bot.playground import Telegram, serve
from tests.support import tables
from tests.support.ports import free_port

UNPACED = {"pinnacolo_chat_rate": 0, "pinnacolo_global_rate": 0, "pinnacolo_tap_guard_ms": 0}

# Whom each piece of it is for. An announcement or a tournament is for nobody in particular.
_UNFINISHED_WORK = text("""
    SELECT sender_id FROM updates WHERE state = 'waiting'
    UNION ALL SELECT seated.player_id FROM seats JOIN seats seated USING (match_id)
        WHERE seats.alert_at <= :now OR seats.remind_at <= :now OR seats.thinking >= 0
        OR seats.claim_at <= :now - 300 OR seats.app_until <= :now
    UNION ALL SELECT player_id FROM reviews JOIN seats USING (match_id, seat)
        WHERE asked_at IS NOT NULL AND deal >= 0 AND deal < 100
    UNION ALL SELECT host_id FROM invitations
        WHERE state IN ('draft', 'open') AND (created_at < :now - 30 * 86400 OR lapses_at < :now)
    UNION ALL SELECT NULL FROM tournaments WHERE state IN ('open', 'running')
        AND (deadline <= :now OR warn_at <= :now
        OR NOT EXISTS (SELECT 1 FROM uptime WHERE seen_at >= :now - 600))
    UNION ALL SELECT NULL FROM tournaments JOIN pairings ON tournaments.id = pairings.tournament_id
        LEFT JOIN matches ON matches.id = match_id
        WHERE state = 'running' AND outcome IS NULL AND (match_id IS NULL OR finished_at > 0)
    UNION ALL SELECT NULL FROM announcements WHERE state = 'sending'
    UNION ALL SELECT chat_id FROM deliveries JOIN chats ON chats.id = chat_id
        WHERE NOT parked AND (ready_at < :now + 3 OR timed_at > :now + 3)
""")


@cache
def _engine(url):
    url = url.replace("postgresql:", "postgresql+psycopg:")
    return create_engine(url, poolclass=NullPool, isolation_level="AUTOCOMMIT")


class Clock:
    """Real time, plus whatever a test has skipped."""

    def __init__(self):
        self.skipped = 0
        self.stopped_at = None

    def __call__(self):
        return (self.stopped_at or time.time()) + self.skipped


class Chance(Random):
    """Seeded, but deals any `decks` put here first, with the host to lead."""

    def __init__(self, seed):
        super().__init__(seed)
        self.decks = []

    def sample(self, population, k):
        return self.decks.pop(0) if self.decks else super().sample(population, k)

    def choice(self, seq):
        return 1 if self.decks else super().choice(seq)


class Club:
    """Its database is the SQLite file at `path`, unless `postgres` gives a URL."""

    def __init__(self, telegram, url, path, clock, postgres=None):
        self.postgres = postgres
        self.telegram = telegram
        self.url = url
        self.path = path
        self.clock = clock
        self.chance = Chance(1)
        self.whim = Random(2)
        self.settings = UNPACED | {"pinnacolo_pictures": False}
        self.bot = None
        self.app_url = None
        self.watched = None
        """If set, the ids of the only people whose work `settle` waits for."""

    @property
    def database_url(self):
        return self.postgres or f"sqlite:///{self.path}"

    @property
    def environment(self):
        """For the same bot as a process."""
        return {name.upper(): value for name, value in self._all_settings().items()}

    def _all_settings(self):
        return self.settings | {
            "telegram_bot_token": self.telegram.token,
            "telegram_api_url": self.url,
            "database_url": self.database_url,
        }

    def person(self, name, language="en", **options):
        return Person(self, self.telegram.add_phone(name, language=language, **options))

    async def start(self, **settings):
        self.settings |= settings
        full = Settings(**self._all_settings())
        seen = len(self.telegram.calls)
        self.bot = asyncio.create_task(run_bot(full, clock=self.clock, chance=self.chance))
        await self.until(lambda: len(self.calls("setMyCommands", since=seen)) >= 4)
        await self.until(lambda: len(self.calls("getMyShortDescription", since=seen)) >= 2)

    async def stop(self):
        if bot := self.bot:
            self.bot = None
            bot.cancel()
            with suppress(asyncio.CancelledError):
                await bot

    async def restart(self, **settings):
        await self.stop()
        await self.start(**settings)

    async def open_app(self, **settings):
        """Restart with the app on, at `app_url`."""
        port = free_port()
        self.app_url = f"http://127.0.0.1:{port}/table/"
        own = {"pinnacolo_app_url": self.app_url, "port": port, "pinnacolo_listen": "127.0.0.1"}
        await self.restart(**own | settings)

    async def until(self, condition, seconds=20):
        async with asyncio.timeout(seconds):
            while not (result := condition()):
                if self.bot and self.bot.done():
                    self.bot.result()
                await asyncio.sleep(0.003)
        return result

    async def settle(self, seconds=20):
        """Wait until the bot has done all that it can do for now."""
        with self._connect() as database:

            def unfinished():
                ids = database.execute(_UNFINISHED_WORK, {"now": self.clock()}).scalars()
                return [each for each in ids if self.watched is None or each in self.watched]

            await self.until(lambda: not self.telegram.pending and not unfinished(), seconds)

    @asynccontextmanager
    async def in_one_instant(self):
        """The clock stands still until the bot has handled all that is sent within."""
        waiting = "SELECT 1 FROM updates WHERE state = 'waiting'"
        self.clock.stopped_at = time.time()
        yield
        await self.until(lambda: not self.telegram.pending and not self.sql(waiting))
        self.clock.stopped_at = None
        await self.settle()

    async def skip(self, seconds):
        self.clock.skipped += seconds
        await self.settle()

    def sql(self, query, **values):
        assert query.startswith("SELECT"), "use `write`"
        with self._connect() as connection:
            return list(map(tuple, connection.execute(text(query), values)))

    async def write(self, statement):
        """In a thread: the bot may hold the lock, and needs this event loop to release it."""

        def execute():
            with self._connect() as connection:
                connection.execute(text(statement))

        await asyncio.to_thread(execute)

    def _connect(self):
        return _engine(self.database_url).connect()

    def calls(self, *methods, since=0, to=None):
        return [
            call
            for call in self.telegram.calls[since:]
            if (call.method in methods if methods else call.method != "getUpdates")
            and (to is None or call.params.get("chat_id") == to.phone.id)
        ]

    def group(self, *people, title="Famiglia", **options):
        return self.telegram.add_group(title, [p.phone for p in people], **options)

    def count(self, table):
        return self.sql(f"SELECT count(*) FROM {table}")[0][0]

    def moves(self):
        return [move for (move,) in self.sql("SELECT move FROM moves ORDER BY match_id, number")]

    async def begin(self, host, guest, *, deck=None, length=None):
        """Challenge and accept. With a `deck`, the host has seat 0 and leads."""
        if deck:
            self.chance.decks.append(deck)
        code = await host.challenge(length)
        invitation = await guest.say(f"/start {code}")
        await guest.tap(invitation.buttons[0], invitation)

    async def play(self, *people, taps=None):
        """Tap for whoever is to move, until nobody is or so many `taps` are made."""
        made = 0
        while made != taps and (mover := next((p for p in people if p.to_move), None)):
            await mover.tap(tables.choose(mover.table, self.whim), mover.table)
            made += 1
        return made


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

    async def say(self, text):
        """Returns the newest message once the bot has answered."""
        self.phone.send(text)
        await self.club.settle()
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
        await self.press("forget", await self.say("/forget"))

    async def switch(self, label):
        """Flip one of /settings."""
        await self.tap(label, await self.say("/settings"))

    async def challenge(self, length=None):
        """Returns the invitation's code."""
        card = await self.say("/challenge")
        code = tables.code_in(card)
        if length:
            await self.tap(length, card)
        return code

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
        toast = await self.phone.tap(message, data)
        if toast.url:
            self.phone.send(f"/start {tables.LINK.fullmatch(toast.url)[1]}")
        await self.club.settle()
        return toast.text


@asynccontextmanager
async def open_club(folder, page=False, postgres=None, **settings):
    clock = Clock()
    telegram = Telegram(clock=clock)
    async with serve(telegram, page=page) as url:
        club = Club(telegram, url, folder / "pinnacolo.db", clock, postgres)
        try:
            await club.start(**settings)
            yield club
        finally:
            await club.stop()
