"""Each flood, as a process of its own. It reads the bot's port and its accounts as JSON."""

import asyncio
import gzip
import json
import sys
from contextlib import suppress
from itertools import count

import aiohttp

_HEAD = b"POST /api/matches HTTP/1.1\r\nHost: x\r\n"
_UPGRADE = (
    b"GET /api/live HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
_PINGS = b"\x89\x80\0\0\0\0" * 10_000


def _zipped():
    packed = gzip.compress(bytes(50_000_000)) * 10
    return _HEAD + b"Content-Encoding: gzip\r\nContent-Length: %d\r\n\r\n" % len(packed) + packed


# How many connections at once, what each sends first, and what it then repeats.
UNSIGNED = {
    "gzip": (20, _zipped, b""),
    "headers": (400, lambda: _HEAD + (b"X: " + b"y" * 8000 + b"\r\n") * 120, b""),
    "silent": (3000, bytes, b""),
    "pings": (20, lambda: _UPGRADE, _PINGS),
    "requests": (200, bytes, b"GET /api/matches HTTP/1.1\r\nHost: x\r\n\r\n" * 100),
}


async def _connect_for_ever(port, first, repeated):
    async def repeat(writer):
        with suppress(OSError):
            while repeated and not writer.is_closing():
                writer.write(repeated)
                await writer.drain()
                await asyncio.sleep(0)

    while True:
        with suppress(OSError):
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write(first)
            repeating = asyncio.create_task(repeat(writer))
            with suppress(OSError):
                while await reader.read(2**16):
                    pass
            repeating.cancel()
            writer.transport.abort()


class Account:
    def __init__(self, session, port, init_data):
        self._session, self._url = session, f"http://127.0.0.1:{port}/api/"
        self._headers = {"Authorization": f"tma {init_data}"}

    async def call(self, path, method="POST", **body):
        """As fast as it is answered. None for a refusal other than for speed."""
        while True:
            options = {"json": body or None, "headers": self._headers}
            async with self._session.request(method, self._url + path, **options) as reply:
                if reply.status != 429:
                    return await reply.json() if reply.status == 200 else None

    async def move(self, view):
        if view and view["my_turn"]:
            await self.call(
                f"matches/{view['id']}/moves", version=view["version"], move=view["legal"][0]
            )


async def masters(account, _):
    for _ in range(50):
        await account.move(await account.call("matches", level="master"))
    while True:
        for listed in (await account.call("matches", "GET"))["matches"]:
            if listed["my_turn"]:
                await account.move(await account.call(f"matches/{listed['id']}", "GET"))
        await asyncio.sleep(1)


async def resigning(account, _):
    while True:
        if view := await account.call("matches", level="master"):
            await account.move(view)
            await account.call(f"matches/{view['id']}/resign")


async def rematches(account, match_id):
    while True:
        await account.call(f"matches/{match_id}/resign")
        await account.call(f"matches/{match_id}/rematch")
        result = (await account.call(f"matches/{match_id}", "GET"))["result"]
        match_id = (result and result["next"]) or match_id


async def practices(account, match_id):
    for number in count():
        await account.call(f"matches/{match_id}/deals/1/practice", decision=number % 2)


SIGNED = {
    "masters": (4, masters),
    "resigning": (30, resigning),
    "rematches": (2, rematches),
    "practices": (2, practices),
}


async def main(name, port, accounts, match_id):
    if name in UNSIGNED:
        many, first, repeated = UNSIGNED[name]
        sent = first()
        await asyncio.gather(*(_connect_for_ever(port, sent, repeated) for _ in range(many)))
    async with aiohttp.ClientSession() as session:
        flood = SIGNED[name][1]
        await asyncio.gather(*(flood(Account(session, port, each), match_id) for each in accounts))


if __name__ == "__main__":
    asyncio.run(main(**json.loads(sys.argv[1])))
