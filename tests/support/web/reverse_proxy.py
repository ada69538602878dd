"""What a host puts in front of the app: TLS on loopback, with each way to set it up wrongly."""

import asyncio
import ssl
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer

_PASSED_BACK = ("Content-Type", "Content-Security-Policy")


@dataclass
class ReverseProxy:
    target: int
    """The port that it passes requests on to."""
    port: int = 0
    strips: str = ""
    passes: tuple[str, ...] = ("Authorization", "Upgrade")
    hides: str = ""
    adds: dict[str, str] = field(default_factory=dict)
    intercept: object = None
    """Given a request, may return the proxy's own response."""
    seen: list[web.Request] = field(default_factory=list)

    async def forward(self, request):
        self.seen.append(request)
        if self.intercept and (response := self.intercept(request)) is not None:
            return response
        url = f"http://127.0.0.1:{self.target}{request.path.removeprefix(self.strips)}"
        headers = {name: request.headers[name] for name in self.passes if name in request.headers}
        try:
            async with aiohttp.ClientSession() as session:
                if headers.pop("Upgrade", None):
                    return await _join(request, await session.ws_connect(url))
                answer = await session.get(url, headers=headers)
                body = await answer.read()
        except aiohttp.ClientConnectorError:
            return web.Response(status=502)
        kept = [(n, v) for n, v in answer.headers.items() if n in _PASSED_BACK and n != self.hides]
        return web.Response(status=answer.status, body=body, headers=[*kept, *self.adds.items()])


async def _join(request, far):
    async def copy(source, sink):
        async for message in source:
            await sink.send_str(message.data)
        await sink.close()

    near = web.WebSocketResponse()
    await near.prepare(request)
    await asyncio.gather(copy(near, far), copy(far, near))
    return near


@asynccontextmanager
async def reverse_proxy(target, certificate):
    proxy = ReverseProxy(target)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    certificate.configure_cert(tls)
    app = web.Application()
    app.router.add_get("/{path:.*}", proxy.forward)
    server = TestServer(app)
    await server.start_server(ssl=tls)
    proxy.port = server.port
    try:
        yield proxy
    finally:
        await server.close()
