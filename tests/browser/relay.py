"""A phone's connection to the bot, which a test can cut."""

from contextlib import asynccontextmanager

from tests.support.web.proxies import listening, tunnel


class Relay:
    def __init__(self, target):
        self.target = target
        self.port = None
        self._open = []
        self._cut = False

    def cut(self):
        """Break every connection with no goodbye, and each new one until `mend`."""
        self._cut = True
        while self._open:
            self._open.pop().transport.abort()

    def mend(self):
        self._cut = False

    async def carry(self, reader, writer):
        if not self._cut:
            self._open.append(writer)
            await tunnel(reader, writer, self.target)


@asynccontextmanager
async def relay_to(port):
    relay = Relay(port)
    async with listening(relay.carry) as relay.port:
        yield relay
