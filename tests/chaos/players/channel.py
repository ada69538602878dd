"""A live channel as the page keeps it: opened again whenever it is lost."""

import asyncio
import socket
from contextlib import suppress

import aiohttp

_RETRY_SECONDS = 0.1


class Channel:
    """`connect` opens a WebSocket, and `on_view` hears each view that comes down it."""

    def __init__(self, connect, hello, on_view):
        self.view = None
        """The last one on the present connection, or None while there is no connection."""
        self._connect, self._hello, self._on_view = connect, hello, on_view
        self._socket = None
        self._keeping = asyncio.create_task(self._keep())

    def drop(self):
        """With no closing handshake, as when a phone loses its signal."""
        if self._socket and (connection := self._socket.get_extra_info("socket")):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    async def close(self):
        self._keeping.cancel()
        await asyncio.wait([self._keeping])
        if not self._keeping.cancelled():
            self._keeping.result()

    async def _keep(self):
        while True:
            with suppress(aiohttp.ClientError, ConnectionError):
                async with self._connect() as self._socket:
                    await self._socket.send_json(self._hello)
                    await self._listen()
            self._socket = self.view = None
            await asyncio.sleep(_RETRY_SECONDS)

    async def _listen(self):
        async for message in self._socket:
            if message.type is aiohttp.WSMsgType.TEXT and "version" in (view := message.json()):
                self._on_view(view, self.view)
                self.view = view
