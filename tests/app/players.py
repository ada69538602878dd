"""A person of the club, in the app."""

from contextlib import asynccontextmanager

from yarl import URL

from tests.support.web.app_client import AppClient


class AppPlayer(AppClient):
    """Its initData is the fake Telegram's, and always fresh."""

    def __init__(self, club, session, person):
        self.club, self.session, self.person = club, session, person
        self.base_url = club.app_url
        self.match_id = match_in(person) if person.tables else None

    @property
    def authorization(self):
        return f"tma {self.person.phone.init_data()}"

    @property
    def path(self):
        return f"api/matches/{self.match_id}"

    async def request(self, *arguments, **options):
        self.club.clock.move_on()
        return await super().request(*arguments, **options)

    async def view(self):
        return ok(await self.get(self.path))

    async def do(self, action, **body):
        return await self.post(f"{self.path}/{action}", **body)

    async def move(self, move=None):
        view = await self.view()
        return ok(await self.do("moves", version=view["version"], move=move or self.choice(view)))

    def choice(self, view):
        """What is pointed at, or else the best declaration, or else the first card."""
        offered = [offer["move"] for offer in view["offers"]]
        return view["pointed"] or (offered or view["legal"])[0]

    def watch(self):
        return self.live(self.match_id)

    async def read(self, path):
        return ok(await self.get(f"api/{path}"))

    async def begin(self, path, **body):
        """Start a match, which is theirs from now on."""
        view = ok(await self.post(f"api/{path}", **body))
        self.match_id = view["id"]
        return view

    async def invite(self, **body):
        return ok(await self.post("api/invitations", **body))

    async def accept(self, code):
        version = (await self.read(f"invitations/{code}"))["version"]
        return await self.begin(f"invitations/{code}/accept", version=version)

    @asynccontextmanager
    async def following(self, subject):
        """The channel of a screen, once that has first been sent."""
        async with self.live(follow=subject) as channel:
            assert "error" not in await channel.next()
            yield channel


class Watcher(AppPlayer):
    def __init__(self, player, match_id):
        super().__init__(player.club, player.session, player.person)
        self.match_id = match_id

    @property
    def path(self):
        return f"api/watch/{self.match_id}"

    def watch(self):
        return self.live(self.match_id, watching=True)


def ok(reply):
    assert reply.status == 200, reply.body
    return reply.body


def failure(reply):
    assert set(reply.body) == {"error", "message"}
    return reply.status, reply.body["error"]


def notes(view):
    return {note["kind"]: note["text"] for note in view["notes"]}


def app_buttons(message):
    return [button for button in message.buttons if button.web_app]


def app_link(message):
    """The address of its one button to the app."""
    [button] = app_buttons(message)
    return button.web_app


def match_in(person):
    return URL(app_link(person.tables[-1])).query["match"]


async def play_on(first, second, until):
    """Both in the app. Returns the last view that either was given."""
    mover, other = first, second
    view = await mover.view()
    while not until(view):
        if view["my_turn"]:
            view = ok(await mover.do("moves", version=view["version"], move=mover.choice(view)))
        else:
            mover, other = other, mover
            view = await mover.view()
    return view


async def play_alone(player, tricks):
    """Against the computer. Returns every view that was sent, by either way."""
    answers, version = [], -1
    async with player.watch() as channel:
        while True:
            view = await channel.until(
                lambda view, least=version: (
                    view["version"] >= least and (view["my_turn"] or view["over"])
                ),
            )
            if view["tricks"] >= tricks:
                return answers + channel.received
            answers.append(await player.move())
            version = answers[-1]["version"]
