"""`pinnacolo playground` as a real process."""

from contextlib import asynccontextmanager

import aiohttp

from tests.support import tables
from tests.support.command import ADDRESS, read_until, running

UNPACED = {"PINNACOLO_CHAT_RATE": 0, "PINNACOLO_GLOBAL_RATE": 0, "PINNACOLO_TAP_GUARD_MS": 0}


class Visit:
    """The page's socket, without a browser, on the first phone."""

    def __init__(self, socket):
        self.socket = socket
        self.state = None

    @property
    def messages(self):
        return self.state["phones"][0]["messages"]

    async def until(self, condition):
        while not (self.state and (result := condition())):
            if (event := await self.socket.receive_json())["type"] == "state":
                self.state = event
        return result

    async def bot(self, status="running"):
        """Returns the process's id, once it has that status."""
        await self.until(lambda: self.state["process"]["status"] == status)
        return self.state["process"]["id"]

    async def act(self, action, **details):
        phone = self.state["phones"][0]["id"]
        await self.socket.send_json({"action": action, "phone": phone, "ref": 0, **details})

    async def say(self, text):
        """Returns the bot's next message."""
        await self.act("send", text=text)
        last = max((message["id"] for message in self.messages), default=0)
        [answer, *_] = await self.until(
            lambda: [m for m in self.messages if m["id"] > last and m["fromBot"]]
        )
        return answer

    async def press(self, message, button):
        await self.act("press", message=message["id"], data=button["data"])

    async def toast(self, message, button):
        """Presses the button, and returns the text of the bot's answer."""
        await self.press(message, button)
        while (event := await self.socket.receive_json())["type"] != "answer":
            self.state = event
        return event["answer"]["text"]

    async def make_the_computer_think(self):
        def cards():
            table = self.messages[-1]
            keys = (key for row in table["keyboard"] for key in row)
            held = [key for key in keys if tables.CARD.search(key["text"])]
            return held if tables.YOUR_TURN.search(table["text"]) else None

        levels = await self.say("/computer")
        await self.press(levels, levels["keyboard"][0][0])
        card, *_ = await self.until(cards)
        await self.press(self.messages[-1], card)


@asynccontextmanager
async def playground(folder, **settings):
    # A playground that is killed cannot remove its temporary database.
    settings |= UNPACED | {"TMPDIR": folder}
    async with running(folder, "playground", "--port", "0", **settings) as process:
        url, _ = await read_until(process, ADDRESS)
        async with aiohttp.ClientSession() as http, http.ws_connect(f"{url}/socket") as socket:
            yield process, url, Visit(socket)
