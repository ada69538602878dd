"""Real proxies on loopback, which tunnel only to loopback."""

import asyncio
import base64
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace


@asynccontextmanager
async def listening(converse, tls=None):
    """Yield the port of a server that hands each connection to `converse`."""
    writers = []

    async def connected(reader, writer):
        writers.append(writer)
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            await converse(reader, writer)
        writer.close()

    server = await asyncio.start_server(connected, "127.0.0.1", 0, ssl=tls)
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        server.close()
        for writer in writers:
            writer.transport.abort()


async def tunnel(reader, writer, port):
    async def copy(source, sink):
        try:
            while data := await source.read(2**16):
                sink.write(data)
        finally:
            sink.close()

    far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
    await asyncio.gather(copy(reader, far_writer), copy(far_reader, writer), return_exceptions=True)


@asynccontextmanager
async def socks_proxy(login=None):
    """`login` is "user:password". Yields its `address`, and the hosts that it was `asked` for."""
    asked = []

    async def converse(reader, writer):
        async def counted():
            return await reader.readexactly((await reader.readexactly(1))[0])

        if await reader.readexactly(1) != b"\5":
            return
        if (2 if login else 0) not in await counted():
            writer.write(b"\5\xff")
            return
        writer.write(b"\5\2" if login else b"\5\0")
        if login:
            await reader.readexactly(1)
            right = b":".join([await counted(), await counted()]) == login.encode()
            writer.write(b"\1\0" if right else b"\1\1")
            if not right:
                return
        by_name = (await reader.readexactly(4))[3] == 3
        asked.append((await counted()).decode() if by_name else await reader.readexactly(4))
        port = int.from_bytes(await reader.readexactly(2))
        writer.write(b"\5\0\0\1" + bytes(6))
        await tunnel(reader, writer, port)

    async with listening(converse) as port:
        yield SimpleNamespace(address=f"127.0.0.1:{port}", asked=asked)


@asynccontextmanager
async def connect_proxy(login=None, tls=None, always_to=None):
    """The same, for HTTP's CONNECT, perhaps `always_to` one port. It forbids any other method."""
    asked = []

    async def converse(reader, writer):
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        verb, target, _ = head.split(" ", 2)
        if login and f"Basic {base64.b64encode(login.encode()).decode()}\r\n" not in head:
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
        elif verb != "CONNECT":
            writer.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
        else:
            host, port = target.split(":")
            asked.append(host)
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
            await tunnel(reader, writer, always_to or int(port))

    async with listening(converse, tls) as port:
        yield SimpleNamespace(address=f"127.0.0.1:{port}", asked=asked)
