"""A relay on loopback that delays all it carries, as a distant network does."""

import asyncio
import re
from contextlib import asynccontextmanager
from time import time

from tests.support.web.proxies import listening

_REQUEST = re.compile(rb"(?:GET|POST) /\S* HTTP/1\.1\r\n")


class SlowLink:
    """Its notes bear the date, so that they can be held against a page's clock."""

    def __init__(self):
        self.port = self.target = None
        self.round_trip = self.handshake = 0
        """In seconds. A new connection carries nothing until its handshake is over."""
        self._requests, self._received, self._open = [], [], []

    def reset(self):
        """Breaks every connection, and forgets what was carried."""
        for writer in self._open:
            writer.transport.abort()
        self._requests, self._received, self._open = [], [], []

    def requests_until(self, moment):
        return sum(at <= moment for at in self._requests)

    def bytes_until(self, moment):
        """Those that reached the browser, headers included."""
        return sum(size for at, size in self._received if at <= moment)

    async def carry(self, reader, writer):
        # This launch's lists, so that nothing still under way is counted in the next.
        requests, received, delay = self._requests, self._received, self.round_trip / 2

        def note_requests(data):
            requests.extend(time() - delay for _ in _REQUEST.findall(data))

        self._open.append(writer)
        await asyncio.sleep(self.handshake)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target)
        await asyncio.gather(
            _copy(reader, far_writer, delay, note_requests),
            _copy(far_reader, writer, delay, lambda data: received.append((time(), len(data)))),
        )


async def _copy(source, sink, delay, note):
    """It reads on meanwhile, so that the delays of a long answer's pieces do not add up."""

    def deliver(data):
        if not sink.is_closing():
            note(data)
            sink.write(data)

    later = asyncio.get_running_loop().call_later
    try:
        while data := await source.read(2**16):
            later(delay, deliver, data)
    finally:
        later(delay, sink.close)


@asynccontextmanager
async def slow_link():
    link = SlowLink()
    async with listening(link.carry) as link.port:
        yield link
